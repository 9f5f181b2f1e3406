import { z } from "zod";
import { columnName, name, seed, settings } from "./common.ts";
import { seriesMemberSettings } from "./series.ts";
import { sweepSettings } from "./sweep.ts";

export const seedSettings = z.union([z.int().min(1).max(10_000), z.array(seed).min(1).max(10_000)]);

/** Matches a range of columns such as `x_1..x_9`. Four digits are enough for the widest table allowed. */
const RANGE = /^(.*\D)(\d{1,4})\.\.\1(\d{1,4})$/;

/** `x_1..x_3` stands for `x_1`, `x_2` and `x_3`. Any other text stands for itself. */
function expandRange(text: string): string[] {
  const [, stem, first, last] = RANGE.exec(text) ?? [];
  if (!(Number(first) <= Number(last))) return [text];
  return Array.from(
    { length: Number(last) - Number(first) + 1 },
    (_, step) => stem + String(Number(first) + step).padStart(first.length, "0"),
  );
}

/** A name, a range or a list of them, as a list of names. */
export const columnList = z
  .union([columnName, z.array(columnName).min(1).max(10_000)])
  .transform((given) => [given].flat().flatMap(expandRange));

export const learnerMember = z.strictObject({
  name: name.optional().describe("By default, the learner's name."),
  learner: name.describe("A built-in learner or a plug-in."),
  params: settings.default({}).describe("The learner's parameters."),
  features: z
    .array(settings)
    .default([])
    .describe(
      "Recipes for this member alone, then transforms, which are fitted on each fold's training rows.",
    ),
  seeds: seedSettings
    .default(1)
    .describe("How many seeds to average, counting from 0, or the seeds themselves."),
  text: z
    .boolean()
    .optional()
    .describe("With false, it gets no columns made from the table's text, and so does not wait for them."),
  classWeight: z
    .enum(["none", "balanced"])
    .default("none")
    .describe("`balanced` trains with weights of 1 / (classes × share)."),
  threads: z
    .int()
    .min(1)
    .max(1024)
    .optional()
    .describe(
      "Threads for each cell of `xgboost`, `lightgbm`, `catboost` or a plug-in. Each takes a slot. By default, 1.",
    ),
  refit: z
    .union([z.boolean(), z.literal("also")])
    .optional()
    .describe(
      "Predict with one model of all rows in place of the fold models. With `also`, it and they each count for half. By default, true only with `folds.time`.",
    ),
  series: seriesMemberSettings
    .optional()
    .describe("On a dated series: add calendar features and lags, and take a baseline out of the target."),
  select: z
    .strictObject({
      most: z.int().min(1).max(1000).default(30).describe("The most columns to choose."),
      folds: z.int().min(2).max(20).default(3).describe("Inner folds."),
      metric: name.optional().describe("By default, the experiment's."),
    })
    .optional()
    .describe("Choose columns one at a time, for each fold on inner folds of its training rows."),
  stack: z.array(name).default([]).describe("Earlier members whose OOF predictions are further features."),
  residual: z
    .union([
      name,
      z.strictObject({
        columns: columnList.describe("One for each target. `x_1..x_9` names a range."),
        relative: z.boolean().optional().describe("Learn the residual as a share of these columns."),
      }),
    ])
    .optional()
    .describe(
      "Learn a regression target minus an earlier member's predictions, or minus a column for each output.",
    ),
  rescale: z
    .strictObject({
      member: name.describe("The earlier member whose values are kept, and whose sigmas are scaled."),
      groups: z
        .array(columnList)
        .min(1)
        .optional()
        .describe("The targets that share each scale. By default, all share one."),
    })
    .optional()
    .describe("Learn, for each row, the scale that suits an earlier member's sigmas best."),
  pseudoLabel: z
    .strictObject({
      from: z.array(name).min(1).describe("The earlier members whose mean prediction is the label."),
      weight: z.number().positive().max(1000).default(1).describe("The sample weight of each test row."),
      confidence: z
        .number()
        .min(0)
        .max(1)
        .default(0.9)
        .describe("With classes: rows whose likeliest class has a lower probability are left out."),
    })
    .optional()
    .describe("Also train on the test rows, labelled by each fold's own earlier models."),
  sweep: sweepSettings.optional().describe("Search the parameters. Each trial becomes a member."),
});
export type LearnerMember = z.output<typeof learnerMember>;

export const importMember = z.strictObject({
  name: name.optional().describe("By default, from the file's name or its columns'."),
  import: name.describe(
    "A file of OOF predictions, a folder of `oof_X` and `test_X` files, or a run's folder.",
  ),
  test: z
    .union([name.transform((path) => [path]), z.array(name)])
    .default([])
    .describe("The files of its test predictions."),
  manifest: name.optional().describe("The manifest of the artifact that these files are from."),
  columns: z.array(columnName).min(1).optional().describe("The columns that hold predictions."),
  holds: z
    .enum(["probabilities", "ranks", "logits"])
    .optional()
    .describe("By default probabilities, or any scores if the metric looks only at their order."),
  folds: z.enum(["same"]).optional().describe("`same` says that it was trained on this experiment's folds."),
  vouch: z.boolean().default(false).describe("Accept it even if it looks too good to be out of fold."),
});
export type ImportMember = z.output<typeof importMember>;

const runMember = z.strictObject({
  run: name.describe(
    "The name or id of a finished run in the same store, on the same rows. Each of its members joins.",
  ),
  except: z.array(name).optional().describe("Members to leave out, each as `NAME` or `RUN/NAME`."),
  screen: z
    .boolean()
    .optional()
    .describe("Leave out members that learnt from a likely leak, or on another kind of folds."),
});
export type RunMember = z.output<typeof runMember>;

export const memberSettings = z.union([learnerMember, importMember, runMember]);
export type MemberSettings = z.output<typeof memberSettings>;
