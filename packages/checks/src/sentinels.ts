import { type Finding, looksLikeNines } from "@foldfarm/core";
import { plural } from "@foldfarm/core/format";
import { gathered, quoted } from "./gathered.ts";

/**
 * If more distinct values than this lie far outside the training range, they are a long tail or drift, not
 * codes for "missing".
 */
const MOST_FAR_VALUES = 3;
const LEAST_REPEATS = 3;
/**
 * The share of the values outside the training range that a run of nines must make up. A counter that has only moved on
 * often passes through 99, and seldom stays long at 999.
 */
const leastShareOfOutsiders = (nines: number): number => (Math.abs(nines) < 999 ? 0.5 : 0.05);

/** A number that stands, or may stand, for a missing value. */
export interface SentinelCount {
  readonly column: string;
  /** The name of the table in messages, such as "test". */
  readonly table: string;
  readonly value: number;
  readonly rows: number;
  readonly readAsMissing: boolean;
}

/**
 * Finds likely codes for "missing" in a column of new rows: repeated values far outside the training column's
 * range.
 */
export class FarValues {
  private readonly counts = new Map<number, number>();
  /** Values such as 9999 need not be far outside the range, and stand out even in a long tail. */
  private readonly nines = new Map<number, number>();
  private rows = 0;
  /** The number of values outside the training range. */
  private outsiders = 0;

  /** `low` and `high` are the training column's extremes. */
  constructor(
    private readonly low: number,
    private readonly high: number,
  ) {}

  add(values: Float32Array | Float64Array): this {
    const { low, high, counts, nines } = this;
    const [floor, ceiling] = [low >= 0 ? 0 : 2 * low - high, 2 * high - low];
    this.rows += values.length;
    for (let row = 0; row < values.length; row++) {
      const value = values[row];
      if (!(value < low || value > high)) continue;
      this.outsiders++;
      if (counts.size <= MOST_FAR_VALUES && (value < floor || value > ceiling))
        counts.set(value, (counts.get(value) ?? 0) + 1);
      // The arithmetic spares most values the slower test of their digits.
      if (Math.trunc(value) % 100 === Math.sign(value) * 99 && looksLikeNines(value))
        nines.set(value, (nines.get(value) ?? 0) + 1);
    }
    return this;
  }

  suspects(): { value: number; rows: number }[] {
    if (!(this.high > this.low)) return [];
    // A value in half of the rows or more is more likely a new year or version than a code.
    const isRepeated = (rows: number): boolean => rows >= LEAST_REPEATS && rows < this.rows / 2;
    const isCode = (value: number, rows: number): boolean =>
      looksLikeNines(value) || (Number.isInteger(value) && isRepeated(rows));
    const far =
      this.counts.size > MOST_FAR_VALUES ? [] : [...this.counts].filter((entry) => isCode(...entry));
    const repeated = [...this.nines].filter(
      ([value, rows]) => isRepeated(rows) && rows >= leastShareOfOutsiders(value) * this.outsiders,
    );
    return Array.from(new Map([...far, ...repeated]), ([value, rows]) => ({ value, rows }));
  }
}

export function sentinelFindings(sentinels: readonly SentinelCount[]): Finding[] {
  const cases = (readAsMissing: boolean) =>
    sentinels
      .filter((sentinel) => sentinel.readAsMissing === readAsMissing)
      .map(({ column, value, rows, table }) => ({
        column,
        text: `${value} in ${quoted(column)} (${plural(rows, `${table} row`)})`,
      }));
  return [
    ...gathered(
      "suspected-sentinel",
      "warning",
      "Values that look like sentinels, or codes for missing:",
      cases(false),
      'If they mean missing, list them under "data.missing".',
    ),
    ...gathered("sentinel", "note", "Sentinels:", cases(true), "They are read as missing."),
  ];
}
