import { z } from "zod";
import { fileStem } from "../file-names.ts";
import { columnSettings } from "./columns.ts";
import { columnName, name } from "./common.ts";

const MOST_RELATED_TABLES = 32;
const MOST_KEY_COLUMNS = 8;

const keyColumns = z.union([columnName, z.array(columnName).min(1).max(MOST_KEY_COLUMNS)]);

const relatedTableSettings = z
  .strictObject({
    file: name.describe("A table whose rows belong to the rows of the training and test tables."),
    key: keyColumns.describe("Its column, or columns, that say which rows those are."),
    matches: keyColumns
      .optional()
      .describe("The training table's name for the key. By default the same name, or else its id."),
    time: z
      .union([columnName, z.literal(false)])
      .optional()
      .describe("When each of its rows became known. By default its only date column; `false` for none."),
    name: columnName.optional().describe("Starts its features' names. By default, the file's name."),
    drop: columnSettings.shape.drop.describe("Its columns to leave out."),
    types: columnSettings.shape.types,
  })
  .refine(({ key, matches = key }) => [key].flat().length === [matches].flat().length, {
    error:
      'has a "key" and a "matches" of different lengths. Name one column in "matches" for each in "key".',
  });
export type RelatedTableSettings = z.output<typeof relatedTableSettings>;

/** What starts a related table's features' names, and what `predict` knows it by. */
export function relatedName({ file, name }: Pick<RelatedTableSettings, "file" | "name">): string {
  return name ?? fileStem(file).normalize();
}

export const relatedTables = z
  .array(relatedTableSettings)
  .max(MOST_RELATED_TABLES)
  .refine((tables) => new Set(tables.map(relatedName)).size === tables.length, {
    error: 'has two tables of one name. Give one of them a "name" of its own.',
  })
  .describe("Related tables. Those with one row for each key are joined, and the others are aggregated.");

export const momentSetting = z
  .union([columnName, z.number(), z.literal(false)])
  .describe(
    "When each row is predicted: a column, one date for all rows, or `false` for no such time. " +
      "Only related rows from before it count. By default, inferred.",
  );
export type MomentSetting = z.output<typeof momentSetting>;
