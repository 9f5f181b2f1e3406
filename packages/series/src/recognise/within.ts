import { type Column, InputError, type NumericColumn } from "@foldfarm/core";
import type { SeriesShape } from "../shape.ts";

type Within = NonNullable<SeriesShape["within"]>;

/** What people call the parts of a day and of a year, in lower case, and how many of each there are. */
const PARTS_OF_A_DAY: readonly [RegExp, number][] = [
  [/\b(h|hr|hour|hours|time|heure|hora|ora|stunde|uur)\b/, 24],
  [/\b(halfhour|period|slot|interval)\b/, 48],
  [/\b(period|slot|interval)\b/, 96],
];
const PARTS_OF_A_YEAR: readonly [RegExp, number][] = [
  [/\b(week|wk|weekofyear|semaine|semana|woche)\b/, 52],
  [/\b(month|mnth|mon|mois|mes|monat)\b/, 12],
  [/\b(quarter|qtr)\b/, 4],
];
/** The season of a counter such as `week` or `day_number`. */
const SEASONS: readonly [RegExp, number][] = [...PARTS_OF_A_YEAR, [/\b(day|d)\b/, 7], [/\b(hour|hr)\b/, 24]];

/** `pickupHour` and `pickup_hour` both become `pickup hour`. */
const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, " ");

export function seasonOfCounter(name: string): number | undefined {
  return SEASONS.find(([pattern]) => pattern.test(wordsOf(name)))?.[1];
}

const distinctValues = ({ values }: NumericColumn): Float64Array => Float64Array.from(new Set(values)).sort();

/** How the column divides a unit of time into `parts`, if its values could be those parts. */
function divisionBy(column: NumericColumn, parts: number, isDate: boolean): Within | undefined {
  const values = distinctValues(column);
  const [least, most] = [values[0], values[values.length - 1]];
  // A year can have a 53rd week, and a time of day can lie between the hours.
  const isInRange = least >= 0 && most <= (parts === 52 ? 53 : parts);
  if (!isInRange || (parts !== 24 && !values.every(Number.isInteger))) return undefined;
  return { column: column.name, parts, first: isDate ? Number(most === parts) : Math.min(least, 1) };
}

const partsOf = (isDate: boolean) => (isDate ? PARTS_OF_A_DAY : PARTS_OF_A_YEAR);

/** The column that gives the hour of a date, or the week, month or quarter of a year. */
export function findWithin(columns: readonly Column[], isDate: boolean): Within | undefined {
  const numeric = columns.filter((column) => column.kind === "numeric");
  // A time of day such as 13:30 is known by the whole hour that is derived from it.
  const wordsFor = ({ name }: Column): string =>
    numeric.some((other) => other.name === `${name} (hour)`) ? "hour" : wordsOf(name);
  const [named] = partsOf(isDate).flatMap(([pattern, parts]) =>
    numeric.flatMap((column) => (pattern.test(wordsFor(column)) && divisionBy(column, parts, isDate)) || []),
  );
  if (named || !isDate) return named;
  // The numbers from 0 to 23, all of them and no others, are hours under any name.
  const hours = numeric.find(
    (column) =>
      column.values.every((value) => Number.isInteger(value) && value >= 0 && value < 24) &&
      distinctValues(column).length === 24,
  );
  return hours && divisionBy(hours, 24, isDate);
}

/** For a column that the user names: the fewest parts that hold all of its values. */
export function statedWithin(column: Column, isDate: boolean): Within {
  const sizes = partsOf(isDate)
    .map(([, parts]) => parts)
    .sort((a, b) => a - b);
  const [within] =
    column.kind === "numeric" ? sizes.flatMap((parts) => divisionBy(column, parts, isDate) ?? []) : [];
  if (within) return within;
  const wanted = isDate
    ? "hours, half-hours or quarter-hours of a day"
    : "quarters, months or weeks of a year";
  throw new InputError(
    `"data.series.within" names ${JSON.stringify(column.name)}, whose values do not number the ${wanted}. ` +
      'Name a column that does, or list this one under "data.series.keys".',
  );
}
