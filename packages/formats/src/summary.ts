import type { Finding, Task } from "@foldfarm/core";
import type { BlendResult, Decision, MemberResult, ScoreOnRows } from "@foldfarm/ensemble";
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
  /** CPU time of its cells, whenever they were trained. */
  readonly seconds: number;
  /** Its score on the sealed rows, with a decision rule of its own. */
  readonly holdout?: number;
  /** Why its score may be too good, such as a likely leak that it learnt from. */
  readonly findings?: readonly Finding[];
  /** With forward selection: the columns that each fold chose, in order. */
  readonly selected?: readonly (readonly string[])[];
}

export interface Trial {
  /** The member that it became. */
  readonly name: string;
  /** The swept ones. */
  readonly params: Settings;
  readonly state: "finished" | "pruned" | "failed";
  /** Log loss or mean squared error. A pruned trial's is an estimate, from the folds that it ran. */
  readonly loss?: number;
  /** The share of the best earlier trial's loss that blending this one in removes. */
  readonly gain?: number;
  readonly seconds: number;
}

export interface SweepSummary {
  readonly name: string;
  readonly learner: string;
  /** In the order proposed. */
  readonly trials: readonly Trial[];
}

/** The content of `summary.json`. */
export interface Summary extends Omit<BlendResult, "blend" | "members"> {
  readonly run: string;
  readonly task: Task;
  /** Of two classes, the one that probabilities, the threshold and metrics such as `f1` speak of. */
  readonly positive?: string;
  readonly metric: string;
  readonly higherIsBetter: boolean;
  /** The final blend's score on the sealed rows. */
  readonly holdout?: ScoreOnRows;
  /** Where a repeated entity matters, and no test file says whether new rows will belong to known ones. */
  readonly entity?: EntityScores;
  readonly combiner: string;
  readonly decision: Decision;
  readonly members: readonly MemberSummary[];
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
