import { z } from "zod";
import { columnName, name, seed } from "./common.ts";

export const MOST_FOLDS = 100;

/** Each key, the keys that contradict it, and why. */
const conflicts = [
  ["column", ["file", "group", "time", "repeats"], "the column already says which fold each row is in"],
  ["file", ["group", "time", "repeats"], "the file already says which fold each row is in"],
  ["time", ["repeats"], "folds that go forward in time are the same every time"],
] as const;

export const foldSettings = z
  .strictObject({
    count: z.int().min(2).max(MOST_FOLDS).default(5).describe("Number of folds."),
    seed: seed.default(42).describe("Seed of the assignment of rows to folds."),
    stratify: z
      .boolean()
      .optional()
      .describe("Whether random folds and hold-outs keep the target's shares. By default they do."),
    group: columnName.optional().describe("Rows with the same value in this column stay together."),
    time: columnName.optional().describe("Each fold trains on rows that are earlier in this column."),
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
      .describe("The share of rows that is sealed, and in no fold."),
  })
  .superRefine((folds, context) => {
    const refuse = (message: string): void => context.addIssue({ code: "custom", message });
    const isSet = (key: keyof typeof folds): boolean => folds[key] !== undefined && folds[key] !== 1;
    for (const [key, others, reason] of conflicts) {
      const other = others.find(isSet);
      if (isSet(key) && other) refuse(`cannot have both "${key}" and "${other}": ${reason}. Remove one.`);
    }
    if (folds.time !== undefined && folds.stratify) {
      refuse('cannot have both "time" and "stratify": time alone decides the folds. Remove one.');
    }
    if (folds.group !== undefined && folds.group === folds.time) {
      refuse('cannot have one column as both "group" and "time". Remove "group": equal times stay together.');
    }
  });
export type FoldSettings = z.output<typeof foldSettings>;
