import type { Column, Rng, RowIndices, Table, Target, Task } from "@foldfarm/core";
import { LIMITS } from "@foldfarm/data";
import type { z } from "zod";
import { distinctNames } from "../recipes/recipe.ts";

export interface LabelledRows {
  readonly features: Table;
  readonly target: Target;
}

/** A fold's training rows, after the transforms so far. */
export interface Training extends LabelledRows {
  /** The columns that the settings name or, if they name none, all of the kind that the transform takes. */
  readonly columns: readonly Column[];
  readonly reference?: LabelledRows;
  readonly rng: Rng;
}

export type Values = Float32Array | { readonly codes: Int32Array; readonly levels: readonly string[] };

/** Makes columns from others, row by row. An output that has the name of one of its inputs replaces it. */
export interface Derivation<State> {
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  /** Plain data: it is saved with the model. */
  readonly state: State;
}

export interface Outcome<State> {
  /** `training` gives the training rows' outputs where they are not those of `compute`, or are at hand. */
  readonly derive?: readonly (Derivation<State> & { readonly training?: readonly Values[] })[];
  readonly drop?: readonly string[];
  /** The training rows to keep, ascending. Rows that are predicted are never dropped. */
  readonly rows?: RowIndices;
}

export interface CommonSettings {
  readonly columns?: readonly string[];
  readonly by?: readonly string[];
}

export interface TransformKind<Settings extends CommonSettings = CommonSettings, State = unknown> {
  /** Its key in an experiment, and the start of the name of every column that it adds. */
  readonly name: string;
  /** Its output is JSON, and parses to itself. */
  readonly schema: z.ZodType<Settings>;
  /** The only kind of column that `columns` may name. */
  readonly takes?: Column["kind"];
  /** Why it cannot be used, with the remedy. */
  objection?(task: Task, hasReference: boolean): string | undefined;
  /** Whether the settings alone show that the column is gone afterwards. */
  removes?(settings: Settings, column: string): boolean;
  fit(training: Training, settings: Settings): Outcome<State>;
  compute?(state: State, inputs: readonly Column[]): Values[];
}

export const columnNames = distinctNames(1, LIMITS.columns);

/** As in `targetEncode(city, QSO)`. */
export function derivedName(transform: string, ...parts: string[]): string {
  return `${transform}(${parts.join(", ")})`;
}
