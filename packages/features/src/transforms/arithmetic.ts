import { quantile } from "@foldfarm/core";
import { z } from "zod";
import { calculate, type Operator, searchFormulas } from "./shared/formulas.ts";
import { clamped, finite, sortedPresent, valuesOf } from "./shared/numbers.ts";
import { sampleOf } from "./shared/sample.ts";
import { columnNames, derivedName, type TransformKind } from "./transform.ts";

const schema = z.strictObject({
  columns: columnNames.optional(),
  count: z.int().min(1).max(256).default(16),
  wide: z.boolean().optional(),
});

const SAMPLE_ROWS = 6000;
/**
 * The share of values that is clamped at each end. Products and ratios have long tails, which would swamp a
 * linear model or a network.
 */
const TAIL = 0.002;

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
  fit(training, { count, wide }) {
    if (training.columns.length < 2) return {};
    const sample = sampleOf(training, training.features.columns, SAMPLE_ROWS);
    const operands = new Set(training.columns.map(({ name }) => name));
    const derive = searchFormulas(sample, operands, { count, isWide: wide === true }, training.rng).map(
      ({ operator, first, second }) => {
        const [a, b] = [first, second].map((at) => sample.features.columns[at]);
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
