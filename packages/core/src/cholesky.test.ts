import fc from "fast-check";
import { expect, test } from "vitest";
import { factorCholesky, solveLower, solveUpper } from "./cholesky.ts";
import { createRng } from "./rng.ts";
import { dot } from "./vectors.ts";

test("the two triangular solves recover x from A x, for any positive definite A", () => {
  const property = fc.property(fc.integer({ min: 1, max: 12 }), fc.nat(), (size, seed) => {
    const rng = createRng(seed);
    const draw = () => new Float64Array(size).map(() => rng.normal());
    const vectors = Array.from({ length: size }, draw);
    const rows = vectors.map((a, row) =>
      Float64Array.from(vectors, (b, at) => dot(a, b) + Number(row === at)),
    );
    const wanted = draw();
    const factor = factorCholesky(Float64Array.from(rows.flatMap((row) => [...row])), size);
    const right = Float64Array.from(rows, (row) => dot(row, wanted));
    solveUpper(factor, solveLower(factor, right)).forEach((value, at) =>
      expect(value).toBeCloseTo(wanted[at], 9),
    );
  });
  fc.assert(property, { seed: 1 });
});

test("a singular matrix gets the pivot that the caller chooses", () => {
  const { lower } = factorCholesky(Float64Array.of(4, 0, 2, 1), 2, (pivot) => pivot || 9);
  expect([...lower]).toEqual([2, 0, 1, 3]);
});
