import { MILLISECONDS_A_DAY, parseDate } from "./dates.ts";

/** Spreadsheets count days from 30 December 1899, which is this many days since 1970. */
export const SERIAL_ZERO = -25_569;
/** What databases hold where there is no date. */
const PLACEHOLDERS = [0, 99_991_231, 99_999_999];

const DATE_WORDS =
  /^(\w*(?<!candi|up|vali|man|li|mo|se)date|dates|datetime|timestamp|datum|fecha|dob|birthday|dt|ts)$/;
const LAST_DATE_WORDS = /^(at|on|day|time|when)$/;
const DATE_NAMES =
  /^(born|created|updated|joined|opened|closed|ordered|shipped|hired|started|ended|start|end|due)$/;

/** 20210131, 202101311530 or 20210131153000. */
function fromDigits(value: number): number | undefined {
  const match = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:([01]\d|2[0-3])([0-5]\d)([0-5]\d)?)?$/.exec(String(value));
  if (!match) return undefined;
  const [, year, month, day, hour = "00", minute = "00", second = "00"] = match;
  return parseDate(`${year}-${month}-${day} ${hour}:${minute}:${second}`, "dmy");
}

/** A spreadsheet's count of days, from 1902 to 2099, or Unix seconds or milliseconds from 1980 to 2049. */
function fromCount(value: number): number | undefined {
  if (value > 1000 && value < 73_000)
    return Math.round((value + SERIAL_ZERO) * MILLISECONDS_A_DAY) / MILLISECONDS_A_DAY;
  const milliseconds = [1000 * value, value].find((time) => time > 3.2e11 && time < 2.5e12);
  return milliseconds && milliseconds / MILLISECONDS_A_DAY;
}

/** A number in a column of dates, as days since 1970. NaN if it stands for no date, and undefined if it is no date. */
export function numberAsDate(value: number): number | undefined {
  if (Number.isNaN(value) || PLACEHOLDERS.includes(value)) return NaN;
  // A bare year would otherwise pass for a day in 1905.
  if (Number.isInteger(value) && value >= 1800 && value <= 2200) return undefined;
  return fromDigits(value) ?? fromCount(value);
}

function isNamedLikeDate(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);
  if (words.some((word) => ["per", "since", "until", "to", "days"].includes(word))) return false;
  return (
    words.some((word) => DATE_WORDS.test(word)) ||
    LAST_DATE_WORDS.test(words.at(-1) ?? "") ||
    DATE_NAMES.test(words.join(" "))
  );
}

function areAll(values: Float64Array, isDate: (value: number) => boolean): boolean {
  const passed = new Set<number>();
  for (const value of values) {
    if (passed.has(value) || Number.isNaN(value) || PLACEHOLDERS.includes(value)) continue;
    if (!isDate(value)) return false;
    // Remembering the first values saves parsing repeated dates again, without holding every timestamp.
    if (passed.size < 100_000) passed.add(value);
  }
  return passed.size > 1;
}

/**
 * Whether a column of numbers holds dates. Few numbers are valid as 20210131 is, so those speak for themselves. A count
 * of days or seconds looks like any amount, so it also needs a name such as "order_date".
 */
export function holdsDates(name: string, values: Float64Array): boolean {
  if (areAll(values, (value) => fromDigits(value) !== undefined)) return true;
  if (!isNamedLikeDate(name)) return false;
  // From 1927 to 2050, with some since 1970.
  const isSerial = areAll(values, (value) => value > 10_000 && value < 55_000);
  if (isSerial) return values.some((value) => value > -SERIAL_ZERO && value < 55_000);
  return areAll(values, (value) => value > 1e6 && fromCount(value) !== undefined);
}
