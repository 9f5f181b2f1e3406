import type { Experiment } from "@foldfarm/core";
import type { Failure } from "./failure.ts";
import type { Hash } from "./hash.ts";
import type { Insights } from "./insights.ts";
import type { Summary } from "./summary.ts";

/** The largest file that a run takes. */
export const MOST_FILE_BYTES = 8 * 2 ** 30;

/** All the inputs of a run: its experiment, and the files, engines and earlier runs that the experiment depends on. */
export interface RunSetup {
  readonly experiment: Experiment;
  /** The blob of each file that the experiment names. */
  readonly uploads: readonly { readonly path: string; readonly blob: Hash }[];
  /** The engines that workers offered, and their versions. */
  readonly engines: Readonly<Record<string, string>>;
  /** The runs that its members name, each with its lock as its experiment. */
  readonly earlier?: Readonly<Record<string, RunSetup>>;
  /** Seconds of the budget that were gone before the run was submitted, in starting up and uploading. */
  readonly spentSeconds?: number;
}

/** The part of the setup that a client sends. The scheduler adds the rest. */
export type ClientSetup = Pick<RunSetup, "experiment" | "uploads" | "spentSeconds">;

export interface RunResult {
  readonly summary: Summary;
  /** The experiment with every choice resolved. */
  readonly lock: Experiment;
  readonly uploads: RunSetup["uploads"];
  /** Equal for runs whose members can be blended together. */
  readonly rowsHash: Hash;
  readonly insights: Insights;
  /** Blobs by their paths in the run's folder. */
  readonly files: Readonly<Record<string, Hash>>;
}

/** The choice of the members that a budget ended with. Retrying failed members opens it again, to add to the earlier one. */
export const ROSTER_CHOICE = "roster";
export const EARLIER_ROSTER_CHOICE = "earlier roster";

export const COMMANDS = ["pause", "resume", "cancel", "retry"] as const;
export type Command = (typeof COMMANDS)[number];

/** The foreground command that a run belongs to. No service takes such a run over. */
export interface Attendant {
  readonly host: string;
  readonly pid: number;
}

export type JournalEvent =
  /** The field is called `submission` because stored journals spell it so. */
  | { readonly type: "submit"; readonly submission: RunSetup; readonly attendant?: Attendant }
  | { readonly type: Command }
  /** `attempt` tells apart two failures from one that two schedulers heard of. */
  | { readonly type: "failure"; readonly key: Hash; readonly attempt: string; readonly failure: Failure }
  /** A choice that a plan made by the clock. The first of each name stands. */
  | { readonly type: "choice"; readonly name: string; readonly value: unknown }
  | { readonly type: "finish"; readonly result: RunResult }
  | { readonly type: "fail"; readonly failure: Failure };

export type JournalEntry = JournalEvent & { readonly at: number };

export const RUN_STATES = ["running", "paused", "finished", "failed", "cancelled"] as const;
export type RunState = (typeof RUN_STATES)[number];

export function isLive(state: RunState): boolean {
  return state === "running" || state === "paused";
}

/** Where a job stands in its run. */
export interface Place {
  readonly member?: string;
  readonly fold?: number;
  readonly seed?: number;
}

/** A job that a run uses. Garbage collection keeps its shard for as long as the run is kept. */
export interface PinnedJob extends Place {
  readonly key: Hash;
  readonly kind: string;
}
