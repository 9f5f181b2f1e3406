import type { Target, Task } from "../task.ts";
import type { Confusion } from "./confusion.ts";

/**
 * What members should minimise to do well by a metric. With `absolute` they predict medians. With `log` they
 * predict true probabilities, so nothing may smooth the labels.
 */
export type Loss = "absolute" | "log";

/** What an error is divided by: the size of the true value, or the mean size of that and the prediction. */
export type RelativeTo = "truth" | "both";

interface MetricTraits {
  readonly name: string;
  readonly higherIsBetter: boolean;
  readonly suits: readonly Task["kind"][];
  /** Left out, each learner keeps its usual loss, which is squared error in regression. */
  readonly loss?: Loss;
  /** Set if each error counts as a share of the value, and not in the target's units. */
  readonly relativeTo?: RelativeTo;
  /** Set if the score changes when the other of two classes is called positive. */
  readonly dependsOnPositive?: true;
  /** Why a target of a suitable kind still cannot be scored, with the remedy. */
  objection?(target: Target): string | undefined;
  /** For a metric that depends on the training target: itself, fixed to that target for any rows it scores. */
  anchor?(training: Target): Metric;
}

/** Scores one decided class a row. */
export interface LabelMetric extends MetricTraits {
  readonly needs: "label";
  /** Every class counts alike however rare it is, so the best multipliers are near 1 / prior. */
  readonly balanced?: boolean;
  /** A miss costs more the further it is from the true class, so cut points decide. */
  readonly ordinal?: boolean;
  /** For a metric that a useless decision rule would maximise: the metric that the rule is fitted to instead. */
  readonly decidedBy?: LabelMetric;
  ofConfusion(confusion: Confusion): number;
}

/** The weight of each class at each distinct score, highest score first. */
export interface ScoreCounts {
  readonly positives: Float64Array;
  readonly negatives: Float64Array;
}

/** Scores the order in which the second of two classes' probabilities puts the rows. */
export interface ScoreMetric extends MetricTraits {
  readonly needs: "score";
  ofCounts(counts: ScoreCounts): number;
}

/** Scores row-major class probabilities, the classes ranked by them, or regression values. */
export interface ValuesMetric extends MetricTraits {
  readonly needs: "ranking" | "probability" | "value";
  /** With `ranking`: how many labels a row lists. */
  readonly listed?: number;
  /** Whatever minimises log loss or squared error is best for this metric too. */
  readonly smooth?: boolean;
  /** Errors are measured between the logarithms of 1 + each value. */
  readonly logScale?: boolean;
  ofValues(values: Float64Array, target: Target): number;
}

/** Scores regression values that each come with a standard deviation. */
export interface DistributionMetric extends Omit<ValuesMetric, "needs" | "ofValues"> {
  readonly needs: "distribution";
  /** If its score is clipped: the name of the metric that is not. */
  readonly unclipped?: string;
  ofDistribution(means: Float64Array, sigma: Float64Array, target: Target): number;
}

/** Every metric honours sample weights, and gives NaN where the rows leave it undefined. */
export type Metric = LabelMetric | ScoreMetric | ValuesMetric | DistributionMetric;

export const classKinds = ["binary", "multiclass", "ordinal"] as const;
