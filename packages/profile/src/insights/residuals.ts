import { histogram, rounded, sampleRows } from "@foldfarm/checks/statistics";
import { ascendingOrder, gather, quantile, toLogScale } from "@foldfarm/core";
import type { Residuals } from "@foldfarm/formats";

const POINTS = 1500;
const MOST_BANDS = 20;
const LEAST_ROWS_A_BAND = 30;
const BINS = 40;
const TAIL = 0.005;

export function residualsOf(predictions: Float64Array, truth: Float64Array, logScale: boolean): Residuals {
  const [predicted, actual] = logScale ? [toLogScale(predictions), toLogScale(truth)] : [predictions, truth];
  const residuals = actual.map((value, at) => value - predicted[at]);
  const order = ascendingOrder(predicted);
  const count = Math.min(MOST_BANDS, Math.ceil(order.length / LEAST_ROWS_A_BAND));
  const bands = Array.from({ length: count }, (_, band) => {
    const rows = order.subarray((band * order.length) / count, ((band + 1) * order.length) / count);
    const sorted = gather(residuals, rows).sort();
    const [low, median, high] = [0.1, 0.5, 0.9].map((share) => quantile(sorted, share));
    return { predicted: predicted[rows[rows.length >> 1]], low, median, high };
  });
  const sorted = residuals.toSorted();
  return {
    logScale,
    sample: Array.from(sampleRows(actual.length, POINTS), (at) => ({
      predicted: rounded(predicted[at]),
      actual: rounded(actual[at]),
    })),
    bands,
    histogram: histogram(residuals, {
      low: quantile(sorted, TAIL),
      high: quantile(sorted, 1 - TAIL),
      count: BINS,
    }),
  };
}
