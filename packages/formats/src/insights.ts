import type { Explanation } from "./explanation.ts";

/**
 * Bins of equal width, from `low` to `high`. Each series lists the share of its weight that is in each bin.
 */
export interface Histogram {
  readonly low: number;
  readonly high: number;
  readonly series: readonly (readonly number[])[];
}

/**
 * How well one class's probabilities match its observed frequency, in bins of equal width. Empty bins are
 * left out.
 */
export interface Calibration {
  readonly label: string;
  readonly bins: readonly { readonly predicted: number; readonly observed: number; readonly rows: number }[];
  /** The expected calibration error: the weighted mean distance of `observed` from `predicted`. */
  readonly error: number;
}

/** A residual is the actual value minus the predicted one. Several outputs are pooled. */
export interface Residuals {
  /** Values are log(1 + value), as the metric measures them. */
  readonly logScale: boolean;
  readonly sample: readonly { readonly predicted: number; readonly actual: number }[];
  /** The residuals' 10th, 50th and 90th percentiles, in equally full bins of the predicted value. */
  readonly bands: readonly {
    readonly predicted: number;
    readonly low: number;
    readonly median: number;
    readonly high: number;
  }[];
  /** The residuals, without the lowest and highest half percent. */
  readonly histogram: Histogram;
}

/** How a blend's intervals, or its sets of labels, fared on the out-of-fold rows. */
export interface IntervalInsights {
  /** The share of rows that they should cover. */
  readonly level: number;
  /** The rows, from the smallest size to the largest. A size is an interval's mean width, or a number of labels. */
  readonly bands: readonly { readonly size: number; readonly share: number; readonly coverage: number }[];
}

/** What the blend view shows besides the summary. Plain JSON, whose size does not grow with the rows. */
export interface Insights {
  /** For the positive class of two, or for the few commonest classes of more. Absent for regression. */
  readonly calibration?: readonly Calibration[];
  /**
   * If a threshold or cut points decide: a histogram of the value that they cut, with one series for each
   * true class.
   */
  readonly positions?: Histogram;
  readonly residuals?: Residuals;
  /** Absent for a run with very few rows, and in the results of release 0.1.0. */
  readonly intervals?: IntervalInsights;
  /** Absent if the blend has imports, needs an engine or is very slow, and in the results of release 0.1.0. */
  readonly explanation?: Explanation;
  /** The most important columns, largest share first. */
  readonly importance: readonly { readonly column: string; readonly share: number }[];
  /** The share of the blend's weight that belongs to members that report feature importances. */
  readonly importanceWeight: number;
  /** `scores[k]` is the member's score with k + 1 seeds. */
  readonly seedCurves: readonly { readonly name: string; readonly scores: readonly number[] }[];
  /**
   * How much worse the score is without each member. A positive gain means that the member helps, whatever
   * the metric.
   */
  readonly marginalGains: readonly { readonly name: string; readonly gain: number }[];
}
