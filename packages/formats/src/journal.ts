import type { Experiment } from "@foldfarm/core";
import type { Annotation, AnnotationChange } from "./annotation.ts";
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
  /** The version of each engine that the workers had when the run was submitted. */
  readonly engines: Readonly<Record<string, string>>;
  /** The earlier runs that its members refer to, by id. The `experiment` of each is that run's lock. */
  readonly earlier?: Readonly<Record<string, RunSetup>>;
  /** Seconds of the budget that were gone before the run was submitted, in starting up and uploading. */
  readonly spentSeconds?: number;
  /** As it was when this setup was submitted. The run's record has it with any later changes. */
  readonly annotation?: Annotation;
  /** Set if this only writes other files for the finished run with that id. It is then not listed as a run. */
  readonly exportOf?: string;
}

/** A file or folder that an experiment names, with the hash of what it held. */
export interface InputFile {
  readonly path: string;
  readonly hash: Hash;
}

/** The part of the setup that a client sends. The scheduler adds the rest. */
export type ClientSetup = Pick<
  RunSetup,
  "experiment" | "uploads" | "spentSeconds" | "annotation" | "exportOf"
>;

export interface RunResult {
  readonly summary: Summary;
  /** The experiment with every choice resolved. */
  readonly lock: Experiment;
  readonly uploads: RunSetup["uploads"];
  /** A hash of the training rows. The members of two runs can be blended together if it is equal. */
  readonly rowsHash: Hash;
  readonly insights: Insights;
  /** Blobs by their paths in the run's folder. */
  readonly files: Readonly<Record<string, Hash>>;
}

/**
 * The name of the journal choice that records which members had finished when the budget ended. Retrying
 * failed members makes this choice again, adding to the earlier list.
 */
export const ROSTER_CHOICE = "roster";
export const EARLIER_ROSTER_CHOICE = "earlier roster";

export const COMMANDS = ["pause", "resume", "cancel", "retry"] as const;
export type Command = (typeof COMMANDS)[number];

/** The foreground process that owns a run. No scheduler service takes over a run that has one. */
export interface RunOwner {
  readonly host: string;
  readonly pid: number;
}

export type JournalEvent =
  /** The field is called `submission` because stored journals spell it so. */
  | { readonly type: "submit"; readonly submission: RunSetup; readonly attendant?: RunOwner }
  | { readonly type: Command }
  | { readonly type: "annotate"; readonly change: AnnotationChange }
  /** `attempt` distinguishes two separate failures from one failure that two schedulers both recorded. */
  | { readonly type: "failure"; readonly key: Hash; readonly attempt: string; readonly failure: Failure }
  /**
   * A decision that depended on the clock, recorded so that a replay repeats it. Only the first choice with
   * each name counts.
   */
  | { readonly type: "choice"; readonly name: string; readonly value: unknown }
  | { readonly type: "finish"; readonly result: RunResult }
  | { readonly type: "fail"; readonly failure: Failure };

export type JournalEntry = JournalEvent & { readonly at: number };

export const RUN_STATES = ["running", "paused", "finished", "failed", "cancelled"] as const;
export type RunState = (typeof RUN_STATES)[number];

export function isLive(state: RunState): boolean {
  return state === "running" || state === "paused";
}

/** The member, fold and seed that a job belongs to, where it has them. */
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
