import { columnName, InputError, type Column, type NumericColumn, type Table } from "@foldfarm/core";
import { z } from "zod";

/**
 * Computes new columns from existing ones. A row's results depend on that row alone, so they are the same
 * however the rows are batched.
 */
export interface Step {
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  /**
   * `table` has the input columns in order, and the result has the output columns in order. `allocate`
   * returns an array with a place for each row. It may hold old values, and is reused for the next batch.
   */
  compute(table: Table<Float64Array>, allocate: () => Float64Array): Values[] | Promise<Values[]>;
}

export type Values = Float64Array | { readonly codes: Int32Array; readonly levels: readonly string[] };

export interface RecipeKind<Settings = unknown> {
  /** The key that names this recipe in an experiment. */
  readonly name: string;
  /**
   * Part of the hash of every job that runs this recipe. Raise it whenever the same settings would give other values.
   * Saved models run the recipe again when they predict, so `compile` must go on supporting the earlier versions.
   */
  readonly version: number;
  /** Parses the recipe's settings. The result must be plain JSON, and parsing it again must not change it. */
  readonly schema: z.ZodType<Settings>;
  /**
   * Turns the settings into steps. `columns` names the columns that exist so far. The caller checks that each
   * step's inputs are among them.
   */
  compile(settings: Settings, columns: readonly string[], version: number): Step[] | Promise<Step[]>;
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

/** The schema of a list of column names with no repeats. */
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
