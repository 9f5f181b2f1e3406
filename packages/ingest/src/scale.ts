import { InputError, type Column } from "@foldfarm/core";
import { badCells, type RawColumn, type Reading } from "@foldfarm/data";
import type { Scale, SourceColumn } from "./layout.ts";
import { Sizes } from "./sizes.ts";

/** A change of unit multiplies a column by 60, 100, 1,000 or more. Drift seldom comes near this factor. */
const UNIT_FACTOR = 30;
/** The factors between a percentage and a fraction, cents and dollars, or milliseconds and seconds. */
const USUAL_FACTORS = [100, 1000];
/** With fewer values than this, a training column's range says too little about later ones. */
const LEAST_TRAINING_VALUES = 10;
/** With this many different sizes, later values show a distribution and are not a few odd rows. */
const LEAST_VARIETY = 5;

/** A column as it was read. Records arrive with their text already parsed, so they say which cells had a percent sign. */
export type LaterColumn = RawColumn & { readonly percentRows?: Uint8Array };

/** 1 for each cell that ends with a percent sign, or undefined if none does. */
export function percentRowsOf(column: LaterColumn): Uint8Array | undefined {
  if (column.kind === "numeric") return column.percentRows;
  const hasSign = column.levels.map((level) => /%\s*\)?\s*$/.test(level));
  return hasSign.includes(true)
    ? Uint8Array.from(column.codes, (code) => (hasSign[code] ? 1 : 0))
    : undefined;
}

/** Describes a training column, whose cells `raw` were read as `values`. A column of zeros has no scale. */
export function scaleOf(raw: RawColumn, values: Float64Array, isStated: boolean): Scale | undefined {
  const sizes = new Sizes().add(values);
  if (sizes.sampled === 0) return undefined;
  const [least, p2, median, p90, p99] = [0, 0.02, 0.5, 0.9, 0.99].map((share) =>
    Number(sizes.quantile(share).toPrecision(3)),
  );
  const isOpen = isStated || sizes.sampled < LEAST_TRAINING_VALUES || sizes.low === sizes.high;
  return {
    low: sizes.low,
    high: sizes.high,
    sizes: { least, p2, median, p90, p99 },
    ...(percentRowsOf(raw) && { percent: true }),
    ...(isOpen && { open: true }),
  };
}

const largestOf = ({ low, high }: Pick<Scale, "low" | "high">): number => Math.max(-low, high);

/** Reads "80%" as 80 where the training table wrote its percentages so, with no sign. Otherwise it stays 0.8. */
function matchPercentages(values: Float64Array, signs: Uint8Array, scale: Scale): void {
  if (largestOf(scale) <= 1) return;
  const fraction = new Sizes().add(values.filter((_, row) => signs[row])).quantile(0.5);
  // Ten times the fraction is halfway between the two readings, on a scale of ratios.
  if (10 * fraction > scale.sizes.median) return;
  signs.forEach((hasSign, row) => hasSign && (values[row] = Number((100 * values[row]).toPrecision(15))));
}

/** Whether numbers without a percent sign are too large to be fractions of a column that had the sign. */
function lacksPercentSigns(later: Sizes, scale: Pick<Scale, "low" | "high">): boolean {
  const [median, largest] = [later.quantile(0.5), largestOf(scale)];
  return median > 3 * largest || (largest <= 1 && median > 1.5);
}

/** Refuses a training column in which 75 stands among cells such as 80%, since it would be read as 7,500%. */
export function refuseMixedPercentages(raw: RawColumn, column: Column<Float64Array>, reading: Reading): void {
  const signs = percentRowsOf(raw);
  if (!signs || raw.kind === "numeric" || column.kind !== "numeric") return;
  const { values } = column;
  const sizesOf = (sign: number): Sizes => new Sizes().add(values.filter((_, row) => signs[row] === sign));
  if (!lacksPercentSigns(sizesOf(0), sizesOf(1))) return;
  const bare = new Set(raw.codes.filter((_, row) => !signs[row] && Math.abs(values[row]) > 0));
  throw badCells(
    raw,
    [...bare],
    reading,
    "lacks the percent sign that others have. Write all with it, or all without.",
  );
}

/**
 * One value may be an outlier. It is taken for another unit only if the training values keep close together, it is
 * far from all of them, and a usual factor would bring it among them.
 */
function isLoneValueRescaled(size: number, scale: Scale): boolean {
  const { least, median } = scale.sizes;
  const largest = largestOf(scale);
  const isAmongThem = (other: number): boolean => other >= 0.95 * least && other <= 1.05 * largest;
  if (largest > 10 * median) return false;
  if (size > 10 * largest) return USUAL_FACTORS.some((factor) => isAmongThem(size / factor));
  const staysClearOfZero = scale.low > 0 && least > median / 10;
  return staysClearOfZero && size < least / 10 && USUAL_FACTORS.some((factor) => isAmongThem(size * factor));
}

/** Both the middle and the top of the values must have moved, and out of the range that training rows had. */
function isRescaled(later: Sizes, scale: Scale): boolean {
  const [median, p90] = [later.quantile(0.5), later.quantile(0.9)];
  if (later.variety === 1) return isLoneValueRescaled(median, scale);
  const { sizes } = scale;
  const [middleRatio, topRatio] = [median / sizes.median, p90 / sizes.p90];
  const isVaried = later.variety >= LEAST_VARIETY;
  // The smallest or the largest customers alone are far from the middle too, but a new unit keeps the shape.
  const keepsShape = isVaried && Math.max(middleRatio / topRatio, topRatio / middleRatio) < 3;
  if (Math.min(middleRatio, topRatio) > UNIT_FACTOR)
    return p90 > largestOf(scale) || (keepsShape && p90 > sizes.p99);
  if (Math.max(middleRatio, topRatio) < 1 / UNIT_FACTOR)
    return keepsShape ? median < sizes.p2 : p90 < sizes.least / 10;
  return false;
}

function describeRange({ low, high }: Pick<Scale, "low" | "high">, asPercent = false): string {
  const show = (value: number): string =>
    asPercent ? `${Number((100 * value).toPrecision(6))}%` : String(Number(value.toPrecision(6)));
  return low === high ? `is ${show(low)}` : `runs from ${show(low)} to ${show(high)}`;
}

/** Finds columns of later rows that are in another unit than the training table's. It judges all batches together. */
export class ScaleCheck {
  private readonly seen = new Map<string, { scale: Scale; later: Sizes }>();

  /** Takes a column that was read from `raw`, and changes its percentages in place to the training table's form. */
  add({ name, scale }: SourceColumn, raw: LaterColumn, column: Column<Float64Array>): void {
    if (!scale || column.kind !== "numeric") return;
    const signs = percentRowsOf(raw);
    if (signs && !scale.percent) matchPercentages(column.values, signs, scale);
    if (!this.seen.has(name)) this.seen.set(name, { scale, later: new Sizes() });
    // A percent sign on both sides leaves no doubt about a cell's unit, however far its value has moved.
    const doubtful = signs && scale.percent ? column.values.filter((_, row) => !signs[row]) : column.values;
    this.seen.get(name)!.later.add(doubtful);
  }

  /** Throws an `InputError` that names every such column. */
  finish(origin: string): void {
    const problems: string[] = [];
    for (const [name, { scale, later }] of this.seen) {
      if (later.sampled === 0) continue;
      const lacksSigns = scale.percent && lacksPercentSigns(later, scale);
      if (!lacksSigns && (scale.open || !isRescaled(later, scale))) continue;
      const remedy = lacksSigns
        ? "Write its values with a percent sign, or as fractions: 80% or 0.8, not 80."
        : `Convert it to the training table's unit. If the values are right as they are, make the column a ` +
          `"number" under "data.types" and run again.`;
      problems.push(
        `Column ${JSON.stringify(name)} is on another scale in ${origin}: it ${describeRange(later)} there, and ` +
          `${describeRange(scale, scale.percent)} in the training table. ${remedy}`,
      );
    }
    if (problems.length > 0) throw new InputError(problems.join("\n"));
  }
}
