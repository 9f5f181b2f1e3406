import { z } from "zod";
import { BUILT_IN, type LearnerSpec, type Shape } from "../learner.ts";

/** Twice this still fits the kernel's integers. */
export const MOST_LEAF_ROWS = 1e9;

const share = z.number().positive().max(1);

const params = z.strictObject({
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
    .describe("Fewest sampled rows in a leaf; with a quantile, fewest beyond it"),
  l1: z.number().min(0).max(1e9).default(0).describe("L1 penalty on leaf values"),
  l2: z.number().min(0).max(1e9).default(1).describe("L2 penalty on leaf values"),
  rowSample: share
    .default(0.5)
    .describe("About the most rows that a tree draws, by size of gradient; 1 takes all"),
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
    .describe("Further L2 penalty when choosing a split on a category"),
  quantile: z
    .number()
    .min(0.001)
    .max(0.999)
    .optional()
    .describe("In regression, predict this quantile of the target in place of its mean"),
});

export type GbdtParams = z.output<typeof params>;

/** Fitted to tables of 1,000 to 500,000 rows. The rounds before stopping can be three times more or fewer. */
function cost({ rows, columns, outputs }: Shape, settings: GbdtParams): { seconds: number; bytes: number } {
  const scores = outputs > 2 ? outputs : 1;
  const drawn = Math.ceil(columns * settings.columnSample);
  const leaves = Math.min(settings.leaves, 2 ** settings.depth, 1 + rows / settings.minLeafRows / 4);
  const usefulRounds = (0.7 * Math.sqrt(rows / leaves)) / settings.learningRate;
  const rounds = Math.min(settings.rounds, usefulRounds + settings.patience);
  const bins = leaves * drawn * settings.bins;
  const perRow = 6 + 0.1 * leaves + (6 + 0.7 * drawn) * settings.rowSample;
  const treeNanoseconds = (rows * perRow + 3 * bins) * (settings.quantile === undefined ? 1 : 3);
  return {
    seconds: 0.02 + (20 * rows * columns + rounds * scores * treeNanoseconds) / 1e9,
    bytes: rows * (3 * columns + 10 * scores + 70) + 8 * bins + 80 * rounds * scores * leaves,
  };
}

export const gbdt: LearnerSpec<GbdtParams> = {
  name: "gbdt",
  version: 2,
  summary: "Gradient-boosted trees on histograms",
  params,
  engines: () => [BUILT_IN],
  defaultsFor: (loss) => (loss === "absolute" ? { quantile: 0.5 } : {}),
  space: {
    learningRate: { from: 0.02, to: 0.12, log: true },
    leaves: { from: 6, to: 200, log: true, integer: true },
    minLeafRows: { from: 1, to: 60, log: true, integer: true },
    l2: { from: 0.05, to: 30, log: true },
    rowSample: { from: 0.3, to: 1 },
    columnSample: { from: 0.2, to: 1 },
    randomSplits: { choose: [0, 0.5, 0.8, 1] },
    categorySmoothing: { from: 1, to: 100, log: true },
  },
  stopsOn: "parts",
  portable: true,
  cost,
  load: async () => (await import("./learner.ts")).learner,
};
