import { Confusion, measure, type Metric, outputCount, strataOf, type Target } from "@foldfarm/core";
import { type Decided, takeCombined } from "./decision.ts";
import { rowCount, rowsWhere, takeTarget } from "./pool.ts";
import { range, sum } from "./vectors.ts";

const MOST_BATCHES = 50;
const FEWEST_BATCH_ROWS = 20;
/**
 * With fewer rows than this, too few batches are large enough to score on their own, so a jackknife is used.
 */
const FEWEST_ROWS_TO_BATCH = 200;

/** The standard error of the mean of independent values. */
export function standardError(values: readonly number[]): number {
  const mean = sum(values) / values.length;
  return Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1) / values.length);
}

/** Jackknife pseudo-values, from the score on all rows and the scores with each batch left out. */
function jackknife(whole: number, partial: readonly number[]): number[] {
  const mean = sum(partial) / partial.length;
  return partial.map((without) => whole + (partial.length - 1) * (mean - without));
}

/** Deals rows to batches class by class, so that each batch is a small copy of the whole. */
function deal(target: Target, metric: Metric, isLeftOut: boolean): Uint32Array[] {
  const rows = rowCount(target);
  const strata = strataOf(target);
  const counts = new Uint32Array(outputCount(target.task));
  for (let row = 0; row < rows; row++) counts[strata[row] | 0]++;
  // In a jackknife a batch is left out, not scored on its own, so it may be small.
  const possible = isLeftOut
    ? rows
    : Math.min(rows / FEWEST_BATCH_ROWS, ...(metric.needs === "score" ? counts : []));
  const count = Math.floor(Math.max(2, Math.min(MOST_BATCHES, possible)));
  const batches = range(count).map((batch) => new Uint32Array(Math.ceil((rows - batch) / count)));
  const places = counts.map((_, label) => sum(counts.subarray(0, label)));
  for (let row = 0; row < rows; row++) {
    const place = places[strata[row] | 0]++;
    batches[place % count][(place / count) | 0] = row;
  }
  return batches;
}

/**
 * Returns a function that turns a set of answers into roughly independent values, one for each batch of rows.
 * Their mean and standard error estimate the score's. Every set of answers uses the same batches, so two sets
 * can be compared pair by pair.
 */
export function replicator(metric: Metric, target: Target): (answers: Decided) => number[] {
  const total = rowCount(target);
  const isFew = total < FEWEST_ROWS_TO_BATCH;
  const batches = deal(target, metric, isFew || metric.needs === "label");
  if (metric.needs !== "label") {
    const sets = isFew ? batches.map((batch) => rowsWhere(total, (row) => !batch.includes(row))) : batches;
    const targets = sets.map((rows) => takeTarget(target, rows));
    const outputs = outputCount(target.task);
    return (answers) => {
      const scores = sets.map((rows, at) =>
        measure(metric, takeCombined(answers, rows, outputs), targets[at]),
      );
      return isFew ? jackknife(measure(metric, answers, target), scores) : scores;
    };
  }
  // Label metrics always use a jackknife, because most batches have no row of a rare class.
  return ({ labels }) => {
    const confusion = Confusion.of(labels, target);
    const count = (rows: Uint32Array, sign: number): void => {
      const { values, weights } = target;
      for (let at = 0; at < rows.length; at++) {
        confusion.add(values[rows[at]] | 0, labels[rows[at]], weights ? sign * weights[rows[at]] : sign);
      }
    };
    const whole = metric.ofConfusion(confusion);
    const partial = batches.map((rows) => {
      count(rows, -1);
      const without = metric.ofConfusion(confusion);
      count(rows, 1);
      return without;
    });
    return jackknife(whole, partial);
  };
}
