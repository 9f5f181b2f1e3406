import type { Target, Task } from "../task.ts";
import type { Confusion } from "./confusion.ts";
import type { Loss } from "./loss.ts";

/** What an error is divided by: the size of the true value, or the mean size of that and the prediction. */
export type RelativeTo = "truth" | "both";

interface MetricTraits {
  readonly name: string;
  readonly higherIsBetter: boolean;
  readonly suits: readonly Task["kind"][];
  /** If absent, each learner keeps its usual loss, which is squared error in regression. */
  readonly loss?: Loss;
  /** Set if each error counts as a share of the value, and not in the target's units. */
  readonly relativeTo?: RelativeTo;
  /** Set if the score changes when the other of two classes is called positive. */
  readonly dependsOnPositive?: true;
  /** Why a target of a suitable kind still cannot be scored, with the remedy. */
  objection?(target: Target): string | undefined;
  /**
   * For a metric that depends on the training target: returns a copy that uses `training` as its reference,
   * whichever rows it scores.
   */
  anchor?(training: Target): Metric;
}

/** A metric that scores one predicted class for each row. */
export interface LabelMetric extends MetricTraits {
  readonly needs: "label";
  /**
   * Set if every class counts equally however rare it is. The best class multipliers are then near 1 / prior.
   */
  readonly balanced?: boolean;
  /**
   * Set if a mistake costs more the further it is from the true class. Classes are then decided by cut
   * points.
   */
  readonly ordinal?: boolean;
  /**
   * The metric to fit the decision rule to, if a useless rule would maximise this one. For example, calling
   * every row positive maximises recall.
   */
  readonly decidedBy?: LabelMetric;
  ofConfusion(confusion: Confusion): number;
}

/** The weight of each class at each distinct score, highest score first. */
export interface ScoreCounts {
  readonly positives: Float64Array;
  readonly negatives: Float64Array;
}

/** A metric for two classes that scores only how the positive class's probability orders the rows. */
export interface ScoreMetric extends MetricTraits {
  readonly needs: "score";
  ofCounts(counts: ScoreCounts): number;
}

/**
 * A metric that scores row-major class probabilities, the ranking of classes that they give, or regression
 * values.
 */
export interface ValuesMetric extends MetricTraits {
  readonly needs: "ranking" | "probability" | "value";
  /** With `ranking`: how many labels a row lists. */
  readonly listed?: number;
  /** Set if predictions that minimise log loss or squared error are also the best for this metric. */
  readonly smooth?: boolean;
  /** Errors are measured between the logarithms of 1 + each value. */
  readonly logScale?: boolean;
  ofValues(values: Float64Array, target: Target): number;
}

/** Scores regression values that each come with a standard deviation. */
export interface DistributionMetric extends Omit<ValuesMetric, "needs" | "ofValues"> {
  readonly needs: "distribution";
  /** If the score is clipped to a range, the name of the same metric without clipping. */
  readonly unclipped?: string;
  ofDistribution(means: Float64Array, sigma: Float64Array, target: Target): number;
}

/** Every metric honours sample weights, and gives NaN where the rows leave it undefined. */
export type Metric = LabelMetric | ScoreMetric | ValuesMetric | DistributionMetric;

export const classKinds = ["binary", "multiclass", "ordinal"] as const;
