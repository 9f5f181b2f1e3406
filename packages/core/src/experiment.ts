import { z } from "zod";
import { parseSettings } from "./parse.ts";

const name = z.string().min(1);
const seed = z.int().min(0).max(0x7fff_ffff);
const settings = z.record(z.string(), z.unknown());

/** How a table's columns are read. */
export const columnSettings = z.strictObject({
  target: name.describe("The column to predict."),
  id: name.optional().describe("The column that names each row. It is never a feature."),
  missing: z
    .array(z.union([z.number(), z.string()]))
    .default([])
    .describe("Values that mean missing, besides blanks and the usual NA spellings."),
});
export type ColumnSettings = z.output<typeof columnSettings>;

export const foldSettings = z.strictObject({
  count: z.int().min(2).max(100).default(5).describe("Number of folds."),
  seed: seed.default(42).describe("Seed of the assignment of rows to folds."),
});
export type FoldSettings = z.output<typeof foldSettings>;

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

const memberSettings = z.strictObject({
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
});
export type MemberSettings = z.output<typeof memberSettings>;

export const experimentSchema = z.strictObject({
  data: columnSettings.extend({
    train: name.describe("The training table."),
    test: z
      .union([name, z.array(name)])
      .default([])
      .describe("One or more tables to predict."),
  }),
  metric: name.optional().describe("By default `accuracy`, or `rmse` for regression."),
  folds: foldSettings.prefault({}),
  features: z.array(settings).default([]).describe("Recipes that add columns, applied in order."),
  members: z.array(memberSettings).min(1).optional().describe("By default, a quick fixed portfolio."),
  ensemble: ensembleSettings.prefault({}),
});
export type Experiment = z.output<typeof experimentSchema>;
export type ExperimentInput = z.input<typeof experimentSchema>;

export function parseExperiment(value: unknown): Experiment {
  return parseSettings(experimentSchema, value);
}
