import { dot } from "@foldfarm/core";
import { median } from "d3-array";

/** The middle of a bin, as a share of the series. */
export const timeOf = (bin: number, bins: number): number => (bin + 0.5) / bins;

/** The residuals of a least-squares fit of `values` on an orthonormal `basis`. */
export function residualOf(values: Float64Array, basis: readonly Float64Array[]): Float64Array {
  const rest = values.slice();
  for (const vector of basis) {
    const amount = dot(rest, vector);
    for (let at = 0; at < rest.length; at++) rest[at] -= amount * vector[at];
  }
  return rest;
}

/**
 * An orthonormal basis for the polynomials up to `degree`, evaluated at `points`, lowest degree first. For a
 * weighted fit, each point's value is multiplied by its entry in `scales`.
 */
export function polynomialBasis(
  points: ArrayLike<number>,
  degree: number,
  scales: Float64Array = new Float64Array(points.length).fill(1),
): Float64Array[] {
  const basis: Float64Array[] = [];
  for (let next = scales; basis.length <= degree;) {
    const rest = residualOf(next, basis);
    const length = Math.sqrt(dot(rest, rest));
    basis.push(rest.map((value) => value / length));
    next = rest.map((value, at) => (value / length) * points[at]);
  }
  return basis;
}

/** The median absolute second difference of standard normal noise. */
const MEDIAN_BEND = 0.6745 * Math.sqrt(6);

/** Estimates the standard deviation of a series' white noise, ignoring trends and a few steps or spikes. */
export function pointNoise(values: Float64Array): number {
  const bends = values.subarray(2).map((value, at) => Math.abs(value - 2 * values[at + 1] + values[at]));
  return median(bends)! / MEDIAN_BEND;
}
