import fc from "fast-check";
import { expect, test } from "vitest";
import { createRng } from "./rng.ts";
import { sortNumbers } from "./sort.ts";

test.each([Float32Array, Float64Array])("a part of a %o is sorted as the built-in sort would", (type) => {
  const special = fc.constantFrom(0, -0, NaN, Infinity, -Infinity);
  const pools = fc.array(fc.oneof(fc.double(), fc.float(), fc.integer(), special), {
    minLength: 1,
    size: "large",
  });
  fc.assert(
    fc.property(pools, fc.integer({ min: 0, max: 3000 }), (pool, length) => {
      const rng = createRng(length);
      const values = new type(length).map(() => pool[rng.below(pool.length)]);
      const expected = values.slice();
      expected.subarray(1, -1).sort();
      sortNumbers(values.subarray(1, -1));
      expect(values.findIndex((value, at) => !Object.is(value, expected[at]))).toBe(-1);
    }),
    { seed: 1 },
  );
});
