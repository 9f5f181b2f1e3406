import { z } from "zod";
import { name } from "./common.ts";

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
