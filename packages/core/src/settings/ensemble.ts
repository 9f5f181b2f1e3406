import { z } from "zod";
import { seed } from "./common.ts";

export const combinerNames = [
  "best",
  "mean",
  "rank_mean",
  "by_error",
  "bagged",
  "convex",
  "greedy",
  "dirichlet",
  "stack",
] as const;
export type CombinerName = (typeof combinerNames)[number];

const ruleNames = [
  "argmax",
  "multipliers",
  "threshold",
  "cut_points",
  "frequency",
  "temperature",
  "sigma_scale",
] as const;
export type RuleName = (typeof ruleNames)[number];

const share = z.number().gt(0).max(1);

export const ensembleSettings = z.strictObject({
  prune: share
    .default(0.999)
    .describe("A member whose OOF predictions correlate above this with a better one's may be dropped."),
  combiners: z
    .array(z.enum(combinerNames))
    .min(1)
    .optional()
    .describe("The combiners that compete. By default, all that suit the metric."),
  decision: z
    .enum(ruleNames)
    .optional()
    .describe("How predictions become the answer. By default, the rule that suits the metric."),
  review: z
    .strictObject({
      below: share.optional().describe("Review rows whose label has a lower probability than this."),
      accuracy: share
        .optional()
        .describe("Review the fewest rows needed for the rest to have this accuracy."),
      coverage: share
        .optional()
        .describe("Review the least confident rows, leaving this share of rows unreviewed."),
    })
    .refine((review) => Object.keys(review).length === 1, {
      error: 'needs exactly one of "below", "accuracy" and "coverage".',
    })
    .optional()
    .describe("Which predictions go to a person for review. By default, none."),
  seed: seed.default(0).describe("Seed of the weight search."),
});
export type EnsembleSettings = z.output<typeof ensembleSettings>;
