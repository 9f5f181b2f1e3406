// Prints a hash of each kind of arithmetic's results on seeded numbers, to compare versions of Node.
import { createHash } from "node:crypto";
import { createRng, power } from "@foldfarm/core";

type Operation = (x: number, y: number) => number;

const SCALES = [1e-3, 1, 10, 700, 1e6, 1e20];
const MATH_FUNCTIONS =
  "acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 sin sinh sqrt tan tanh";

const operations: Record<string, Operation> = {
  ...Object.fromEntries(MATH_FUNCTIONS.split(" ").map((name) => [name, Math[name as "atan2"]])),
  square: (x) => x ** 2,
  wholePowerOfTwo: (_, y) => 2 ** Math.round(250 * y),
  power: (x, y) => power(Math.abs(x), y),
  wholePower: (x, y) => power(x, Math.round(y)),
};

const hashes = Object.entries(operations).map(([name, operate]) => {
  const rng = createRng(1);
  const draw = (scale: number) => scale * (2 * rng.uniform() - 1);
  const results = Array.from({ length: 20_000 }, (_, at) =>
    operate(draw(SCALES[at % SCALES.length]), draw(4)),
  );
  // The results are hashed as text, which is exact and has only one spelling of NaN.
  return [name, createHash("sha256").update(results.join()).digest("hex")];
});
process.stdout.write(JSON.stringify(Object.fromEntries(hashes)));
