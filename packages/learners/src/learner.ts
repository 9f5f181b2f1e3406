import type { Loss, SweepSpaceInput, Table } from "@foldfarm/core";
import type { z } from "zod";
import type { PortfolioTraits } from "./portfolio.ts";

export type Goal =
  { readonly kind: "classification"; readonly classes: number } | { readonly kind: "regression" };

export interface Dataset {
  readonly features: Table;
  /** Class indices, or the regression target in its own units. */
  readonly target: Float64Array;
  /** Row weights: non-negative, with a mean of 1. Absent when all rows count equally. */
  readonly weights?: Float64Array;
  /** Under grouped folds, a number for each row's group. */
  readonly groups?: Uint32Array;
  /** For validation rows: a number for each row's part, counting from 0. See `Fit.partPredictions`. */
  readonly parts?: Uint8Array;
}

export interface FitRequest<Params> {
  readonly goal: Goal;
  /**
   * The training rows. Some classes and category levels may not occur in them. Cells that share a fold get
   * the same object, so a learner may use it as the key of a cache.
   */
  readonly train: Dataset;
  /**
   * The validation rows. A learner may use them only to choose when to stop, by log loss or squared error.
   * Absent in a refit, which trains on all rows.
   */
  readonly valid?: Dataset;
  /** Given in place of `valid`: the number of rounds to train for, derived from the folds' `Fit.rounds`. */
  readonly rounds?: number;
  readonly params: Params;
  readonly seed: number;
  /** Which of `LearnerSpec.engines` to train with. It was chosen when the run was submitted. */
  readonly engine: string;
  /** The threads to train on, if more than one. Only a learner with `LearnerSpec.threads` is given this. */
  readonly threads?: number;
}

export interface Fit {
  /** The saved model, which is all that `load` gets. The same request must give the same bytes. */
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
  /** Each column's importance: non-negative, on any scale. */
  readonly importance?: readonly number[];
}

export interface Model {
  /**
   * Row-major class probabilities (two columns for two classes), or one value a row. `rows` has the training
   * table's columns and levels. A row's result does not depend on which rows come with it.
   */
  predict(rows: Table): Float64Array | Promise<Float64Array>;
  /** Frees any memory that the garbage collector cannot, such as a native library's. */
  dispose?(): void | Promise<void>;
}

/** Trains and loads models. It must use only the threads that a request gives it, because other cells use the rest. */
export interface Learner<Params = unknown> {
  fit(request: FitRequest<Params>): Fit | Promise<Fit>;
  load(model: Uint8Array): Model | Promise<Model>;
}

/** The size of one cell's training set. `outputs` is the number of classes, or 1. */
export interface Shape {
  readonly rows: number;
  readonly columns: number;
  readonly outputs: number;
  /** The length of all its text together. */
  readonly characters?: number;
}

/** The name of the engine that every worker has, which is foldfarm's own code. */
export const BUILT_IN = "builtin";

/** What can be known about a learner without loading its code or its engine. */
export interface LearnerSpec<Params = unknown> {
  readonly name: string;
  /** Part of every cell's hash. Raise it whenever a request would give another result. */
  readonly version: number;
  readonly summary: string;
  /**
   * The parameters' schema. It must refuse unknown keys, and give each parameter a default and a description.
   * Its result must be plain JSON, and parsing that again must not change it.
   */
  readonly params: z.ZodType<Params>;
  /** Defaults that depend on the metric's loss. The user's parameters override them. */
  defaultsFor?(loss: Loss | undefined): Partial<Params>;
  /** The default search space of a sweep. */
  readonly space?: SweepSpaceInput;
  /** Without this, the portfolio trains the learner only if the user lists it, and then with its defaults. */
  readonly portfolio?: PortfolioTraits;
  /** The engines that could train with these parameters, preferred first. */
  engines(params: Params): readonly string[];
  /** For a learner that stops early: whether it gives `Fit.partPredictions`, or can only stop on all validation rows. */
  readonly stopsOn?: "parts" | "whole";
  /**
   * Set for a learner that reads `Table.texts` itself, "also" beside the other columns or "only" them. Any other
   * learner is given columns of numbers that were made from the text.
   */
  readonly readsText?: "also" | "only";
  /** Whether a saved model predicts with npm alone, whichever engine trained it. */
  readonly portable: boolean;
  /** Set if it can train on several threads. If their number may change the result, it is part of each cell's hash. */
  readonly threads?: "same result" | "may change the result";
  /**
   * Set for a regression learner that fits all targets in one model. Its datasets' targets are row-major, and
   * its model predicts each row's values followed by their sigmas.
   */
  readonly joint?: true;
  /**
   * A rough forecast of one cell's time on one core, and of its memory. It decides the order of cells, and
   * which workers may take them.
   */
  cost(shape: Shape, params: Params): { readonly seconds: number; readonly bytes: number };
  /** A plug-in throws if `engineVersion` is given and its source now has another version. */
  load(engineVersion?: string): Promise<Learner<Params>>;
}

/** Whether a learner can give a sigma: by itself, or from two more fits with its `quantile` parameter. */
export function givesSigma({ joint, params }: LearnerSpec): boolean {
  return joint ?? "quantile" in ((params as Partial<z.ZodObject>).shape ?? {});
}
