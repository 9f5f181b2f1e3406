import {
  allRows,
  ascendingOrder,
  Confusion,
  gather,
  hashRows,
  leadingValues,
  mean,
  measure,
  type Metric,
  outputCount,
  power,
  type Predictions,
  type RowIndices,
  type Target,
} from "@foldfarm/core";
import { decide, type Decided, type Decision, takeCombined } from "./decision.ts";
import { rowCount, rowsWhere, takeTarget } from "./pool.ts";
import type { ScoreOnRows } from "./result.ts";
import { definedScore } from "./scoring.ts";
import { range, sum } from "./vectors.ts";

export const Z_95 = 1.96;
/**
 * The number of batches for the jackknife. Leaving out a batch means scoring all other rows again, so larger
 * tables get fewer batches.
 */
const BATCHES = { fewest: 40, most: 400, values: 4e6 };
/**
 * If batches have at least this many independent rows, each is scored on its own, which is far cheaper than a
 * jackknife.
 */
const ROWS_TO_SCORE_ALONE = 1000;
/** Errors at neighbouring times are correlated, so a span of time is cut into only this many batches. */
export const STRETCHES = 8;
/**
 * Each scored row also trains the other folds' models, which can as much as double a cross-validated score's
 * variance. Adding this share of the variance gives the interval its stated coverage on the tables of `pnpm
 * bench coverage --seed 0`.
 */
export const TRAINING_VARIANCE = 0.8;

/**
 * How many times wider Student's 95% interval is than the normal one. This series is accurate to 2% for two
 * or more degrees of freedom.
 */
export function studentFactor(freedom: number): number {
  const inverse = 1 / Math.max(freedom, 2);
  return (
    1 + (2.372 * inverse + 2.823 * inverse ** 2 + 2.556 * power(inverse, 3) + 1.59 * power(inverse, 4)) / Z_95
  );
}

export function scoreOn(metric: Metric, answers: Decided, target: Target, rows: RowIndices): number {
  const part = {
    ...takeCombined(answers, rows, outputCount(target.task)),
    labels: gather(answers.labels, rows),
  };
  return measure(metric, part, takeTarget(target, rows));
}

/**
 * Deals units, which are whole groups or single rows, into batches. They are ordered by a hash of their
 * content, so the order of the rows makes no difference.
 */
export function dealBatches(answers: Decided, target: Target, units: RowIndices): RowIndices[] {
  const rows = rowCount(target);
  const guesses = new Float64Array(rows).map(
    (_, row) => answers.values[(row * answers.values.length) / rows],
  );
  const hashes = hashRows([leadingValues(target), guesses], rows);
  const order = ascendingOrder(hashes);
  const distinct = units === target.groups ? new Set(units).size : rows;
  const affordable = Math.min(Math.max(BATCHES.values / answers.values.length, BATCHES.fewest), BATCHES.most);
  const batches = range(Math.floor(Math.min(distinct, affordable))).map((): number[] => []);
  const batchOf = new Int32Array(units.reduce((most, unit) => Math.max(most, unit)) + 1).fill(-1);
  let dealt = 0;
  for (const row of order) {
    if (batchOf[units[row]] < 0) batchOf[units[row]] = dealt++ % batches.length;
    batches[batchOf[units[row]]].push(row);
  }
  return batches.map((batch) => Uint32Array.from(batch).sort());
}

/** Cuts the rows into consecutive stretches of time with about equally many rows. */
export function cutStretches(times: Float64Array, count: number): RowIndices[] {
  const stretches = range(count).map((): number[] => []);
  let stretch = 0;
  ascendingOrder(times).forEach((row, place, order) => {
    if (times[row] !== times[order[place - 1]]) stretch = Math.floor((place * count) / order.length);
    stretches[stretch].push(row);
  });
  return stretches.filter(({ length }) => length > 0).map((rows) => Uint32Array.from(rows).sort());
}

/**
 * One value for each batch. The values are roughly independent, and the variance of their mean estimates the
 * score's variance.
 */
export function pseudoValues(
  metric: Metric,
  answers: Decided,
  target: Target,
  batches: readonly RowIndices[],
): number[] {
  const jackknife = (without: (batch: RowIndices) => number) =>
    batches.map((batch) => (batches.length - 1) * without(batch));
  if (metric.needs === "label") {
    const whole = Confusion.of(answers.labels, target);
    const count = (batch: RowIndices, sign: number): void => {
      for (const row of batch)
        whole.add(target.values[row], answers.labels[row], sign * (target.weights?.[row] ?? 1));
    };
    return jackknife((batch) => {
      count(batch, -1);
      const score = metric.ofConfusion(whole);
      count(batch, 1);
      return score;
    });
  }
  const rows = rowCount(target);
  if (!target.groups && !target.times && batches[0].length >= ROWS_TO_SCORE_ALONE) {
    const alone = batches.map((batch) => scoreOn(metric, answers, target, batch));
    if (alone.every(Number.isFinite)) return alone;
  }
  return jackknife((batch) => {
    const isLeftOut = new Uint8Array(rows);
    for (const row of batch) isLeftOut[row] = 1;
    return scoreOn(
      metric,
      answers,
      target,
      rowsWhere(rows, (row) => !isLeftOut[row]),
    );
  });
}

/**
 * The standard error of the values' mean. It is widened where it is itself uncertain: with few values, or
 * where a few of them make up most of the variance.
 */
export function errorOfMean(all: readonly number[]): number {
  const values = all.filter(Number.isFinite);
  const centre = mean(values);
  const squares = values.map((value) => (value - centre) ** 2);
  const total = sum(squares);
  if (values.length < 2 || total === 0) return values.length < 2 ? NaN : 0;
  const kurtosis = (values.length * sum(squares.map((square) => square ** 2))) / total ** 2;
  const freedom = Math.min(values.length - 1, (2 * values.length) / Math.max(kurtosis - 1, 1e-9));
  return Math.sqrt(total / (values.length - 1) / values.length) * studentFactor(freedom);
}

/**
 * The smallest error to report. Seeing no mistake in n rows still allows a true rate of about 3 in n, so a
 * perfect score is never certain.
 */
function leastError(metric: Metric, target: Target, units: number): number {
  if (metric.needs === "label") return 3 / units / Z_95;
  if (metric.needs !== "score") return 0;
  const positives = sum(target.values) / rowCount(target);
  return 1.5 / (units * Math.min(positives, 1 - positives)) / Z_95;
}

/**
 * The score's standard error over other samples of rows. It allows for errors being correlated within a group
 * or a stretch of time.
 */
function samplingError(metric: Metric, answers: Decided, target: Target, stretches = STRETCHES): number {
  const units = target.groups ?? allRows(rowCount(target));
  const byUnit = errorOfMean(pseudoValues(metric, answers, target, dealBatches(answers, target, units)));
  const byTime =
    target.times && errorOfMean(pseudoValues(metric, answers, target, cutStretches(target.times, stretches)));
  const isBounded = Math.abs(measure(metric, answers, target)) <= 1;
  const least = isBounded
    ? leastError(metric, target, target.groups ? new Set(units).size : units.length)
    : 0;
  return Math.max(byUnit, byTime || 0, least);
}

/**
 * The standard error under forward folds. New rows form one more span of time, which can differ from these
 * spans as much as they differ from each other.
 */
function nextSpanError(
  metric: Metric,
  answers: Decided,
  target: Target,
  spans: readonly RowIndices[],
  sampling: number,
): number {
  const scored = spans
    .map((rows) => ({
      score: scoreOn(metric, answers, target, rows),
      weight: sum(target.weights ? gather(target.weights, rows) : [rows.length]),
    }))
    .filter(({ score }) => Number.isFinite(score));
  const total = sum(scored.map(({ weight }) => weight));
  const concentration = sum(scored.map(({ weight }) => (weight / total) ** 2)) || 1;
  const centre = sum(scored.map(({ score, weight }) => (score * weight) / total));
  const spread = sum(scored.map(({ score, weight }) => ((score - centre) ** 2 * weight) / total));
  const within = sampling ** 2 / concentration;
  const between = scored.length > 1 ? Math.max(spread / (1 - concentration) - within, 0) : 0;
  return Math.sqrt((within + between * studentFactor(scored.length - 1) ** 2) * (1 + concentration));
}

/**
 * The share of a score's variance that depends on what the models learnt. It is near 0 if nearly every row
 * gets the same class.
 */
function shareFromModels(metric: Metric, { labels }: Decided, target: Target): number {
  if (metric.needs !== "label") return 1;
  const confusion = Confusion.of(labels, target);
  const mistakes = confusion.total - confusion.sumOverClasses((label) => confusion.hits(label));
  return Math.min(1, (confusion.total - Math.max(...confusion.predicted)) / mistakes) || 0;
}

/** The standard error of a cross-fitted score, as a forecast of the score on new rows. `splits` divide the rows. */
export function crossFitError(
  metric: Metric,
  answers: Decided,
  target: Target,
  splits: readonly RowIndices[],
): number {
  const sampling = samplingError(metric, answers, target, (STRETCHES * splits.length) / 2);
  if (target.times) return nextSpanError(metric, answers, target, splits, sampling);
  return sampling * Math.sqrt(1 + TRAINING_VARIANCE * shareFromModels(metric, answers, target));
}

/**
 * Scores what `applyBlend` returned for rows that had no part in the fit. Returns undefined if the metric is
 * undefined on them.
 */
export function scoreWithError(
  metric: Metric,
  decision: Decision,
  predictions: Predictions,
  target: Target,
): ScoreOnRows | undefined {
  const answers = { ...predictions, labels: decide(decision, predictions) };
  const score = measure(metric, answers, target);
  if (!Number.isFinite(score)) return undefined;
  return {
    score,
    standardError: definedScore(samplingError(metric, answers, target)),
    rows: predictions.rows,
  };
}
