import { createRng, type SweepSpace } from "@foldfarm/core";
import type { Settings } from "@foldfarm/formats";
import { type Point, pointAt, valueAt } from "./space.ts";

/** A trial's forecast may be this many times the median of its space. */
const MOST_COST = 2;
/** The median is taken over this many random points. */
const DRAWS = 63;

/**
 * Finds the points that are slow only because of their learning rate. No farm can end a sweep before its slowest trial,
 * and the last step down in a booster's rate costs the most and gains the least. Every value of the other parameters can
 * still be tried, at a higher rate.
 */
export function hasSlowRate(
  space: SweepSpace,
  defaults: Settings,
  secondsOf: (point: Point) => number,
): (point: Point) => boolean {
  if (!("learningRate" in space)) return () => false;
  const rng = createRng(0);
  const costs = Array.from({ length: DRAWS }, () => secondsOf(pointAt(space, defaults, () => rng.uniform())));
  const most = MOST_COST * costs.sort((a, b) => a - b)[DRAWS >> 1];
  const learningRate = valueAt(space.learningRate, 1);
  return (point) => secondsOf(point) > most && secondsOf({ ...point, learningRate }) <= most;
}
