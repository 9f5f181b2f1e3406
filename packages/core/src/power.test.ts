import fc from "fast-check";
import { expect, test } from "vitest";
import { power } from "./power.ts";

test("it agrees with the built-in power to twelve digits", () => {
  const exponents = fc.oneof(
    fc.integer({ min: -40, max: 40 }),
    fc.double({ min: -40, max: 40, noNaN: true }),
  );
  fc.assert(
    fc.property(fc.double({ min: 1e-6, max: 1e6, noNaN: true }), exponents, (base, exponent) => {
      expect(power(base, exponent) / base ** exponent).toBeCloseTo(1, 12);
    }),
    { seed: 1 },
  );
});

test.each([
  [2, 1023, Number(1n << 1023n)],
  [2, -10, 1 / 1024],
  [10, 22, 1e22],
  [-3, 3, -27],
  [0, 0, 1],
  [0, 1.5, 0],
  [0, -0.2, Infinity],
  [-1, 0.5, NaN],
  [2, NaN, NaN],
])("%d to the power of %d is exactly %d", (base, exponent, expected) => {
  expect(power(base, exponent)).toBe(expected);
});
