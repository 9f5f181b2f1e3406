import type { Finding } from "@foldfarm/core";
import type { Contract, Job, LiveScores, Place, Shard } from "@foldfarm/formats";
import type { TableSize } from "@foldfarm/jobs";

/** What a plan knows about a job that helps to schedule it. None of it changes the job's result. */
export interface Scheduling {
  readonly place?: Place;
  /** Lower goes first. The default is 0, which suits short jobs that other work waits for. */
  readonly priority?: number;
  /** The table's size, from which a training job's time and memory are forecast. */
  readonly size?: TableSize;
  /** The threads that a job which trains asks for. Each takes a slot. */
  readonly threads?: number;
}

/**
 * A plan's only way to get work done or to reach the user. A plan is an ordinary async function of the shards that it is given, and
 * may be started again at any time: what is already stored is handed back without work.
 */
export interface Farm {
  /** Rejects with a `JobError` once the job has failed for good. */
  need<Own extends Contract>(job: Job<Own>, scheduling?: Scheduling): Promise<Shard<Own>>;
  /** Stops the member's unfinished jobs. Their promises never settle. */
  abandon(member: string, why: "failed" | "dropped"): void;
  /** Tells the user. Saying the same again is harmless. */
  note(text: string): void;
  /** Tells the user of something that they may need to act on. Reporting the same again is harmless. */
  report(finding: Finding): void;
  /** If a farm has this, the plan also scores its members as they finish. That takes jobs, but changes no result. */
  readonly audience?: { show(scores: LiveScores): void; isWatching(): boolean };
  /** Only a budget may use the clock. Any other result must be the same on every farm. */
  readonly clock: Clock;
}

export interface Clock {
  /** The seconds since the user's command began, without the time that the run was paused. */
  seconds(): number;
  sleep(seconds: number): Promise<void>;
  /** How many cells can train at once just now. */
  slots(): number;
  /** Writes a choice to the journal and gives it back. If the run has made this choice before, it gives that value. */
  choose<Value>(name: string, value: Value): Promise<Value>;
  chosen<Value>(name: string): Value | undefined;
}
