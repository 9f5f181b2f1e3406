import { mean, softmaxRows } from "@foldfarm/core";
import { type Differentiate, logisticLoss, softmaxLoss, thresholdsOf } from "@foldfarm/text";
import { weightsOf } from "../dense/target.ts";
import type { Dataset, Goal } from "../learner.ts";

/**
 * What the network's scores mean. With classes, they are logits. In regression, each is the logit of the target being
 * above a threshold, and `means` holds the mean target below the first threshold and above each.
 */
export interface Head {
  readonly outputs: number;
  readonly means?: readonly number[];
}

const MOST_THRESHOLDS = 7;

const sigmoid = (score: number): number => 1 / (1 + Math.exp(-score));

export function fitHead(
  goal: Goal,
  train: Dataset,
): { head: Head; biases: number[]; differentiate: Differentiate } {
  const [{ target }, weights] = [train, weightsOf(train)];
  const average = (term: (value: number) => number): number =>
    mean(target.map((value, row) => weights[row] * term(value)));
  if (goal.kind === "classification") {
    return {
      head: { outputs: goal.classes },
      biases: Array.from({ length: goal.classes }, (_, label) =>
        softmaxLoss.scoreOf(average((own) => +(own === label))),
      ),
      differentiate(scores, row) {
        softmaxRows(scores, goal.classes)[target[row]] -= 1;
        for (let label = 0; label < scores.length; label++) scores[label] *= weights[row];
      },
    };
  }
  const found = thresholdsOf(
    target.filter((_, row) => weights[row] > 0),
    MOST_THRESHOLDS,
  );
  // A constant target has no threshold, and a network needs an output.
  const thresholds = found.length > 0 ? found : [Infinity];
  const means = [-Infinity, ...thresholds].map((low, at) => {
    const isInside = (value: number): number => +(value > low && value <= (thresholds[at] ?? Infinity));
    const share = average(isInside);
    return share > 0 ? average((value) => value * isInside(value)) / share : average((value) => value);
  });
  return {
    head: { outputs: thresholds.length, means },
    biases: thresholds.map((threshold) => logisticLoss.scoreOf(average((value) => +(value > threshold)))),
    differentiate(scores, row) {
      for (let at = 0; at < scores.length; at++)
        scores[at] = weights[row] * (sigmoid(scores[at]) - +(target[row] > thresholds[at]));
    },
  };
}

/** Probabilities, or the expected value of the target, from row-major scores. */
export function predictionsOf({ outputs, means }: Head, scores: Float64Array): Float64Array {
  if (!means) return softmaxRows(scores, outputs);
  const values = new Float64Array(scores.length / outputs).fill(means[0]);
  scores.forEach((score, at) => {
    const step = at % outputs;
    values[(at - step) / outputs] += (means[step + 1] - means[step]) * sigmoid(score);
  });
  return values;
}
