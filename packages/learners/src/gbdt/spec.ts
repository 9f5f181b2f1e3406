import { z } from "zod";
import { BUILT_IN, type LearnerSpec } from "../learner.ts";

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
  minLeafRows: z.int().min(1).max(1e9).default(10).describe("Fewest sampled rows in a leaf"),
  l1: z.number().min(0).max(1e9).default(0).describe("L1 penalty on leaf values"),
  l2: z.number().min(0).max(1e9).default(1).describe("L2 penalty on leaf values"),
  rowSample: share
    .default(0.5)
    .describe("About the most rows that a tree draws, by size of gradient; 1 takes all"),
  columnSample: share.default(0.7).describe("The share of columns that a tree draws"),
  randomThresholds: z
    .boolean()
    .default(false)
    .describe("Try one random threshold for each column, as extra trees do"),
  bins: z.int().min(2).max(255).default(255).describe("Most bins for a numeric column"),
  categorySmoothing: z
    .number()
    .min(0)
    .max(1e9)
    .default(10)
    .describe("Further L2 penalty when choosing a split on a category"),
});

export type GbdtParams = z.output<typeof params>;

export const gbdt: LearnerSpec<GbdtParams> = {
  name: "gbdt",
  version: 1,
  summary: "Gradient-boosted trees on histograms",
  params,
  engines: () => [BUILT_IN],
  portable: true,
  cost: ({ rows, columns, outputs }) => ({
    seconds: 0.1 + rows * columns * outputs * 1e-7,
    bytes: rows * columns * 3,
  }),
  load: async () => (await import("./learner.ts")).learner,
};
