import { z } from "zod";
import type { Shape } from "../learner.ts";

export const params = z.strictObject({
  trees: z.int().min(1).max(10_000).default(200).describe("Trees to average"),
  randomThresholds: z
    .boolean()
    .default(false)
    .describe(
      "True gives extra trees, which use every row and try one random threshold in each column. False gives a random forest",
    ),
  columnSample: z
    .number()
    .positive()
    .max(1)
    .optional()
    .describe(
      "The share of columns tried at each split. By default it tries the square root of their number, or half of them in regression",
    ),
  minLeafRows: z
    .int()
    .min(1)
    .max(1e9)
    .optional()
    .describe(
      "Fewest rows in a leaf. By default 1, or 2 in regression, plus 1 for every 20,000 training rows",
    ),
  depth: z.int().min(1).max(1000).default(1000).describe("Most splits from the root to a leaf"),
});

export type ForestParams = z.output<typeof params>;

/** The default `minLeafRows` rises by one for this many training rows, which bounds the size of the model. */
const ROWS_PER_LEAF_ROW = 20_000;

/** Resolves the parameters whose defaults depend on the table. */
export function resolveForest(
  { rows, columns, outputs }: Shape,
  { columnSample, minLeafRows }: ForestParams,
): { columnsTried: number; leastRows: number } {
  const share = columnSample ?? (outputs === 1 ? 0.5 : undefined);
  return {
    columnsTried: Math.max(Math.round(share === undefined ? Math.sqrt(columns) : share * columns), 1),
    leastRows: minLeafRows ?? (outputs === 1 ? 2 : 1) + Math.floor(rows / ROWS_PER_LEAF_ROW),
  };
}
