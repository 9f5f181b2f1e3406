/** Bins of one width, from `low` to `high`. Each series holds its shares of weight, bin by bin. */
export interface Histogram {
  readonly low: number;
  readonly high: number;
  readonly series: readonly (readonly number[])[];
}

/** One class against the rest, in equal steps of probability. Empty steps are left out. */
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
  /** The residuals' 10th, 50th and 90th percentiles, in equally full steps of the prediction. */
  readonly bands: readonly {
    readonly predicted: number;
    readonly low: number;
    readonly median: number;
    readonly high: number;
  }[];
  /** Without the outermost half percent on either side. */
  readonly histogram: Histogram;
}

/** What the blend view shows besides the summary. Plain JSON, whose size does not grow with the rows. */
export interface Insights {
  /** The positive class, or the commonest few of several. Absent for regression. */
  readonly calibration?: readonly Calibration[];
  /** For a threshold or cut points: what they cut, with one series for each true class. */
  readonly positions?: Histogram;
  readonly residuals?: Residuals;
  /** The leading columns, largest share first. */
  readonly importance: readonly { readonly column: string; readonly share: number }[];
  /** The share of the blend's weight that is on members that report an importance. */
  readonly importanceWeight: number;
  /** `scores[k]` is the member's score with k + 1 seeds. */
  readonly seedCurves: readonly { readonly name: string; readonly scores: readonly number[] }[];
  /** What the score loses without each member. Positive is better, whatever the metric. */
  readonly marginalGains: readonly { readonly name: string; readonly gain: number }[];
}
