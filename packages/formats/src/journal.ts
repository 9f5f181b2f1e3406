import type { Experiment } from "@foldfarm/core";
import type { Failure } from "./failure.ts";
import type { Hash } from "./hash.ts";
import type { Insights } from "./insights.ts";
import type { JobKind } from "./jobs.ts";
import type { Summary } from "./summary.ts";
import { upgradeExperiment, upgradeSubmission } from "./upgrade-experiment.ts";
import { upgradeSummary } from "./upgrade-summary.ts";

/** The largest file that a run takes. */
export const MOST_FILE_BYTES = 8 * 2 ** 30;

/** An experiment, with everything fixed that it depends on. */
export interface Submission {
  readonly experiment: Experiment;
  /** The blob of each file that the experiment names. */
  readonly uploads: readonly { readonly path: string; readonly blob: Hash }[];
  /** The engines that workers offered, and their versions. */
  readonly engines: Readonly<Record<string, string>>;
  /** The runs that its members name, each with its lock as its experiment. */
  readonly earlier?: Readonly<Record<string, Submission>>;
  /** Seconds of the budget that were gone before the run was submitted, in starting up and uploading. */
  readonly spentSeconds?: number;
}

/** What a client says of a run. */
export type Order = Pick<Submission, "experiment" | "uploads" | "spentSeconds">;

export interface RunResult {
  readonly summary: Summary;
  /** The experiment with every choice resolved. */
  readonly lock: Experiment;
  readonly uploads: Submission["uploads"];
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
  | { readonly type: "submit"; readonly submission: Submission; readonly attendant?: Attendant }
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

/** What a journal adds up to. */
export interface RunRecord {
  readonly id: string;
  readonly submission: Submission;
  attendant?: Attendant;
  readonly submittedAt: number;
  state: RunState;
  endedAt?: number;
  /** Milliseconds spent running, up to `changedAt`, when the state last changed. */
  ranMs: number;
  changedAt: number;
  /** Since the last retry, by job key, then by attempt. */
  readonly failures: Map<Hash, Map<string, Failure>>;
  readonly choices: Map<string, unknown>;
  retries: number;
  result?: RunResult;
  error?: Failure;
}

export function startRecord(id: string, entry: JournalEntry & { type: "submit" }): RunRecord {
  const { submission, attendant, at } = entry;
  return {
    id,
    submission: upgradeSubmission(submission),
    attendant,
    submittedAt: at,
    ranMs: 0,
    changedAt: at,
    state: "running",
    failures: new Map(),
    choices: new Map(),
    retries: 0,
  };
}

/** False for an event that another writer's has overtaken, such as finishing a cancelled run. */
export function canApply(record: RunRecord, event: JournalEvent): boolean {
  switch (event.type) {
    case "submit":
      return false;
    case "retry":
      return true;
    case "pause":
      return record.state === "running";
    case "resume":
      return record.state === "paused";
    case "choice":
      return isLive(record.state) && !record.choices.has(event.name);
    case "failure":
      return isLive(record.state) && !record.failures.get(event.key)?.has(event.attempt);
    default:
      return isLive(record.state);
  }
}

const STATE_AFTER: Partial<Record<JournalEvent["type"], RunState>> = {
  pause: "paused",
  resume: "running",
  retry: "running",
  cancel: "cancelled",
  finish: "finished",
  fail: "failed",
};

export function applyEntry(record: RunRecord, entry: JournalEntry): void {
  // Its command left when it ended.
  if (!isLive(record.state)) record.attendant = undefined;
  if (entry.type in STATE_AFTER) {
    record.ranMs += record.state === "running" ? entry.at - record.changedAt : 0;
    record.changedAt = entry.at;
  }
  record.state = STATE_AFTER[entry.type] ?? record.state;
  record.endedAt = isLive(record.state) ? undefined : entry.at;
  if (entry.type === "failure") {
    const attempts = record.failures.get(entry.key) ?? new Map<string, Failure>();
    record.failures.set(entry.key, attempts.set(entry.attempt, entry.failure));
  } else if (entry.type === "choice") {
    record.choices.set(entry.name, entry.value);
  } else if (entry.type === "retry") {
    record.retries++;
    const roster = record.choices.get(ROSTER_CHOICE);
    if (roster && record.failures.size > 0)
      record.choices.set(EARLIER_ROSTER_CHOICE, roster).delete(ROSTER_CHOICE);
    record.failures.clear();
    record.error = record.result = undefined;
  } else if (entry.type === "finish") {
    const { lock, summary } = entry.result;
    record.result = { ...entry.result, lock: upgradeExperiment(lock), summary: upgradeSummary(summary) };
  } else if (entry.type === "fail") {
    record.error = entry.failure;
  }
}

/** How much of its budget a run has used. */
export function activeSeconds({ submission, state, ranMs, changedAt }: RunRecord): number {
  return (submission.spentSeconds ?? 0) + (ranMs + (state === "running" ? Date.now() - changedAt : 0)) / 1000;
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
  readonly kind: JobKind;
}
