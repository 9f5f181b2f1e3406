import {
  allRows,
  createRng,
  findMetric,
  isBuiltInMetric,
  mean,
  type Metric,
  outputOf,
  type Predictions,
  type RowIndices,
  smoothLoss,
  type Target,
} from "@foldfarm/core";
import { type Decision, scorePredictions } from "@foldfarm/ensemble";
import type { ColumnImportance } from "@foldfarm/formats";

/** Predicts `rows` of the pool, with one of the user's columns taken from `donors` instead. */
export type PredictSwapped = (rows: RowIndices, column: number, donors: RowIndices) => Promise<Predictions>;

/** How much worse, or how different, some predictions are than those for the unchanged rows. */
interface Yardstick {
  readonly metric?: string;
  readonly score?: number;
  harm(shuffled: Predictions): number;
}

/**
 * The run's own metric if it is built in and these rows define it, and otherwise log loss or RMSE. An AUC, for
 * example, is undefined where all the rows are of one class.
 */
export function byScore(
  usual: Predictions,
  target: Target,
  name: string | undefined,
  decision: Decision,
): Yardstick {
  const scoreBy = (metric: Metric, predictions: Predictions) =>
    scorePredictions(metric, decision, predictions, target);
  const own = name !== undefined && isBuiltInMetric(name) ? findMetric(name) : undefined;
  const metric = own && Number.isFinite(scoreBy(own, usual)) ? own : smoothLoss(target.task);
  const score = scoreBy(metric, usual);
  return {
    metric: metric.name,
    score,
    harm: (shuffled) =>
      metric.higherIsBetter ? score - scoreBy(metric, shuffled) : scoreBy(metric, shuffled) - score,
  };
}

function deviationOf(values: Float64Array): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) * (value - centre))));
}

/**
 * How far a row's prediction moves on average. For classes, that is the probability that changes hands. Several
 * targets have different units, so each counts in standard deviations of its predictions.
 */
export function byChange({ values, outputs }: Predictions, isRegression: boolean): Yardstick {
  const unitOf = (output: number): number => {
    if (!isRegression) return 2 / outputs;
    return outputs === 1 ? 1 : deviationOf(outputOf(values, outputs, output)) || 1;
  };
  const units = Array.from({ length: outputs }, (_, output) => unitOf(output));
  return {
    harm: (shuffled) =>
      mean(shuffled.values.map((value, at) => Math.abs(value - values[at]) / units[at % outputs])),
  };
}

/**
 * Shuffles each column in turn, `repeats` times, and lists the columns by the harm that it does. The pool's first
 * `rows` rows are predicted, and all of its `pooled` rows give values. Every column gets the same shuffles.
 */
export async function permutationImportance(
  names: readonly string[],
  { rows, pooled, repeats }: Readonly<Record<"rows" | "pooled" | "repeats", number>>,
  predictSwapped: PredictSwapped,
  yardstick: Yardstick,
): Promise<ColumnImportance[]> {
  const rng = createRng(0);
  const own = allRows(rows);
  const shuffles = Array.from({ length: repeats }, () => rng.shuffle(allRows(pooled)).subarray(0, rows));
  const found: ColumnImportance[] = [];
  for (const [column, name] of names.entries()) {
    const harms = new Float64Array(repeats);
    for (const [at, donors] of shuffles.entries())
      harms[at] = yardstick.harm(await predictSwapped(own, column, donors));
    const standardError = repeats > 1 ? deviationOf(harms) / Math.sqrt(repeats - 1) : null;
    found.push({ name, importance: mean(harms), standardError });
  }
  return found.sort((a, b) => b.importance - a.importance);
}
