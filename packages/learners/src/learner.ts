import type { Loss, SweepSpaceInput, Table } from "@foldfarm/core";
import type { z } from "zod";

export type Goal =
  { readonly kind: "classification"; readonly classes: number } | { readonly kind: "regression" };

export interface Dataset {
  readonly features: Table;
  /** Class indices, or the regression target in its own units. */
  readonly target: Float64Array;
  /** Non-negative, with a mean of 1. Absent when all rows count alike. */
  readonly weights?: Float64Array;
  /** Under grouped folds, a number for each row's group. */
  readonly groups?: Uint32Array;
  /** For validation rows: a number for each row's part, counting from 0. See `Fit.partPredictions`. */
  readonly parts?: Uint8Array;
}

export interface FitRequest<Params> {
  readonly goal: Goal;
  /** A class or a category level may have no rows here. The same object is passed to cells that share a fold. */
  readonly train: Dataset;
  /** For choosing when to stop, by log loss or squared error, and for nothing else. Absent in a refit. */
  readonly valid?: Dataset;
  /** Given in place of `valid`: train for this long, from the folds' `Fit.rounds`. */
  readonly rounds?: number;
  readonly params: Params;
  readonly seed: number;
  /** The one of `LearnerSpec.engines` that was chosen at submission. */
  readonly engine: string;
}

export interface Fit {
  /** All that `load` needs. The same request gives the same bytes. */
  readonly model: Uint8Array;
  /** The rounds, epochs or steps that the model kept, for learners that stop early. */
  readonly rounds?: number;
  /** Validation loss after each round. */
  readonly curve?: readonly number[];
  /**
   * Where the validation rows have `parts`: their predictions, each part's from the round that was best on the
   * other parts. A learner that stops early and does not give these is trained again to get honest ones.
   */
  readonly partPredictions?: Float64Array;
  /** A non-negative figure for each column, on any scale. */
  readonly importance?: readonly number[];
}

export interface Model {
  /**
   * Row-major class probabilities (two columns for two classes), or one value a row. `rows` has the training
   * table's columns and levels. A row's result does not depend on which rows come with it.
   */
  predict(rows: Table): Float64Array | Promise<Float64Array>;
  /** Frees what the garbage collector cannot. */
  dispose?(): void | Promise<void>;
}

/** Uses one thread. */
export interface Learner<Params = unknown> {
  fit(request: FitRequest<Params>): Fit | Promise<Fit>;
  load(model: Uint8Array): Model | Promise<Model>;
}

/** The size of one cell's training set. `outputs` is the number of classes, or 1. */
export interface Shape {
  readonly rows: number;
  readonly columns: number;
  readonly outputs: number;
}

/** The engine that every worker has: foldfarm itself. */
export const BUILT_IN = "builtin";

/** What can be known about a learner without loading its code or its engine. */
export interface LearnerSpec<Params = unknown> {
  readonly name: string;
  /** Part of every cell's hash. Raise it whenever a request would give another result. */
  readonly version: number;
  readonly summary: string;
  /** Strict, with a default and a description for each parameter. Its output is JSON, and parses to itself. */
  readonly params: z.ZodType<Params>;
  /** Defaults that depend on the metric's loss. The user's parameters override them. */
  defaultsFor?(loss: Loss | undefined): Partial<Params>;
  /** What a sweep searches unless it is told otherwise. */
  readonly space?: SweepSpaceInput;
  /** The engines that could train with these parameters, preferred first. */
  engines(params: Params): readonly string[];
  /** For a learner that stops early: whether it gives `Fit.partPredictions`, or can only stop on all validation rows. */
  readonly stopsOn?: "parts" | "whole";
  /** Whether a saved model predicts with npm alone, whichever engine trained it. */
  readonly portable: boolean;
  /**
   * For regression only, and for all outputs at once: a dataset's target is row-major, and a model predicts each
   * row's values followed by their sigmas.
   */
  readonly joint?: true;
  /** A rough forecast for one cell on one core. It orders cells and places them on workers. */
  cost(shape: Shape, params: Params): { readonly seconds: number; readonly bytes: number };
  load(): Promise<Learner<Params>>;
}

/** Whether a learner can give a sigma: by itself, or from two more fits with its `quantile` parameter. */
export function givesSigma({ joint, params }: LearnerSpec): boolean {
  return joint ?? "quantile" in ((params as Partial<z.ZodObject>).shape ?? {});
}
