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
  /**
   * The columns to work on: those that the settings name, or else all of the kind that the transform takes.
   */
  readonly columns: readonly Column[];
  readonly reference?: LabelledRows;
  readonly rng: Rng;
}

export type Values = Float32Array | { readonly codes: Int32Array; readonly levels: readonly string[] };

/**
 * One computation of new columns from existing ones, row by row. An output that has the name of one of the
 * inputs replaces that input.
 */
export interface Derivation<State> {
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  /** What `compute` needs. It must be plain data, because it is saved with the model. */
  readonly state: State;
}

export interface Outcome<State> {
  /**
   * The columns to add. `training` supplies their values for the training rows, when those must differ from
   * what `compute` gives or have been computed already.
   */
  readonly derive?: readonly (Derivation<State> & { readonly training?: readonly Values[] })[];
  readonly drop?: readonly string[];
  /** The training rows to keep, in ascending order. Rows that are predicted are never dropped. */
  readonly rows?: RowIndices;
}

export interface CommonSettings {
  readonly columns?: readonly string[];
  readonly by?: readonly string[];
}

export interface TransformKind<Settings extends CommonSettings = CommonSettings, State = unknown> {
  /**
   * The key that names this transform in an experiment. The name of every column that it adds starts with it.
   */
  readonly name: string;
  /**
   * Part of the hash of every cell that uses this transform. Raise it whenever the same rows and options would give
   * another result. `compute` must still give the same values from a state that an earlier version saved.
   */
  readonly version: number;
  /**
   * Parses the transform's options. The result must be plain JSON, and parsing it again must not change it.
   */
  readonly schema: z.ZodType<Settings>;
  /** The only kind of column that `columns` may name. */
  readonly takes?: Column["kind"];
  /** Set if it learns from the targets of the reference rows. */
  readonly readsReference?: true;
  /** Set if `columns` may name a text. */
  readonly takesText?: true;
  /** If the transform does not suit the experiment, returns the reason and the remedy. */
  objection?(task: Task, hasReference: boolean): string | undefined;
  /** True if the settings alone, before any fitting, show that the transform removes this column. */
  removes?(settings: Settings, column: string): boolean;
  fit(training: Training, settings: Settings): Outcome<State>;
  compute?(state: State, inputs: readonly Column[]): Values[];
}

export const columnNames = distinctNames(1, LIMITS.columns);

/** The name of a column that a transform adds, such as `targetEncode(city, QSO)`. */
export function derivedName(transform: string, ...parts: string[]): string {
  return `${transform}(${parts.join(", ")})`;
}
