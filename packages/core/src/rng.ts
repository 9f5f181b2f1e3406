import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface Rng {
  /** In [0, 1). */
  uniform(): number;
  /** In [0, bound). */
  below(bound: number): number;
  normal(): number;
  /** Shuffles in place. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items;
}

export function createRng(seed: number): Rng {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds give nearly equal first outputs. Jumping ahead makes them unrelated.
  generator.jump();
  const uniform = (): number => uniformFloat64(generator);
  const below = (bound: number): number => uniformInt(generator, 0, bound - 1);
  return {
    uniform,
    below,
    normal: () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform()),
    shuffle(items) {
      for (let i = items.length - 1; i > 0; i--) {
        const j = below(i + 1);
        const item = items[i];
        items[i] = items[j];
        items[j] = item;
      }
      return items;
    },
  };
}
