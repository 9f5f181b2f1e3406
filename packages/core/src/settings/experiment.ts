import { z } from "zod";
import { parseSettings } from "../parse.ts";
import { columnSettings } from "./columns.ts";
import { name, settings, testPaths } from "./common.ts";
import { duration, MOST_SECONDS } from "./duration.ts";
import { ensembleSettings } from "./ensemble.ts";
import { foldSettings } from "./folds.ts";
import { columnList, memberSettings, seedSettings } from "./member.ts";
import { seriesSettings } from "./series.ts";
import { momentSetting, relatedTables } from "./related.ts";

const MOST_MEMBERS = 10_000;

export const experimentSchema = z.strictObject({
  data: columnSettings.extend({
    target: columnSettings.shape.target
      .transform((given) => {
        const names = columnList.parse(given);
        return names[0] === given ? names[0] : names;
      })
      .describe("The column to predict, or several for regression. `y_1..y_9` names a range."),
    train: name.describe("The training table, or a folder in a layout that can be read as one."),
    test: testPaths.describe(
      "The tables to predict: one, a list, or a map from the names that their outputs get.",
    ),
    sampleSubmission: name
      .optional()
      .describe("A competition's sample file, whose layout the submission takes."),
    series: z
      .union([seriesSettings, z.literal(false)])
      .optional()
      .describe(
        "How the rows form series. By default it is worked out if folds go forward, and `false` turns that off.",
      ),
    reference: z
      .strictObject({
        file: name.describe("A second table with the same columns and a target."),
        weight: z
          .number()
          .min(0)
          .max(1000)
          .default(1)
          .describe("The sample weight of each of its rows. With 0, only transforms use the table."),
      })
      .optional()
      .describe("Further rows that join every fold's training rows and are never scored."),
    tables: relatedTables.optional(),
    moment: momentSetting.optional(),
    folders: z
      .array(z.strictObject({ path: name, files: z.array(name) }))
      .optional()
      .describe(
        "Filled in for you: the files that go with each folder that is given as a table, relative to its parent.",
      ),
  }),
  metric: name.optional().describe("By default `accuracy`, or `rmse` for regression."),
  folds: foldSettings.prefault({}),
  features: z.array(settings).default([]).describe("Recipes that add columns, applied in order."),
  embeddings: name
    .optional()
    .describe("An installed sentence model, whose vectors for the table's texts become further features."),
  members: z.array(memberSettings).min(1).max(MOST_MEMBERS).optional().describe("By default, the portfolio."),
  budget: duration
    .optional()
    .describe("End in about this time, with the members that have finished by then."),
  portfolio: z
    .strictObject({
      learners: z.array(name).min(1).optional().describe("Use only these."),
      seeds: seedSettings.optional().describe("Seeds for each of its members."),
      refit: z
        .union([z.boolean(), z.literal("also")])
        .optional()
        .describe(
          "Each of its members' `refit`. By default it depends on the learner, the table and the budget.",
        ),
    })
    .optional()
    .describe("Adds the default portfolio to `members`. Without a budget, only its quick members train."),
  ensemble: ensembleSettings.prefault({}),
  deployable: z
    .strictObject({
      megabytes: z.number().positive().default(100).describe("The most that the models may take."),
      milliseconds: z.number().positive().default(5).describe("The most that one row may take."),
    })
    .optional()
    .describe("Blend only members that predict with npm alone, within these caps."),
  exportMembers: z.boolean().default(false).describe("Also write every member's predictions, and the folds."),
  limits: z
    .strictObject({
      timeoutSeconds: z
        .number()
        .positive()
        .max(MOST_SECONDS)
        .default(86_400)
        .describe("The longest that a cell, or any other job, may run."),
      memoryGb: z
        .number()
        .positive()
        .optional()
        .describe("The most memory for a cell, or any other job. By default, its worker's."),
    })
    .prefault({}),
});
export type Experiment = z.output<typeof experimentSchema>;
export type ExperimentInput = z.input<typeof experimentSchema>;

export function parseExperiment(value: unknown): Experiment {
  return parseSettings(experimentSchema, value);
}
