import { type Column, quantile } from "@foldfarm/core";
import { z } from "zod";
import { Residuals } from "./shared/additive.ts";
import { pickGreedily } from "./shared/greedy.ts";
import { groupRows, type Groups, quantileBins } from "./shared/groups.ts";
import { clamped, finite, sortedPresent, valuesOf } from "./shared/numbers.ts";
import { responseOf } from "./shared/response.ts";
import { best, sampleOf } from "./shared/sample.ts";
import { columnNames, derivedName, type LabelledRows, type TransformKind } from "./transform.ts";

const schema = z.strictObject({
  columns: columnNames.optional(),
  count: z.int().min(1).max(256).default(16),
});

type Operator = "+" | "-" | "*" | "/";

const SAMPLE_ROWS = 6000;
const MOST_COLUMNS = 16;
/** The effects of up to this many single columns, of any kind, are removed before pairs are compared. */
const MOST_SINGLES = 48;
const BIN_BITS = 4;
const LEAST_GAIN = 10;
/**
 * The share of a picked column's fit that is subtracted from the residuals. Subtracting all of it would hide
 * useful columns that are similar to the pick.
 */
const RATE = 0.5;
/**
 * The share of values that is clamped at each end. Products and ratios have long tails, which would swamp a
 * linear model or a network.
 */
const TAIL = 0.002;

function calculate(operator: Operator, a: Float32Array, b: Float32Array): Float32Array {
  const result = new Float32Array(a.length);
  if (operator === "+") for (let row = 0; row < a.length; row++) result[row] = a[row] + b[row];
  else if (operator === "-") for (let row = 0; row < a.length; row++) result[row] = a[row] - b[row];
  else if (operator === "*") for (let row = 0; row < a.length; row++) result[row] = a[row] * b[row];
  else for (let row = 0; row < a.length; row++) result[row] = b[row] === 0 ? NaN : a[row] / b[row];
  return result;
}

interface Candidate {
  readonly operator: Operator;
  readonly operands: readonly [Column, Column];
  readonly bins: Groups;
}

function candidatesOf(columns: readonly Column[]): Candidate[] {
  const notPositive = columns.map((column) =>
    valuesOf(column).reduce((count, value) => count + Number(value <= 0), 0),
  );
  return columns.flatMap((second, j) =>
    columns.slice(0, j).flatMap((first, i) =>
      (["-", "+", "/", "*"] as const).map((operator) => {
        // A ratio and its inverse give the same bins unless the divisor reaches zero, so only one is tried.
        // The divisor is the column with fewer values at or below zero.
        const [a, b] =
          operator === "/" && notPositive[j] > notPositive[i] ? [second, first] : [first, second];
        const bins = quantileBins(calculate(operator, valuesOf(a), valuesOf(b)), BIN_BITS);
        return { operator, operands: [a, b] as const, bins };
      }),
    ),
  );
}

function binsOf(column: Column): Groups {
  return column.kind === "numeric" ? quantileBins(column.values, BIN_BITS) : groupRows([column]);
}

/**
 * A greedy search. Each pick best explains what the single columns and the earlier picks leave unexplained.
 */
function search(
  { features, target }: LabelledRows,
  operands: ReadonlySet<string>,
  count: number,
): Candidate[] {
  const residuals = new Residuals(responseOf(target));
  const binned = features.columns.map((column) => ({ column, bins: binsOf(column) }));
  const singles = best(binned, Infinity, ({ bins }) => residuals.gain(bins));
  for (const rate of [0.5, 1]) {
    for (const { bins } of singles.slice(0, MOST_SINGLES))
      if (bins.count < features.rows / 20) residuals.fit(bins, rate);
  }
  // Flags and constants are skipped. Arithmetic with a flag only selects rows, which any learner can do
  // itself.
  const varied = singles.filter(
    ({ column, bins }) => operands.has(column.name) && new Set(bins.codes).size > 3,
  );
  const strongest = new Set(varied.slice(0, MOST_COLUMNS).map(({ column }) => column));
  const waiting = candidatesOf(features.columns.filter((column) => strongest.has(column)));

  return pickGreedily(waiting, count, LEAST_GAIN, {
    gainOf: ({ bins }) => residuals.gain(bins),
    take: ({ bins }) => residuals.fit(bins, RATE),
  });
}

/**
 * Adds the sums, differences, products and ratios of two columns that best predict what the single columns
 * miss.
 */
export const arithmetic: TransformKind<
  z.output<typeof schema>,
  { operator: Operator; low: number; high: number }
> = {
  name: "arithmetic",
  version: 1,
  schema,
  takes: "numeric",
  fit(training, { count }) {
    if (training.columns.length < 2) return {};
    const sample = sampleOf(training, training.features.columns, SAMPLE_ROWS);
    const derive = search(sample, new Set(training.columns.map(({ name }) => name)), count).map(
      ({ operator, operands: [a, b] }) => {
        const sorted = sortedPresent(calculate(operator, valuesOf(a), valuesOf(b)).map(finite));
        return {
          inputs: [a.name, b.name],
          outputs: [derivedName(arithmetic.name, `${a.name} ${operator} ${b.name}`)],
          state: { operator, low: quantile(sorted, TAIL), high: quantile(sorted, 1 - TAIL) },
        };
      },
    );
    return { derive };
  },
  compute: ({ operator, low, high }, [a, b]) => [
    clamped(calculate(operator, valuesOf(a), valuesOf(b)), low, high),
  ],
};
