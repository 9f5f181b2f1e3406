/** How intervals and label sets fared on the out-of-fold rows, for the report. */
import { rounded } from "@foldfarm/checks/statistics";
import { ascendingOrder, mean } from "@foldfarm/core";
import type { IntervalInsights } from "@foldfarm/formats";

export const SHOWN_LEVEL = 0.9;
const MOST_BANDS = 5;
const LEAST_ROWS_A_BAND = 50;

interface Outcomes {
  readonly sizes: Float64Array;
  /** The share of each row's values that were covered. */
  readonly covered: Float64Array;
  readonly weights?: Float64Array;
}

function describeBands(
  bands: readonly Uint32Array[],
  { sizes, covered, weights }: Outcomes,
): IntervalInsights {
  const weigh = (rows: Uint32Array, values?: Float64Array): number =>
    rows.reduce((sum, row) => sum + (weights?.[row] ?? 1) * (values?.[row] ?? 1), 0);
  const total = bands.reduce((sum, rows) => sum + weigh(rows), 0);
  return {
    level: SHOWN_LEVEL,
    bands: bands.map((rows) => ({
      size: rounded(weigh(rows, sizes) / weigh(rows)),
      share: rounded(weigh(rows) / total),
      coverage: rounded(weigh(rows, covered) / weigh(rows)),
    })),
  };
}

/** Equally full bands, from the narrowest intervals to the widest. A row's several targets are averaged. */
export function bandsByWidth(
  { lower, upper }: Readonly<Record<"lower" | "upper", Float64Array>>,
  truth: Float64Array,
  outputs: number,
  weights?: Float64Array,
): IntervalInsights {
  const rows = truth.length / outputs;
  const byRow = (values: Float64Array): Float64Array =>
    new Float64Array(rows).map((_, row) => mean(values.subarray(row * outputs, (row + 1) * outputs)));
  const sizes = byRow(upper.map((end, at) => end - lower[at]));
  const covered = byRow(truth.map((value, at) => +(value >= lower[at] && value <= upper[at])));
  const order = ascendingOrder(sizes);
  const count = Math.min(MOST_BANDS, Math.ceil(rows / LEAST_ROWS_A_BAND));
  const bands = Array.from({ length: count }, (_, band) =>
    order.subarray((band * rows) / count, ((band + 1) * rows) / count),
  );
  return describeBands(bands, { sizes, covered, weights });
}

/** One band for each size of set. */
export function bandsBySize(
  sets: readonly (readonly number[])[],
  truth: Float64Array,
  weights?: Float64Array,
): IntervalInsights {
  const sizes = Float64Array.from(sets, ({ length }) => length);
  const covered = truth.map((label, row) => +sets[row].includes(label));
  const order = ascendingOrder(sizes);
  const bands = [...new Set(sizes.toSorted())].map((size) => order.filter((row) => sizes[row] === size));
  return describeBands(bands, { sizes, covered, weights });
}
