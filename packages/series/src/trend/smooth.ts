import { power } from "@foldfarm/core";
import type { Panel } from "../panel.ts";

/** Weighted sums for a straight line through points, whose times count from the line's present. */
export class RunningLine {
  weight = 0;
  time = 0;
  square = 0;
  value = 0;
  product = 0;

  constructor(private readonly halfLife: number) {}

  /** Moves the present by `steps`, forwards or backwards. The points so far lose weight by that distance. */
  move(steps: number): void {
    if (steps === 0) return;
    // The floor keeps a series' old points in use across a gap of any length.
    const kept = Math.max(power(2, -Math.abs(steps) / this.halfLife), 1e-6);
    this.square = kept * (this.square - 2 * steps * this.time + steps * steps * this.weight);
    this.product = kept * (this.product - steps * this.value);
    this.time = kept * (this.time - steps * this.weight);
    this.weight *= kept;
    this.value *= kept;
  }

  add(value: number): void {
    this.weight++;
    this.value += value;
  }

  get mean(): number {
    return this.value / this.weight;
  }

  /** How long ago the points lie, on average. */
  get age(): number {
    return -this.time / this.weight;
  }

  get slope(): number {
    return slopeOf(this.weight, this.time, this.square, this.value, this.product, this.halfLife);
  }
}

/** Points that span little of the half-life say little about a slope, so a penalty flattens theirs. */
function slopeOf(
  weight: number,
  time: number,
  square: number,
  value: number,
  product: number,
  halfLife: number,
): number {
  const penalty = 1 + 0.002 * weight * halfLife ** 2;
  return (product - (time * value) / weight) / (square - (time * time) / weight + penalty);
}

/** At each place, the value of a straight line through its series' points, with the nearest counting most. */
export function smoothLevels({ starts, ticks }: Panel, values: Float64Array, halfLife: number): Float64Array {
  const levels = new Float64Array(values.length);
  const earlier = new Float64Array(5 * values.length);
  for (let series = 0; series + 1 < starts.length; series++) {
    const [start, end] = [starts[series], starts[series + 1]];
    const [past, future] = [new RunningLine(halfLife), new RunningLine(halfLife)];
    for (let at = start; at < end; at++) {
      if (at > start) past.move(ticks[at] - ticks[at - 1]);
      past.add(values[at]);
      earlier[5 * at] = past.weight;
      earlier[5 * at + 1] = past.time;
      earlier[5 * at + 2] = past.square;
      earlier[5 * at + 3] = past.value;
      earlier[5 * at + 4] = past.product;
    }
    for (let at = end - 1; at >= start; at--) {
      if (at + 1 < end) future.move(ticks[at] - ticks[at + 1]);
      const weight = earlier[5 * at] + future.weight;
      const time = earlier[5 * at + 1] + future.time;
      const square = earlier[5 * at + 2] + future.square;
      const value = earlier[5 * at + 3] + future.value;
      const product = earlier[5 * at + 4] + future.product;
      levels[at] = (value - time * slopeOf(weight, time, square, value, product, halfLife)) / weight;
      future.add(values[at]);
    }
  }
  return levels;
}
