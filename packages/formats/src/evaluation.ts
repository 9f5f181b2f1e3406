import type { Finding } from "@foldfarm/core";
import type { Calibration, Histogram, Residuals } from "./insights.ts";

/** The rows that have one value of a column, or a value in one range. */
export interface Segment {
  readonly label: string;
  readonly rows: number;
  /** Null where these rows leave the metric undefined. */
  readonly score: number | null;
  readonly standardError: number | null;
  /** Whether its score is worse than that of all rows, by more than chance would explain. */
  readonly isWorse: boolean;
  /** With two classes or one regression target: the mean prediction, and the mean of what really happened. */
  readonly predicted?: number;
  readonly actual?: number;
}

export interface ColumnDrift {
  readonly name: string;
  /**
   * From 0 to 1: how far its values, or its share of missing values, have moved. It is 0 if chance could explain
   * the move, and null if the model has no summary of this column's training values.
   */
  readonly drift: number | null;
  /** Its share of all that the predictions depend on. */
  readonly importance: number;
  /** `drift` × `importance`. */
  readonly weighted: number | null;
  /** A level that training never saw counts as missing. */
  readonly missingShare?: number;
  readonly trainingMissingShare?: number;
}

export interface Drift {
  /** The columns' drift, averaged by their importance. Null if no column could be measured. */
  readonly weighted: number | null;
  /** Largest `weighted` first. */
  readonly columns: readonly ColumnDrift[];
  /** The class or target whose predictions moved most. The histogram has the OOF predictions, then the new ones. */
  readonly predictions: { readonly output: string; readonly drift: number; readonly histogram: Histogram };
}

/** What `foldfarm evaluate` finds. Plain JSON, whose size does not grow with the rows. */
export interface Evaluation {
  /** The name of the file that was evaluated. */
  readonly file: string;
  readonly rows: number;
  readonly labelledRows: number;
  readonly metric: string;
  readonly higherIsBetter: boolean;
  /** The score on the labelled rows. Null if there are none, or if they leave the metric undefined. */
  readonly score: number | null;
  readonly standardError: number | null;
  /** The run's cross-fitted score. */
  readonly claimed: number;
  readonly claimedStandardError: number | null;
  /** `held` means that chance could explain the gap between the two. `unclear` means that the score has no error to judge by. */
  readonly outcome: "held" | "worse" | "better" | "unclear" | "unscored";
  /** The outcome and the drift, in words. */
  readonly verdict: string;
  readonly calibration?: readonly Calibration[];
  /** Set if the blend gives ranks, which are not meant to be calibrated. */
  readonly givesRanks?: boolean;
  readonly residuals?: Residuals;
  /** The columns that were asked for, then the most important ones. */
  readonly segments: readonly {
    readonly column: string;
    /** Whether the user asked for this column. */
    readonly isNamed: boolean;
    readonly groups: readonly Segment[];
  }[];
  readonly drift: Drift;
  readonly findings: readonly Finding[];
}
