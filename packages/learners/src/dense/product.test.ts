import { createRng } from "@foldfarm/core";
import { Heap } from "@foldfarm/kernels";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createRoundedProduct } from "./product.ts";

type Entry = (line: number, step: number) => number;
interface Case {
  readonly rows: number;
  readonly depth: number;
  readonly columns: number;
  readonly transposed?: "left" | "right";
}

const UNTOUCHED = 7;

/** The largest error of any result, as a share of the product of its row's and its column's lengths. */
function worstError({ rows, depth, columns, transposed }: Case, leftAt: Entry, rightAt: Entry): number {
  const linesOf = (count: number, entry: Entry): Float32Array[] =>
    Array.from({ length: count }, (_, line) => new Float32Array(depth).map((_, step) => entry(line, step)));
  const [leftLines, rightLines] = [linesOf(rows, leftAt), linesOf(columns, rightAt)];
  const heap = new Heap();
  const store = (lines: Float32Array[], asRows: boolean) =>
    heap.copy(
      new Float32Array(lines.length * depth).map((_, at) =>
        asRows
          ? lines[Math.floor(at / depth)][at % depth]
          : lines[at % lines.length][Math.floor(at / lines.length)],
      ),
    );
  const product = createRoundedProduct(heap, depth * Math.max(rows, columns), Math.max(rows, depth, columns));
  const [left, right] = [store(leftLines, transposed !== "left"), store(rightLines, transposed === "right")];
  const result = heap.copy(new Float32Array((rows + 4) * columns).fill(UNTOUCHED));
  product(left, right, result, rows, depth, columns, transposed);
  const values = result.view();
  expect(values.subarray(rows * columns).every((value) => value === UNTOUCHED)).toBe(true);
  return values.subarray(0, rows * columns).reduce((worst, value, at) => {
    const [row, column] = [leftLines[Math.floor(at / columns)], rightLines[at % columns]];
    const miss = Math.abs(value - row.reduce((sum, entry, step) => sum + entry * column[step], 0));
    return Math.max(worst, miss && miss / (Math.hypot(...row) * Math.hypot(...column)));
  }, 0);
}

const [anySide, paddedSide] = [
  fc.integer({ min: 1, max: 70 }),
  fc.integer({ min: 1, max: 9 }).map((n) => 8 * n),
];
const cases = fc.oneof(
  fc.record({
    rows: anySide,
    depth: paddedSide,
    columns: paddedSide,
    transposed: fc.constantFrom(undefined, "right" as const),
  }),
  fc.record({
    rows: paddedSide,
    depth: anySide,
    columns: paddedSide,
    transposed: fc.constant("left" as const),
  }),
);

test("a rounded product is close for every shape, even if its lines differ greatly in size", () => {
  const rng = createRng(1);
  const entry: Entry = (line) => [1, 1e-9, 1e6, 0, 1e-3][line % 5] * rng.normal();
  fc.assert(
    fc.property(cases, (shape) => worstError(shape, entry, entry) < 1e-4),
    { seed: 1, numRuns: 60 },
  );
});

test.each<[string, Entry]>([
  ["equal values", () => -3],
  ["one value that dwarfs the rest", (_, step) => (step === 5 ? 1e4 : 1e-3)],
])("the integer sums of a deep product of %s do not overflow", (_, entry) => {
  for (const transposed of ["left", "right"] as const)
    expect(worstError({ rows: 24, depth: 4096, columns: 40, transposed }, entry, entry)).toBeLessThan(2e-3);
});

test("a value that is not a number is not rounded away", () => {
  const entry: Entry = (line, step) => (line === 3 && step === 9 ? NaN : 1);
  const heap = new Heap();
  const matrix = heap.copy(new Float32Array(32 * 32).map((_, at) => entry(at >> 5, at & 31)));
  const result = heap.allocate(Float32Array, 32 * 32);
  createRoundedProduct(heap, 32 * 32, 32)(matrix, matrix, result, 32, 32, 32);
  expect(result.view().filter(Number.isNaN)).toHaveLength(32 + 31);
});
