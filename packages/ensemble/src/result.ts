import type { CombinerName, RowIndices, Target } from "@foldfarm/core";
import type { Blend } from "./blend.ts";
import type { CoveragePoint } from "./rules/review.ts";

/** Null where the rows leave a score undefined, as for an AUC with one class. */
export type Score = number | null;

export interface Scorecard {
  /** One for each of the run's folds. */
  readonly foldScores: Score[];
  /** The task's metric and the other usual ones, by name, on the same cross-fitted answers. */
  readonly metrics: Record<string, Score>;
  /**
   * If there are sigmas: the share of true values within one and two sigmas of the prediction. Normal errors
   * give 0.683 and 0.954.
   */
  readonly intervals?: { readonly oneSigma: number; readonly twoSigma: number };
}

export interface MemberResult extends Scorecard {
  readonly name: string;
  /**
   * Its cross-fitted score on the same rows as the blend's, with a decision rule fitted for this member
   * alone.
   */
  readonly score: number;
  /**
   * Its score without a decision rule, from the likeliest class or the unchanged predictions. If that is
   * undefined, it equals `score`.
   */
  readonly rawScore: number;
  /** 0 if unused. A stack's weights can be negative, and need not sum to 1. */
  readonly weight: number;
  /** If it was pruned, the better member that it was too similar to. */
  readonly prunedBy?: string;
}

/** Lists are in class order, and everything is cross-fitted and weighted. */
export interface ClassResults {
  readonly trainingShares: number[];
  readonly predictedShares: number[];
  /** `confusion[true][predicted]`. */
  readonly confusion: number[][];
  /** Accuracy against coverage. */
  readonly coverage: CoveragePoint[];
  /** With a confidence threshold: the share of rows not sent to review, and their accuracy. */
  readonly review?: { readonly coverage: number; readonly accuracy: Score };
}

/** The cross-fitted scores without and with an optional step. */
export interface StepResult {
  readonly name: string;
  readonly before: number;
  readonly after: number;
  readonly kept: boolean;
}

/** A score on rows that had no part in the fit. */
export interface ScoreOnRows {
  readonly score: number;
  /** Absent in the results of release 0.1.0. */
  readonly standardError?: Score;
  readonly rows: number;
}

/** The rows behind a cross-fitted score, with all that is needed besides the OOF predictions to compute it again. */
export interface ScoredRows extends Pick<Target, "weights" | "groups" | "times"> {
  /** Their places in the table. The weights, groups, times and labels are in this order. */
  readonly rows: RowIndices;
  /** With classes: each row's class, decided by a rule that was fitted without that row. */
  readonly labels?: Int32Array;
  /** If the table has no id column: a hash of the cells of each of its rows, scored or not. */
  readonly rowHashes?: Float64Array;
}

/** Plain JSON. */
export interface BlendResult extends Scorecard {
  /** Fitted on all scored rows. */
  readonly blend: Blend;
  readonly score: {
    /** The headline score. Each row is scored by a blend whose every choice was made without that row. */
    readonly crossFitted: number;
    /** The score of `blend` on the rows that it was fitted on. */
    readonly inSample: number;
    /** The best of the members' scores. */
    readonly bestSingle: number;
    /** The score on new rows should be within 1.96 standard errors of `crossFitted` 95% of the time. */
    readonly standardError: Score;
    /** How many rows are behind each of these scores. */
    readonly rows: number;
  };
  readonly steps?: StepResult[];
  /** In the order given. */
  readonly members: MemberResult[];
  /** The correlation between each pair of members, in the order of `members`. */
  readonly correlation: number[][];
  /** The share of rows on which two members' likeliest classes differ. Absent for regression. */
  readonly disagreement?: number[][];
  /**
   * The contestants, simplest first. The winner's score is optimistic because it was picked as the best.
   * `crossFitted` is not.
   */
  readonly contest: {
    readonly combiner: CombinerName;
    readonly pruned: boolean;
    readonly score: Score;
    readonly chosen: boolean;
  }[];
  /** Absent for regression. */
  readonly classes?: ClassResults;
}
