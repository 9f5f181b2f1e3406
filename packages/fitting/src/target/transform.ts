import type { Table, Target } from "@foldfarm/core";
import type { Training } from "@foldfarm/formats";
import type { Examples } from "../datasets.ts";

/** Predicted values in row-major order, with a sigma for each if the model gives one. */
export interface Estimates {
  readonly values: Float64Array;
  readonly sigma?: Float64Array;
}

/** A fitted transform, applied to one table of rows. */
export interface TargetMapping {
  /** The rows with further columns, if the transform adds features. */
  readonly features?: Table;
  /** Changes the rows' target into what the learner should learn. */
  toLearner(target: Target): Target;
  /** Changes the learner's predictions for the rows back into the target's terms. */
  fromLearner(learnt: Estimates): Estimates;
}

/** A fold's training rows, after the earlier transforms in the list have changed them. */
export interface TransformedRows extends Examples {
  /** The target before any transform. */
  readonly original: Target;
}

/**
 * A change to the target that is made before a learner trains, and undone on its predictions.
 *
 * `Saved` is the transform's own fields in a model's `scale`, which all transforms share. They must be plain data,
 * and optional, because models that were saved without the transform lack them.
 */
export interface TargetTransform<
  Saved extends object = object,
  Setting extends keyof Training = keyof Training,
> {
  /** The fields of `Training` that `fit` reads. Members that agree on all of them share the transformed rows. */
  readonly settings: readonly Setting[];
  /**
   * Learns from the training rows. Returns undefined if the member does not use this transform. `earlier` is what
   * the earlier transforms saved. Return a `mapping` only if training rows must be treated differently from new rows.
   */
  fit(
    settings: Pick<Training, Setting>,
    rows: TransformedRows,
    earlier: Saved,
  ): { saved: Saved; mapping?: TargetMapping } | undefined;
  /** Returns undefined if the model was fitted without this transform. */
  apply(saved: Saved, rows: Table): TargetMapping | undefined;
}
