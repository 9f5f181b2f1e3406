import { z } from "zod";
import { parseSettings } from "../parse.ts";
import { columnSettings } from "./columns.ts";
import { name, settings } from "./common.ts";
import { ensembleSettings } from "./ensemble.ts";
import { foldSettings } from "./folds.ts";
import { memberSettings } from "./member.ts";

export const experimentSchema = z.strictObject({
  data: columnSettings.extend({
    train: name.describe("The training table."),
    test: z
      .union([name, z.array(name), z.record(z.string(), name)])
      .default([])
      .describe("The tables to predict: one, a list, or a map from the names that their outputs get."),
  }),
  metric: name.optional().describe("By default `accuracy`, or `rmse` for regression."),
  folds: foldSettings.prefault({}),
  features: z.array(settings).default([]).describe("Recipes that add columns, applied in order."),
  members: z.array(memberSettings).min(1).optional().describe("By default, a quick fixed portfolio."),
  ensemble: ensembleSettings.prefault({}),
  limits: z
    .strictObject({
      timeoutSeconds: z.number().positive().max(2e6).default(86_400).describe("The longest that a cell may run."),
      memoryGb: z.number().positive().optional().describe("The most memory for a cell. By default, its worker's."),
    })
    .prefault({}),
});
export type Experiment = z.output<typeof experimentSchema>;
export type ExperimentInput = z.input<typeof experimentSchema>;

export function parseExperiment(value: unknown): Experiment {
  return parseSettings(experimentSchema, value);
}
