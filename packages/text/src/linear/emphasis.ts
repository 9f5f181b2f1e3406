import { dot } from "@foldfarm/core";
import type { Emphasis, Multiplier } from "../sparse/multiplier.ts";
import type { LinearProblem } from "./descent.ts";

/** The share of the usual emphasis that every feature keeps. */
const LEAST_EMPHASIS = 0.3;
/** Shrinks the mean target of a rare feature's rows. It is about five rows' worth of a word in a review. */
const SMOOTHING = 0.5;

function weightedDeviations({ targets: [target], weights }: LinearProblem): Float64Array {
  const mean = dot(target, weights) / weights.reduce((sum, weight) => sum + weight, 0) || 0;
  return weights.map((weight, row) => weight * (target[row] - mean));
}

/**
 * Penalises a feature less the more its rows' targets differ from the rest, much as weighting by naive Bayes
 * ratios does. Each problem gets its own emphasis, from the rows that it learns from. Features must not be negative.
 */
export function emphasiseTellingFeatures(
  multiplier: Multiplier,
  problems: readonly LinearProblem[],
): Emphasis {
  const count = problems.length;
  const amounts = multiplier.featureWeights(problems.map(({ weights }) => weights));
  const strengths = multiplier.featureWeights(problems.map(weightedDeviations));
  const [strengthSums, amountSums] = [new Float64Array(count), new Float64Array(count)];
  strengths.forEach((strength, block) => {
    const amount = amounts[block];
    for (let at = 0; at < strength.length; at++) {
      strength[at] = (strength[at] / (amount[at] + SMOOTHING)) ** 2;
      strengthSums[at % count] += strength[at] * amount[at];
      amountSums[at % count] += amount[at];
    }
  });
  const factors = strengthSums.map((sum, at) =>
    sum > 0 ? ((1 - LEAST_EMPHASIS) * amountSums[at]) / sum : 0,
  );
  return strengths.map((strength) =>
    strength.map((value, at) => LEAST_EMPHASIS + factors[at % count] * value),
  );
}
