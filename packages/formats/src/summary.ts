import type { Experiment, Finding, Task } from "@foldfarm/core";
import type { BlendResult, Decision, MemberResult, PairedDifference, ScoreOnRows } from "@foldfarm/ensemble";
import type { EntityScores } from "./fold-choice.ts";
import type { Engine, Settings } from "./training.ts";

export interface CellCounts {
  readonly trained: number;
  readonly reused: number;
  readonly failed: number;
}

export interface MemberSummary extends MemberResult {
  /** `import` for an import. */
  readonly learner: string;
  readonly engine?: Engine;
  readonly seeds: number;
  /** The CPU time of its cells, including cells reused from earlier runs. */
  readonly seconds: number;
  /** Its score on the hold-out rows, using a decision rule fitted for this member alone. */
  readonly holdout?: number;
  /** Why its score may be too good, such as a likely leak that it learnt from. */
  readonly findings?: readonly Finding[];
  /** With forward selection: the columns that each fold chose, in order. */
  readonly selected?: readonly (readonly string[])[];
}

export interface Trial {
  /** The name of the member that this trial became. */
  readonly name: string;
  /** The values of the swept parameters. */
  readonly params: Settings;
  readonly state: "finished" | "pruned" | "failed";
  /** Its sweep's `lossName` says which loss this is. For a pruned trial it is estimated from the folds that ran. */
  readonly loss?: number;
  /** How much blending this trial with the best earlier one lowers that one's loss, as a share of it. */
  readonly gain?: number;
  readonly seconds: number;
}

export interface SweepSummary {
  readonly name: string;
  readonly learner: string;
  /** The loss that its trials are compared by. It follows from the metric. */
  readonly lossName: string;
  /** In the order proposed. */
  readonly trials: readonly Trial[];
}

/** What a member's features did to its score, against a member that is the same without them. */
export interface FeatureIdea extends Pick<PairedDifference, "difference" | "interval"> {
  readonly member: string;
  readonly baseline: string;
  readonly outcome: "helped" | "hurt" | "unclear";
}

/** The content of `summary.json`. */
export interface Summary extends Omit<BlendResult, "blend" | "members"> {
  readonly run: string;
  readonly task: Task;
  /** With two classes, the one that probabilities, the threshold and metrics such as `f1` refer to. */
  readonly positive?: string;
  readonly metric: string;
  readonly higherIsBetter: boolean;
  /** The final blend's score on the hold-out rows. */
  readonly holdout?: ScoreOnRows;
  /**
   * Present if the score depends on whether an entity, such as a customer, was seen in training, and no test
   * file shows which will be the case.
   */
  readonly entity?: EntityScores;
  /** The standard deviation of the score over other seeds. Present if a member of the blend has several. */
  readonly seedNoise?: number;
  /** The budget that the run was given. Its lock has none. */
  readonly budget?: Experiment["budget"];
  /** The plug-ins and engines that it used besides its members' own: its metric's, and its sentence model. */
  readonly engines?: readonly Engine[];
  readonly combiner: string;
  readonly decision: Decision;
  readonly members: readonly MemberSummary[];
  /** Present if some of the user's members differ only in their features. */
  readonly ideas?: readonly FeatureIdea[];
  readonly sweeps: readonly SweepSummary[];
  /** Members that are not in the blend because a job of theirs failed. */
  readonly failedMembers: readonly { readonly name: string; readonly error: string }[];
  /** Most urgent first. */
  readonly findings: readonly Finding[];
  /** Everything that the run told its user, findings included, as sentences. */
  readonly notes: string[];
  readonly cells: CellCounts;
  readonly seconds: number;
}
