import { z } from "zod";
import { columnName } from "./common.ts";

/** YAML reads `positive: 1` and `classes: [true, false]` as a number and as booleans. */
const label = z.union([z.string(), z.number(), z.boolean()]);

/** How a table's columns are read. */
export const columnSettings = z.strictObject({
  target: z
    .union([columnName, z.array(columnName).min(1)])
    .describe("The column to predict, or several columns for regression."),
  id: columnName.optional().describe("The column that names each row. It is never a feature."),
  weight: columnName
    .optional()
    .describe("The column that holds each row's sample weight. It is never a feature."),
  task: z
    .enum(["binary", "multiclass", "ordinal", "regression"])
    .optional()
    .describe("By default, inferred from the target's values and the metric."),
  classes: z.array(label).min(2).optional().describe("Every label, in order: lowest rank first if ordinal."),
  positive: label
    .optional()
    .describe(
      "A binary task's positive class. By default the label that sorts last. A metric that depends on it requires it, unless the labels make it obvious, as yes and no do.",
    ),
  drop: z
    .array(columnName)
    .optional()
    .describe("Columns that are not features. Recipes may still read them."),
  types: z
    .record(columnName, z.enum(["number", "category", "text", "date", "date_dmy", "date_mdy"]))
    .optional()
    .describe("Types by column name, in place of the inferred ones."),
  decimal: z
    .enum([".", ","])
    .optional()
    .describe("The decimal mark, for a file in which it cannot be inferred."),
  encoding: z
    .string()
    .min(1)
    .max(40)
    .optional()
    .describe("The encoding of the text files, such as windows-1252 or utf-16. By default, UTF-8."),
  missing: z
    .array(z.union([z.number(), z.string()]))
    .default([])
    .describe("Values that mean missing, besides blanks and the usual NA spellings."),
});
export type ColumnSettings = z.output<typeof columnSettings>;
