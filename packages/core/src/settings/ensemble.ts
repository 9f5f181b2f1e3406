import { z } from "zod";
import { seed } from "./common.ts";

export const combinerNames = ["best", "mean", "rank_mean", "greedy", "dirichlet", "stack"] as const;

export const ensembleSettings = z.strictObject({
  prune: z
    .number()
    .gt(0)
    .max(1)
    .default(0.999)
    .describe("A member whose OOF predictions correlate above this with a better one's may be dropped."),
  combiners: z
    .array(z.enum(combinerNames))
    .min(1)
    .optional()
    .describe("The combiners that compete. By default, all that suit the metric."),
  seed: seed.default(0).describe("Seed of the weight search."),
});
export type EnsembleSettings = z.output<typeof ensembleSettings>;
