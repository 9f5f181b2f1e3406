import {
  type Annotation,
  changeAnnotation,
  type RunOwner,
  EARLIER_ROSTER_CHOICE,
  type Failure,
  type Hash,
  isLive,
  type JournalEntry,
  type JournalEvent,
  ROSTER_CHOICE,
  type RunResult,
  type RunState,
  type RunSetup,
} from "@foldfarm/formats";
import { upgradeExperiment, upgradeSetup } from "./migrations/upgrade-experiment.ts";
import { upgradeSummary } from "./migrations/upgrade-summary.ts";

/** What a journal adds up to. */
export interface RunRecord {
  readonly id: string;
  readonly setup: RunSetup;
  annotation: Annotation;
  attendant?: RunOwner;
  readonly submittedAt: number;
  state: RunState;
  endedAt?: number;
  /** Milliseconds spent running, up to `changedAt`, when the state last changed. */
  ranMs: number;
  changedAt: number;
  /** Since the last retry, by job key, then by attempt. */
  failures: Map<Hash, Map<string, Failure>>;
  readonly choices: Map<string, unknown>;
  retries: number;
  /** The latest result. It stays during a retry, until a new one replaces it. */
  result?: RunResult;
  /** The failures that `result` was reached with. */
  resultFailures?: RunRecord["failures"];
  error?: Failure;
  /** Set if the latest retry ended without a result, so that the run went back to the one that it had. */
  undoneRetry?: { readonly failure?: Failure };
}

export function startRecord(id: string, entry: JournalEntry & { type: "submit" }): RunRecord {
  const { submission: setup, attendant, at } = entry;
  return {
    id,
    setup: upgradeSetup(setup),
    annotation: changeAnnotation({}, setup.annotation ?? {}),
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
    case "annotate":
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
  if (entry.type === "annotate") {
    record.annotation = changeAnnotation(record.annotation, entry.change);
    return;
  }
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
    record.failures = new Map();
    record.error = record.undoneRetry = undefined;
  } else if (entry.type === "finish") {
    const { lock, summary } = entry.result;
    record.result = { ...entry.result, lock: upgradeExperiment(lock), summary: upgradeSummary(summary) };
    record.resultFailures = record.failures;
  } else if (record.resultFailures && (entry.type === "cancel" || entry.type === "fail")) {
    record.state = "finished";
    record.failures = record.resultFailures;
    record.undoneRetry = { failure: entry.type === "fail" ? entry.failure : undefined };
  } else if (entry.type === "fail") {
    record.error = entry.failure;
  }
}

/** How long a run has been running, without its pauses or the wait before a retry. */
export function runningSeconds({ state, ranMs, changedAt }: RunRecord): number {
  return Math.max(ranMs + (state === "running" ? Date.now() - changedAt : 0), 0) / 1000;
}

/** How much of its budget a run has used. */
export function activeSeconds(record: RunRecord): number {
  return (record.setup.spentSeconds ?? 0) + runningSeconds(record);
}
