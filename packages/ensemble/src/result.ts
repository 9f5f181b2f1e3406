import type { CombinerName } from "@foldfarm/core";
import type { Blend } from "./blend.ts";
import type { CoveragePoint } from "./rules/review.ts";

/** Null where the rows leave a score undefined, as for an AUC with one class. */
export type Score = number | null;

export interface Scorecard {
  /** One for each of the run's folds. */
  readonly foldScores: Score[];
  /** The task's metric and the other usual ones, by name, on the same cross-fitted answers. */
  readonly metrics: Record<string, Score>;
  /** With a sigma: the share of values within one and two of it. Normal errors give 0.683 and 0.954. */
  readonly intervals?: { readonly oneSigma: number; readonly twoSigma: number };
}

export interface MemberResult extends Scorecard {
  readonly name: string;
  /** Cross-fitted with a decision rule of its own, on the rows of the blend's score. */
  readonly score: number;
  /** With no rule: the likeliest class, or the predictions as they are. `score` if that is undefined. */
  readonly rawScore: number;
  /** 0 if unused. A stack's weights can be negative, and need not sum to 1. */
  readonly weight: number;
  /** The better member that this one was dropped for resembling. */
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

/** Plain JSON. */
export interface BlendResult extends Scorecard {
  /** Fitted on all scored rows. */
  readonly blend: Blend;
  readonly score: {
    /** Every choice was made without the rows that score it. */
    readonly crossFitted: number;
    /** `blend` on the rows that it was fitted on. */
    readonly inSample: number;
    /** The best of the members' scores. */
    readonly bestSingle: number;
    /** The score on new rows should lie within 1.96 of these of `crossFitted` 95% of the time. */
    readonly standardError: Score;
    /** How many rows are behind each of these scores. */
    readonly rows: number;
  };
  readonly steps?: StepResult[];
  /** In the order given. */
  readonly members: MemberResult[];
  /** Members × members, in that order. */
  readonly correlation: number[][];
  /** The share of rows on which two members' likeliest classes differ. Absent for regression. */
  readonly disagreement?: number[][];
  /** Simplest first. The winner's score is flattered by having won, which `crossFitted` is not. */
  readonly contest: {
    readonly combiner: CombinerName;
    readonly pruned: boolean;
    readonly score: Score;
    readonly chosen: boolean;
  }[];
  /** Absent for regression. */
  readonly classes?: ClassResults;
}
