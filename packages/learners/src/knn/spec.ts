import { z } from "zod";
import { BUILT_IN, type LearnerSpec } from "../learner.ts";

const params = z.strictObject({
  neighbours: z.int().min(1).max(1000).default(15).describe("How many training rows vote"),
  weighting: z
    .enum(["distance", "uniform"])
    .default("distance")
    .describe("Whether a vote counts by 1 over its distance, or all alike"),
  candidates: z
    .int()
    .min(1000)
    .default(8192)
    .describe("Training rows searched for each prediction. With no more rows than this, the search is exact"),
});

export type KnnParams = z.output<typeof params>;

export const knn: LearnerSpec<KnnParams> = {
  name: "knn",
  version: 1,
  summary: "k-nearest neighbours on standard scores",
  params,
  engines: () => [BUILT_IN],
  space: {
    neighbours: { from: 2, to: 200, log: true, integer: true },
    weighting: { choose: ["distance", "uniform"] },
  },
  portable: true,
  cost: ({ rows, columns }, { candidates }) => ({
    seconds: 0.05 + rows * (Math.sqrt(rows) + Math.min(rows, candidates) / 4) * (columns + 8) * 2.6e-10,
    bytes: rows * (20 * columns + 64),
  }),
  load: async () => (await import("./learner.ts")).learner,
};
