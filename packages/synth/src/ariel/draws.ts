import { power, type Rng } from "@foldfarm/core";

export const between = (rng: Rng, low: number, high: number): number => low + (high - low) * rng.uniform();

export const logBetween = (rng: Rng, low: number, high: number): number =>
  low * power(high / low, rng.uniform());

const POOL_BITS = 16;

/**
 * Standard normal values, resampled from a fixed pool for speed. A full-size observation needs 266 million.
 */
export class NoisePool {
  private readonly pool: Float64Array;

  constructor(rng: Rng) {
    this.pool = Float64Array.from({ length: power(2, POOL_BITS) }, () => rng.normal());
  }

  fill(values: Float64Array, rng: Rng): void {
    const { pool } = this;
    let state = 1 + rng.below(2 ** 31 - 1);
    for (let at = 0; at < values.length; at++) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      values[at] = pool[state >>> (32 - POOL_BITS)];
    }
  }
}
