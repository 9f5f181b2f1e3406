import { z } from "zod";

/** The kernel doubles this number, and the result must fit in a 32-bit integer. */
export const MOST_LEAF_ROWS = 1e9;

const share = z.number().positive().max(1);

export const params = z.strictObject({
  rounds: z.int().min(1).max(100_000).default(5000).describe("Most boosting rounds"),
  patience: z
    .int()
    .min(1)
    .default(60)
    .describe("Stop after this many rounds without a better validation loss"),
  learningRate: share.default(0.05).describe("The share of each tree's step that is taken"),
  leaves: z.int().min(2).max(256).default(31).describe("Most leaves in a tree"),
  depth: z.int().min(1).max(255).default(255).describe("Most splits from the root to a leaf"),
  minLeafRows: z
    .int()
    .min(1)
    .max(MOST_LEAF_ROWS)
    .default(5)
    .describe("Fewest sampled rows in a leaf. With `quantile`, only rows beyond the quantile count"),
  l1: z.number().min(0).max(1e9).default(0).describe("L1 penalty on leaf values"),
  l2: z.number().min(0).max(1e9).default(1).describe("L2 penalty on leaf values"),
  rowSample: share
    .default(0.5)
    .describe(
      "Roughly the largest share of rows that a tree samples, favouring large gradients. 1 takes all",
    ),
  columnSample: share.default(0.7).describe("The share of columns that a tree draws"),
  randomSplits: z
    .number()
    .min(0)
    .max(1)
    .default(0.5)
    .describe("The share of splits that try only three random thresholds in each column"),
  bins: z.int().min(2).max(255).default(255).describe("Most bins for a numeric column"),
  categorySmoothing: z
    .number()
    .min(0)
    .max(1e9)
    .default(10)
    .describe("Extra L2 penalty when choosing a split on a category"),
  quantile: z
    .number()
    .min(0.001)
    .max(0.999)
    .optional()
    .describe("In regression, predict this quantile of the target in place of its mean"),
});

export type GbdtParams = z.output<typeof params>;
