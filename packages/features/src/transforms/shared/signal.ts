import { dot } from "@foldfarm/core";
import type { Groups } from "./groups.ts";
import { groupSums, type Response } from "./response.ts";

/**
 * Every output's values, end to end, each times the root of its row's weight. The transforms that search for
 * columns compare these: a dot product of two is a weighted sum over rows and outputs.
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

/** What the other rows of its group say of each row. */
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

/** Takes from `signal`, in place, a share of the multiple of `direction` that fits it best. */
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

/** How many standard errors the agreement of the two is above none. */
export function evidence(signal: Signal, prediction: Signal): number {
  let squares = 0;
  for (let at = 0; at < signal.length; at++) squares += (signal[at] * prediction[at]) ** 2;
  // With leave-one-out predictions, each pair of rows in a group is counted from both sides.
  return squares > 0 ? dot(signal, prediction) / Math.sqrt(2 * squares) : 0;
}
