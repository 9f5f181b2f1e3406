import {
  likeliestClasses,
  measure,
  type Metric,
  type Predictions,
  type RowIndices,
  type Target,
} from "@foldfarm/core";
import { combine } from "./combiner.ts";
import { rowsWhere, takeTarget, takeValues } from "./pool.ts";
import { scaleSigma, type SigmaScale } from "./sigma.ts";

/** A combiner's or a member's output. */
export type Combined = Pick<Predictions, "values" | "sigma">;

export interface Decided extends Combined {
  readonly labels: Int32Array;
}

export function takeCombined({ values, sigma }: Combined, rows: RowIndices, outputs: number): Combined {
  return { values: takeValues(values, rows, outputs), sigma: sigma && takeValues(sigma, rows, outputs) };
}

type Rule =
  /** `argmax` picks the likeliest class. `none` is for regression, which needs no rule. */
  | { readonly rule: "none" | "argmax" }
  /** The class with the highest probability × multiplier. */
  | { readonly rule: "multipliers" | "frequency"; readonly multipliers: readonly number[] }
  /** The second class, if its probability is above the threshold. */
  | { readonly rule: "threshold"; readonly threshold: number }
  /**
   * Computes the expected class index, and picks the class whose index is the number of cut points below it.
   */
  | { readonly rule: "cut_points"; readonly cutPoints: readonly number[] }
  /** The likeliest class. `applyBlend` has divided the log-probabilities by the temperature. */
  | { readonly rule: "temperature"; readonly temperature: number }
  /** For regression scored by `mape`. `applyBlend` has multiplied each target's predictions by its factor. */
  | { readonly rule: "factor"; readonly factors: readonly number[] }
  /** Regression with intervals. `applyBlend` has scaled the sigmas. */
  | ({ readonly rule: "sigma_scale" } & SigmaScale);

export type Decision = Rule & {
  /** A row goes to review if its decided class has a lower probability than this. */
  readonly reviewBelow?: number;
};

export function expectedIndices(probabilities: Float64Array, classes: number): Float64Array {
  const expected = new Float64Array(probabilities.length / classes);
  for (let row = 0, at = 0; row < expected.length; row++) {
    let sum = 0;
    for (let label = 0; label < classes; label++) sum += label * probabilities[at++];
    expected[row] = sum;
  }
  return expected;
}

export function countCutsBelow(positions: Float64Array, cuts: readonly number[]): Int32Array {
  const labels = new Int32Array(positions.length);
  for (const cut of cuts) {
    for (let row = 0; row < labels.length; row++) labels[row] += +(positions[row] > cut);
  }
  return labels;
}

/** Each row's class index. */
export function decide(decision: Decision, { values, outputs }: Omit<Predictions, "rows">): Int32Array {
  switch (decision.rule) {
    case "multipliers":
    case "frequency":
      return likeliestClasses(values, outputs, decision.multipliers);
    case "threshold":
      return countCutsBelow(expectedIndices(values, outputs), [decision.threshold]);
    case "cut_points":
      return countCutsBelow(expectedIndices(values, outputs), decision.cutPoints);
    default:
      return likeliestClasses(values, outputs);
  }
}

export function calibrate(decision: Decision, { values, sigma }: Combined, outputs: number): Combined {
  if (decision.rule === "sigma_scale") return { values, sigma: scaleSigma(decision, values.length, sigma) };
  if (decision.rule === "factor")
    return { values: values.map((value, at) => value * decision.factors[at % outputs]) };
  if (decision.rule !== "temperature") return { values };
  const offsets = new Array<number>(outputs).fill(0);
  return { values: combine({ kind: "logistic", weights: [1 / decision.temperature], offsets }, [values]) };
}

/** Applies a decision rule to a combiner's or a member's output, giving calibrated values and labels. */
export function answer(decision: Decision, combined: Combined, outputs: number): Decided {
  const { values, sigma } = calibrate(decision, combined, outputs);
  return { values, sigma, labels: decide(decision, { values, outputs }) };
}

/** The probability of each row's decided class. */
export function confidences({ values, labels }: Decided): Float64Array {
  const classes = values.length / labels.length;
  const confidence = new Float64Array(labels.length);
  for (let row = 0; row < labels.length; row++) confidence[row] = values[row * classes + labels[row]];
  return confidence;
}

/**
 * Flags with 1 each row that a person should review. Undefined if the decision has no confidence threshold.
 */
export function needsReview(
  decision: Decision,
  predictions: Omit<Predictions, "rows">,
): Uint8Array | undefined {
  const { reviewBelow } = decision;
  if (reviewBelow === undefined) return undefined;
  const confidence = confidences({ values: predictions.values, labels: decide(decision, predictions) });
  return new Uint8Array(confidence.length).map((_, row) => +(confidence[row] < reviewBelow));
}

/** Scores what `applyBlend` returned, on the rows that are `scored`. For new rows, pass the metric through `anchorMetric`. */
export function scorePredictions(
  metric: Metric,
  decision: Decision,
  predictions: Predictions,
  target: Target,
): number {
  const { outputs, scored } = predictions;
  const rows = rowsWhere(predictions.rows, (row) => scored?.[row] !== 0);
  const taken = takeCombined(predictions, rows, outputs);
  return measure(
    metric,
    { ...taken, labels: decide(decision, { ...taken, outputs }) },
    takeTarget(target, rows),
  );
}
