import { measure, type Metric, power } from "@foldfarm/core";
import type { Pool } from "../pool.ts";
import { geometricMean } from "../recency.ts";
import { sum } from "../vectors.ts";

/** A member with 9% more error than the best gets half of its weight. */
const STEEPNESS = 8;
/** As a share of the best member's weight. A smaller weight is not worth the member's models. */
const LEAST_WEIGHT = 0.02;

/** Two members are alike if their mean squared distance is within about this share of the best one's squared error. */
const ALIKE_WITHIN = 0.05;
const COMPARED_VALUES = 4000;

function squaredDistance(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] - b[at]) ** 2;
  return total;
}

/** About how many of the members predict as each one does, counting itself. */
function countLookalikes(pool: Pool, members: readonly number[]): number[] {
  const predictions = pool.members(members);
  const reach =
    ALIKE_WITHIN * Math.min(...predictions.map((own) => squaredDistance(own, pool.target.values)));
  return predictions.map((own) =>
    sum(predictions.map((other) => Math.exp(-squaredDistance(own, other) / reach || 0))),
  );
}

/**
 * The geometric mean of each member's errors in the spans, which count by their rows' weights. One span can be far harder
 * than the rest, such as the first, whose models have not yet seen a whole year. It would decide a plain mean alone.
 */
function typicalErrors(pool: Pool, members: readonly number[], loss: Metric): number[] {
  const spans = pool.spans();
  const sizes = spans.map(({ target, rows }) => (target.weights ? sum(target.weights) : rows));
  const errors = spans.map((span) =>
    span.members(members).map((values) => measure(loss, { values }, span.target)),
  );
  return members.map((_, at) =>
    geometricMean(
      errors.map((ofSpan) => ofSpan[at]),
      sizes,
    ),
  );
}

/**
 * Weights that fall steeply with each member's own `loss`. On a dated series, the rows of a span share their errors,
 * so a few spans say too little about how the members' errors cancel to fit all weights together.
 */
export function weighByError(pool: Pool, members: readonly number[], loss: Metric): number[] {
  const errors = typicalErrors(pool, members, loss);
  const least = Math.min(...errors);
  // Twenty variations of one booster share one booster's weight. Class labels cannot be compared with predictions.
  const isRegression = pool.target.task.kind === "regression";
  const lookalikes = isRegression
    ? countLookalikes(pool.thin(COMPARED_VALUES), members)
    : members.map(() => 1);
  const weights = errors
    .map((error) => (error > least ? power(least / error, STEEPNESS) : 1))
    .map((weight, at) => (weight < LEAST_WEIGHT ? 0 : weight / lookalikes[at]));
  return weights.map((weight) => weight / sum(weights));
}
