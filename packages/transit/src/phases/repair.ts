import type { LightCurve } from "../calibration/calibrate.ts";
import { pointNoise } from "../series.ts";

const SPIKE_SIGMAS = 6;

/**
 * Finds the bins that are far above or far below both of their neighbours. No part of a transit looks like
 * that.
 */
export function findSpikes(curve: LightCurve): number[] {
  const limit = SPIKE_SIGMAS * pointNoise(curve);
  const last = curve.length - 1;
  const spikes: number[] = [];
  for (let bin = 0; bin <= last; bin++) {
    const [near, other] = neighboursOf(curve, bin);
    if (curve[bin] > Math.max(near, other) + limit || curve[bin] < Math.min(near, other) - limit)
      spikes.push(bin);
  }
  // An end bin is judged by a line through the next bins. A spike there bends the line, so an end bin near
  // another spike is not counted.
  return spikes.filter((bin) => (bin > 0 && bin < last) || !spikes.some((other) => isNear(bin, other)));
}

const isNear = (bin: number, other: number): boolean => other !== bin && Math.abs(other - bin) <= 2;

/**
 * The two values to compare a bin with. An end bin has only one neighbour, so its second value is
 * extrapolated from the line through the two nearest bins.
 */
function neighboursOf(curve: LightCurve, bin: number): [number, number] {
  if (bin > 0 && bin < curve.length - 1) return [curve[bin - 1], curve[bin + 1]];
  const inward = bin === 0 ? 1 : -1;
  return [curve[bin + inward], 3 * curve[bin + inward] - 2 * curve[bin + 2 * inward]];
}

/** Interpolates over the given bins, in place. */
export function repair(curve: LightCurve, spikes: readonly number[]): void {
  for (const bin of spikes) {
    const [near, other] = neighboursOf(curve, bin);
    curve[bin] = (near + other) / 2;
  }
}
