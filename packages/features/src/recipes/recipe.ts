import { columnName, InputError, type Column, type NumericColumn, type Table } from "@foldfarm/core";
import { z } from "zod";

/** Makes columns from others. A row's results depend on that row alone, so any batch gives the same values. */
export interface Step {
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  /**
   * `table` has the inputs, in order; the result has the outputs, in order.
   * `allocate` gives an array of the table's length with arbitrary content, good until the next batch.
   */
  compute(table: Table<Float64Array>, allocate: () => Float64Array): Values[] | Promise<Values[]>;
}

export type Values = Float64Array | { readonly codes: Int32Array; readonly levels: readonly string[] };

export interface RecipeKind<Settings = unknown> {
  /** Its key in an experiment. */
  readonly name: string;
  /** Its output is JSON, and parses to itself. */
  readonly schema: z.ZodType<Settings>;
  /** `columns` are the names that exist so far. The caller checks that a step's inputs are among them. */
  compile(settings: Settings, columns: readonly string[]): Step[] | Promise<Step[]>;
}

function isNumeric(column: Column<Float64Array>): column is NumericColumn<Float64Array> {
  return column.kind === "numeric";
}

export function numbersOf({ columns }: Table<Float64Array>): Float64Array[] {
  return columns.map((column) => {
    if (isNumeric(column)) return column.values;
    throw new InputError(`${JSON.stringify(column.name)} is a category. Name a column of numbers.`);
  });
}

/** A list of column names, none twice. */
export function distinctNames(least: number, most: number): z.ZodType<string[]> {
  return z
    .array(columnName)
    .min(least)
    .max(most)
    .refine((names) => new Set(names).size === names.length, "Name each column once");
}

/** Puts `place` before the message of any `InputError` from `work`. */
export async function within<Value>(place: string, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place} ${error.message}`) : error;
  }
}
