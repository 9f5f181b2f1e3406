import parseDuration from "parse-duration";
import { z } from "zod";
import { columnName, name, seed } from "./common.ts";

export const DEFAULT_FOLDS = 5;
export const MOST_FOLDS = 100;

/**
 * Parses a length along a time column. A number is in the column's own units, and text such as "2w" is
 * converted to days.
 */
export function lengthOf(length: number | string): number {
  if (Number.isFinite(Number(length))) return Number(length);
  return /^[\d.]+\s*[a-z]/i.test(String(length)) ? (parseDuration(String(length), "d") ?? NaN) : NaN;
}

const length = z.union([z.number(), z.string()]);
const HOW_TO_WRITE_LENGTH =
  "Give a number in the time column's units or, for dates, a length such as 12h, 7d or 2w.";

export const horizonSetting = length.refine((given) => given === "even" || lengthOf(given) > 0, {
  error: `is neither "even" nor a length above zero. ${HOW_TO_WRITE_LENGTH}`,
});

/** Each key, the keys that contradict it, and why. */
const conflicts = [
  ["shuffle", ["column", "file", "group", "time", "copies"], "shuffled folds keep no rows together"],
  [
    "column",
    ["file", "group", "time", "copies", "repeats"],
    "the column already says which fold each row is in",
  ],
  ["file", ["group", "time", "copies", "repeats"], "the file already says which fold each row is in"],
  ["time", ["repeats"], "folds that go forward in time are the same every time"],
  ["time", ["stratify"], "time alone decides the folds"],
] as const;

/** Each entry is a key, and the keys of which at least one must be set with it. */
const requirements = [
  ["gap", ["time"]],
  ["horizon", ["time"]],
  ["newGroups", ["group", "copies"]],
  ["groupIsFeature", ["group"]],
] as const;

export const foldSettings = z
  .strictObject({
    count: z
      .int()
      .min(2)
      .max(MOST_FOLDS)
      .optional()
      .describe("Number of folds. By default 5, or 10 where a budget is ample for the table."),
    seed: seed.default(42).describe("Seed of the assignment of rows to folds."),
    shuffle: z
      .boolean()
      .optional()
      .describe(
        "Assign the rows to folds at random. By default, the folds are chosen to resemble the rows to predict.",
      ),
    stratify: z
      .boolean()
      .optional()
      .describe("Whether random folds and hold-outs keep the target's shares. By default they do."),
    group: columnName.optional().describe("Rows with the same value in this column stay together."),
    copies: z.boolean().optional().describe("Rows with the same features stay together."),
    newGroups: z
      .number()
      .min(0)
      .max(1)
      .optional()
      .describe(
        "The share of validation rows whose group is new to their fold. By default 1, or 0 if groups keep returning over time.",
      ),
    groupIsFeature: z
      .boolean()
      .optional()
      .describe("Whether models learn from the `group` column. By default, only if `newGroups` is below 1."),
    time: columnName.optional().describe("Each fold trains on rows that are earlier in this column."),
    horizon: horizonSetting
      .optional()
      .describe(
        "The length of time that each fold validates, or `even` for equal shares of the rows. By default, the test file's length.",
      ),
    gap: length
      .refine((given) => lengthOf(given) >= 0, { error: `is not a length. ${HOW_TO_WRITE_LENGTH}` })
      .optional()
      .describe(
        "The time left out between a fold's training rows and its span. By default, the test file's.",
      ),
    repeats: z
      .int()
      .min(1)
      .max(20)
      .optional()
      .describe("How many times the folds are drawn. By default, once."),
    column: columnName.optional().describe("Each row's fold. Blank or negative means training only."),
    file: name.optional().describe("A table that gives each row's fold."),
    holdout: z
      .number()
      .gt(0)
      .max(0.5)
      .optional()
      .describe("The share of rows that is kept out of every fold, and scored once at the end."),
    nested: z
      .boolean()
      .default(true)
      .describe(
        "Keep early stopping and stacking away from the rows that score them. `false` is faster, but makes the score too good.",
      ),
  })
  .superRefine((folds, context) => {
    const refuse = (message: string): void => context.addIssue({ code: "custom", message });
    const isSet = (key: keyof typeof folds): boolean =>
      key === "repeats" ? (folds.repeats ?? 1) > 1 : Boolean(folds[key]);
    for (const [key, others, reason] of conflicts) {
      const other = others.find(isSet);
      if (isSet(key) && other) refuse(`cannot have both "${key}" and "${other}": ${reason}. Remove one.`);
    }
    for (const [key, needed] of requirements) {
      if (folds[key] === undefined || needed.some(isSet)) continue;
      refuse(`has "${key}", which means nothing without "${needed.join('" or "')}". Add that, or remove it.`);
    }
    if (folds.group !== undefined && folds.group === folds.time) {
      refuse('cannot have one column as both "group" and "time". Remove "group": equal times stay together.');
    }
  });
export type FoldSettings = z.output<typeof foldSettings>;

/** Whether the user has said how to split the rows, so that the kind of folds is not chosen automatically. */
export function statesKindOfFolds({ shuffle, group, copies, time, column, file }: FoldSettings): boolean {
  return Boolean(shuffle || copies || (group ?? time ?? column ?? file) !== undefined);
}
