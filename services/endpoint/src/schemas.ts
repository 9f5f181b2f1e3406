/** The shapes of a prediction's request and answer, for checking the one and for describing both. */
import { outputNames } from "@foldfarm/core";
import { z } from "zod";
import type { ColumnDescription, ModelDescription } from "./describe.ts";

export const MOST_ROWS = 10_000;
/** Reasons take hundreds of predictions for each row. */
export const MOST_ROWS_WITH_REASONS = 100;

const options = {
  interval: z
    .number()
    .optional()
    .describe("Add intervals, or sets of labels, that cover this share of rows, such as 0.9."),
  reasons: z
    .int()
    .optional()
    .describe(`Add this many of each row's largest contributions. For up to ${MOST_ROWS_WITH_REASONS} rows.`),
  moment: z
    .union([z.string(), z.number()])
    .optional()
    .describe("With related tables: only related rows before this date count."),
};

const isRecord = (value: unknown): boolean =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A row's cells are left for the model to check, since it reads them as it would a file's and can say more about a bad one. */
export const requestSchema = z.strictObject({
  rows: z.array(
    z.custom<Record<string, unknown>>(isRecord, "Each row must be an object with a key for each column"),
  ),
  ...options,
});

const byName = <Value extends z.ZodType>(names: readonly string[], value: Value) =>
  z.object(Object.fromEntries(names.map((name) => [name, value])));

function cellSchema({ kind, levels }: ColumnDescription): z.ZodType {
  if (kind === "number")
    return z
      .union([z.number(), z.string()])
      .nullable()
      .describe("A number, or text as the training file had it.");
  if (kind === "date")
    return z.union([z.string(), z.number()]).nullable().describe("A date, such as 2024-06-01.");
  return z
    .union([z.string(), z.number(), z.boolean()])
    .nullable()
    .meta({ description: `A ${kind}.`, examples: levels });
}

function predictionSchema({ task }: ModelDescription): z.ZodType {
  const names = outputNames(task);
  const numbers = byName(names, z.number());
  const contribution = z.object({ name: z.string(), contribution: z.number() });
  const reasons = z
    .array(
      z.object({
        output: z.string(),
        base: z.number(),
        rest: z.number(),
        contributions: z.array(contribution),
      }),
    )
    .optional();
  if (task.kind === "regression") {
    const intervals = byName(names, z.object({ lower: z.number(), upper: z.number() })).optional();
    return z.object({ values: numbers, sigmas: numbers.optional(), intervals, reasons });
  }
  const label = z.enum(names);
  return z.object({
    label,
    probabilities: numbers,
    review: z.boolean().optional(),
    labels: z.array(label).optional(),
    reasons,
  });
}

/** The request and the answer as JSON Schema, in this model's own columns and classes. */
export function describedSchemas(model: ModelDescription): { body: object; response: object } {
  const nested = Object.entries(model.tables).map(([field, columns]) => {
    const row = byName(columns, z.unknown());
    return [
      field,
      z
        .union([z.array(row), row])
        .nullable()
        .describe("This row's related rows."),
    ] as const;
  });
  const cells = model.columns.map((column) => [column.name, cellSchema(column)] as const);
  const body = z.strictObject({
    rows: z.array(z.looseObject(Object.fromEntries([...cells, ...nested]))).max(MOST_ROWS),
    ...options,
  });
  const answer = z.object({
    predictions: z.array(predictionSchema(model)).describe("One for each row, in order."),
  });
  return { body: z.toJSONSchema(body), response: { 200: z.toJSONSchema(answer) } };
}
