/** How to read a date such as 01/02/2024. */
export type DateOrder = "dmy" | "mdy";

/** Whether a time with an offset keeps the hour that is written, or is moved to UTC. */
export type ZoneRule = "written" | "utc";

export const MILLISECONDS_A_DAY = 86_400_000;
const LONGEST_DATE = 50;

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);
const TIME =
  /(?:T|,? +)(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?(?:Z|UTC|GMT)? ?(?:([+-])(\d\d):?(\d\d)?)?$/i;
const COMPACT = /^(\d{4})(\d\d)(\d\d)[T _](\d\d):?(\d\d):?(\d\d)?/;
const WEEKDAY = /^(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? /i;
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
/** With points, a short year would be a version number. */
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|(?<!\.)\d\d)$/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th)?[-./ ]+([a-z]{3,9})[-./, ]+(\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/i;

function monthNamed(name: string): number {
  return MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;
}

/** Short years run from 1969 to 2068, as in POSIX. */
function fullYear(year: string): number {
  return Number(year) + (year.length === 4 ? 0 : Number(year) < 69 ? 2000 : 1900);
}

function yearMonthDay(text: string, order: DateOrder): [number, number, number] | undefined {
  let match;
  if ((match = YEAR_FIRST.exec(text))) return [Number(match[1]), Number(match[3]), Number(match[4])];
  if ((match = DAY_THEN_NAME.exec(text))) return [fullYear(match[3]), monthNamed(match[2]), Number(match[1])];
  if ((match = NAME_THEN_DAY.exec(text))) return [Number(match[3]), monthNamed(match[1]), Number(match[2])];
  if (!(match = YEAR_LAST.exec(text))) return undefined;
  // Nobody who writes points puts the month first.
  const [day, month] = order === "dmy" || match[2] === "." ? [match[1], match[3]] : [match[3], match[1]];
  return [fullYear(match[4]), Number(month), Number(day)];
}

function secondsOf(time: RegExpExecArray, rule: ZoneRule): number {
  const [, hours, minutes, seconds, half, sign, zoneHours, zoneMinutes] = time;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "pm" ? 12 : 0) : Number(hours);
  const zone =
    sign && rule === "utc" ? Number(`${sign}1`) * (Number(zoneHours) * 60 + Number(zoneMinutes ?? 0)) : 0;
  return (hour * 60 + Number(minutes) - zone) * 60 + Number(seconds ?? 0);
}

const SHORT_YEAR = /^\d\d?[-/. ]+(?:\d\d?|[a-z]+)[-/., ]+(\d\d)(?![\d:])/i;
const THREE_PAIRS = /^\d\d-\d\d-\d\d(?!\d)/;
/** From here to the POSIX turn of the century, a short year is as likely a birth as a date to come. */
const DOUBTFUL_YEARS = { from: 40, to: 68 };

/** One of these dates that its short year leaves open to another reading, and what that is. */
export function findDoubtfulDate(
  texts: readonly (string | undefined)[],
): { at: number; doubt: string } | undefined {
  const at = texts.findIndex((text) => {
    const year = Number(SHORT_YEAR.exec(text ?? "")?.[1]);
    return year >= DOUBTFUL_YEARS.from && year <= DOUBTFUL_YEARS.to;
  });
  if (at >= 0) return { at, doubt: "may be in either century" };
  const mayStartWithYear = (text?: string): boolean =>
    text === undefined || (THREE_PAIRS.test(text) && parseDate(`20${text}`, "dmy") !== undefined);
  return texts.every(mayStartWithYear)
    ? { at: texts.findIndex(Boolean), doubt: "may have the year first or last" }
    : undefined;
}

/** Whether the order of day and month can matter to `text`. If not, parsing it once is enough. */
export const mayDependOnOrder = (text: string): boolean => !/^\d{4}/.test(text);

/** The order that the dates show, by a day past the 12th. */
export function shownOrder(texts: readonly (string | undefined)[]): DateOrder | undefined {
  for (const text of texts) {
    if (text === undefined || !mayDependOnOrder(text)) continue;
    const [dayFirst, monthFirst] = [parseDate(text, "dmy"), parseDate(text, "mdy")];
    if ((dayFirst === undefined) !== (monthFirst === undefined))
      return dayFirst === undefined ? "mdy" : "dmy";
  }
  return undefined;
}

/** People act by the clock on their wall, so the written hour counts. A table that is all in UTC has no such hour. */
export function findZoneRule(texts: readonly (string | undefined)[]): ZoneRule {
  const withTimes = texts.filter((text) => text?.includes(":"));
  return withTimes.length > 0 && withTimes.every((text) => /(Z|UTC|GMT)$/i.test(text!)) ? "utc" : "written";
}

/** Trimmed `cell` as days since 1970, or undefined. */
export function parseDate(cell: string, order: DateOrder, zone: ZoneRule = "utc"): number | undefined {
  if (cell.length > LONGEST_DATE) return undefined;
  const text = cell
    .replace(WEEKDAY, "")
    .replace(
      COMPACT,
      (_, ...[year, month, day, hour, minute, second = "00"]: string[]) =>
        `${year}-${month}-${day} ${hour}:${minute}:${second}`,
    );
  const time = TIME.exec(text);
  const parts = yearMonthDay(time ? text.slice(0, time.index) : text, order);
  if (!parts) return undefined;
  const [year, month, day] = parts;
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) return undefined;
  return (date.getTime() + (time ? Math.round(1000 * secondsOf(time, zone)) : 0)) / MILLISECONDS_A_DAY;
}
