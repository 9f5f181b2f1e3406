import { dot } from "@foldfarm/core";
import type { Groups } from "./groups.ts";
import { groupSums, type Response } from "./response.ts";

/**
 * The target, or a prediction of it, as one long vector: each output's values in turn, each multiplied by the
 * square root of its row's weight. The dot product of two signals is then a weighted sum over all rows and
 * outputs. The transforms that search for useful columns compare signals.
 */
export type Signal = Float64Array;

const SMOOTHING = 4;

/** `a` · `b` and `b` · `b`, in one pass. */
function products(a: Signal, b: Signal): [number, number] {
  let across = 0;
  let own = 0;
  for (let at = 0; at < a.length; at++) {
    across += a[at] * b[at];
    own += b[at] * b[at];
  }
  return [across, own];
}

export function signalOf({ outputs, weights }: Response): Signal {
  const signal = new Float64Array(outputs.length * weights.length);
  outputs.forEach(({ centred }, at) =>
    signal.set(
      centred.map((value, row) => value * Math.sqrt(weights[row])),
      at * weights.length,
    ),
  );
  return signal;
}

/** Predicts each row's target as the smoothed mean of the other rows in its group. */
export function leaveOneOut(groups: Groups, { outputs, weights }: Response): Signal {
  const { codes } = groups;
  const totals = groupSums(groups, weights);
  const signal = new Float64Array(outputs.length * codes.length);
  outputs.forEach(({ centred }, output) => {
    const sums = groupSums(groups, weights, centred);
    for (let row = 0, at = output * codes.length; row < codes.length; row++, at++) {
      const weight = weights[row];
      signal[at] =
        (Math.sqrt(weight) * (sums[codes[row]] - weight * centred[row])) /
        (totals[codes[row]] - weight + SMOOTHING);
    }
  });
  return signal;
}

/** Subtracts `share` times the projection of `signal` onto `direction`, in place. */
export function removeAlong(signal: Signal, direction: Signal, share = 1): Signal {
  const [product, length] = products(signal, direction);
  const factor = length > 0 ? (share * product) / length : 0;
  for (let at = 0; at < signal.length; at++) signal[at] -= factor * direction[at];
  return signal;
}

/** The part of the signal's sum of squares that a positive multiple of `prediction` explains. */
export function explained(signal: Signal, prediction: Signal): number {
  const [product, length] = products(signal, prediction);
  return product > 0 ? product ** 2 / length : 0;
}

/** A z-score for the agreement between the two: their dot product, divided by its standard error. */
export function evidence(signal: Signal, prediction: Signal): number {
  let squares = 0;
  for (let at = 0; at < signal.length; at++) squares += (signal[at] * prediction[at]) ** 2;
  // With leave-one-out predictions, each pair of rows in a group is counted from both sides.
  return squares > 0 ? dot(signal, prediction) / Math.sqrt(2 * squares) : 0;
}
