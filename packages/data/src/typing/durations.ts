import { TIME_UNITS, unitKey } from "./unit-table.ts";

/** How to read a pair such as 12:30. */
export type ClockPair = "hours:minutes" | "minutes:seconds";

export const SECONDS_AN_HOUR = 3600;
const LONGEST_DURATION = 60;

/** 4:53, 27:03:10.5 and 04:53:00+01:00, whose zone does not change the hour as written. */
const CLOCK =
  /^(\d{1,6}):([0-5]\d)(?::([0-5]\d))?([.,]\d+)?(?: ?(?:Z|UTC|GMT|h|Uhr)|(?<=:.*:.*)[+-]\d\d(?::?\d\d)?)?$/i;
const TWELVE_HOUR = /^(0?\d|1[0-2])(?:[:.]([0-5]\d)(?::([0-5]\d))?)?\s?([ap])\.?m\.?$/i;
/** 14h30, as in French. */
const HOUR_LETTER = /^(\d\d?) ?h ?([0-5]\d)$/i;
/** As Python, pandas, databases and .NET write them: "1 day, 2:00:00", "-1 days +23:00:00", "1.02:00:00". */
const DAYS_THEN_CLOCK = /^(-?\d+)(?: days?,? \+?|d |\.)(\d\d?:\d\d(?::.+)?)$/i;
const ISO_PERIOD = /^P(?:(\d+)W)?(?:(\d+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$/;
const ISO_PERIOD_UNITS = ["w", "d", "h", "min", "s"];
const PART = /(\d+(?:\.\d+)?) ?([a-z]+\.?)(?:,? and |,? |(?=\d)|$)/giy;

const secondsOf = (hours = "0", minutes = "0", seconds = "0"): number =>
  (Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds);

function clockSeconds(text: string, pair: ClockPair): number | undefined {
  let match: (string | undefined)[] | null;
  if ((match = CLOCK.exec(text))) {
    const [, first, second, third, fraction = ""] = match;
    const decimals = fraction.replace(",", ".");
    if (third !== undefined) return secondsOf(first, second, third + decimals);
    return pair === "minutes:seconds" || fraction
      ? secondsOf("0", first, second + decimals)
      : secondsOf(first, second);
  }
  if ((match = HOUR_LETTER.exec(text))) return secondsOf(match[1], match[2]);
  if (!(match = TWELVE_HOUR.exec(text))) return undefined;
  const hour = (Number(match[1]) % 12) + (match[4]?.toLowerCase() === "p" ? 12 : 0);
  return secondsOf(String(hour), match[2], match[3]);
}

/** "1h 30m", "2 days and 3 hours" or "PT1H30M". */
function spelledSeconds(text: string): number | undefined {
  const period = /\d/.test(text) ? ISO_PERIOD.exec(text) : null;
  const parts = period
    ? ISO_PERIOD_UNITS.map((unit, at) => ["", period.at(at + 1) ?? "0", unit])
    : [...text.matchAll(PART)];
  if (!period && parts.map(([whole]) => whole).join("") !== text) return undefined;
  const seconds = parts.reduce(
    (sum, [, count, unit]) => sum + Number(count) * (TIME_UNITS.get(unitKey(unit)) ?? NaN),
    0,
  );
  return parts.length === 0 || Number.isNaN(seconds) ? undefined : seconds;
}

/** A trimmed time of day or duration as seconds, or undefined. */
export function parseSeconds(text: string, pair: ClockPair): number | undefined {
  if (text.length > LONGEST_DURATION) return undefined;
  const withDays = DAYS_THEN_CLOCK.exec(text);
  if (withDays) {
    const rest = clockSeconds(withDays[2], "hours:minutes");
    return rest === undefined ? undefined : Number(withDays[1]) * 24 * SECONDS_AN_HOUR + rest;
  }
  const unsigned = text.replace(/^[-−+]/, "");
  const seconds = clockSeconds(unsigned, pair) ?? spelledSeconds(unsigned);
  return seconds !== undefined && /^[-−]/.test(text) ? -seconds : seconds;
}

/** Whether some cell can only be a time. Cells such as 2D, 3S and 5M alone are more likely names. */
export function showsTime(texts: readonly (string | undefined)[]): boolean {
  return texts.some(
    (text) =>
      text !== undefined && !/^\d+[a-z]$/i.test(text) && parseSeconds(text, "hours:minutes") !== undefined,
  );
}

/** Race times go from 59:30 to 1:02:03, so their pairs are minutes and seconds. Elsewhere a pair starts with the hour. */
export function findClockPair(texts: readonly (string | undefined)[]): ClockPair {
  let [mostInPairs, mostInTriples] = [-1, -1];
  for (const text of texts) {
    const match = CLOCK.exec(text ?? "");
    if (!match) continue;
    if (match.at(3) !== undefined) mostInTriples = Math.max(mostInTriples, Number(match[1]));
    else if (match.at(4) !== undefined) return "minutes:seconds";
    else mostInPairs = Math.max(mostInPairs, Number(match[1]));
  }
  // Times of day reach 24:00, and timetables count on for a few hours past midnight.
  const isPastAnyHour = mostInPairs > 30 && mostInPairs < 60 && mostInTriples < 24;
  const dwarfsHours = mostInTriples >= 0 && mostInTriples <= 3 && mostInPairs > 3 * mostInTriples + 3;
  return isPastAnyHour || dwarfsHours ? "minutes:seconds" : "hours:minutes";
}

/** Milliseconds as a clock's text, such as 04:53:00 or 27:03:00.500. */
export function clockText(milliseconds: number): string {
  const size = Math.abs(Math.round(milliseconds));
  const hours = String(Math.floor(size / (1000 * SECONDS_AN_HOUR))).padStart(2, "0");
  const rest = new Date(size).toISOString().slice(-11, -1).replace(".000", "");
  return `${milliseconds < 0 ? "-" : ""}${hours}${rest}`;
}
