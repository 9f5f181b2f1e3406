import type { Task } from "@foldfarm/core";
import type { BlendResult, Decision, MemberResult } from "@foldfarm/ensemble";
import type { Engine } from "./jobs.ts";

export interface CellCounts {
  readonly trained: number;
  readonly reused: number;
  readonly failed: number;
}

export interface MemberSummary extends MemberResult {
  readonly learner: string;
  readonly engine: Engine;
  readonly seeds: number;
  /** CPU time of its cells, whenever they were trained. */
  readonly seconds: number;
}

/** The content of `summary.json`. */
export interface Summary extends Omit<BlendResult, "blend" | "members"> {
  readonly run: string;
  readonly task: Task;
  readonly metric: string;
  readonly combiner: string;
  readonly decision: Decision;
  readonly members: readonly MemberSummary[];
  /** Members that are not in the blend because a job of theirs failed. */
  readonly failedMembers: readonly { readonly name: string; readonly error: string }[];
  readonly notes: string[];
  readonly cells: CellCounts;
  readonly seconds: number;
}
