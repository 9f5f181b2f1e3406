import { z } from "zod";
import { name, seed, settings } from "./common.ts";

export const memberSettings = z.strictObject({
  name: name.optional().describe("By default, the learner's name."),
  learner: name,
  params: settings.default({}).describe("The learner's parameters."),
  seeds: z
    .union([z.int().min(1).max(10_000), z.array(seed).min(1).max(10_000)])
    .default(1)
    .describe("How many seeds to average, counting from 0, or the seeds themselves."),
  classWeight: z
    .enum(["none", "balanced"])
    .default("none")
    .describe("`balanced` trains with weights of 1 / (classes × share)."),
  refit: z
    .boolean()
    .default(false)
    .describe("Predict with a model trained on all rows, for the folds' mean rounds, in place of the fold models."),
});
export type MemberSettings = z.output<typeof memberSettings>;
