import {
  BUILT_IN_ENGINE,
  type Failure,
  type Hash,
  type Job,
  JobError,
  jobKey,
  type Pin,
  type Shard,
} from "@foldfarm/formats";
import type { Demand } from "@foldfarm/plan";
import type { Outcome } from "@foldfarm/queue";
import type { Journal } from "@foldfarm/store";
import pMap from "p-map";
import type { Owner } from "./backlog.ts";
import type { RunContext } from "./context.ts";
import { absentEngine } from "./engines.ts";
import { Need } from "./need.ts";
import { Progress } from "./progress.ts";
import { backOffMs, finalFailure } from "./retry-policy.ts";

export interface NeedsOwner extends Owner {
  readonly journal: Journal;
  /** Calls until the store lets it succeed, or the run is closed. */
  persist<Value>(call: () => Promise<Value>): Promise<Value>;
  onFailure(failure: Failure): void;
  onError(error: unknown): void;
}

const LOOKUP_BATCH = 1000;
const PARALLEL_LOOKUPS = 32;
const GIGABYTE = 2 ** 30;

/** Gets one run the shards that its plan asks for: from the store if they are there, else from workers. */
export class Needs {
  progress: Progress;
  /** Asked for since the last flush. */
  unpinned: Pin[] = [];
  private readonly byMember = new Map<string | undefined, Map<Hash, Need>>();
  private readonly unchecked: Need[] = [];
  private isLookingUp = false;
  private sequence = 0;

  constructor(
    private readonly owner: NeedsOwner,
    private readonly context: RunContext,
  ) {
    this.progress = new Progress(owner.journal.record.id);
  }

  *[Symbol.iterator](): IterableIterator<Need> {
    for (const needs of this.byMember.values()) yield* needs.values();
  }

  /** Asking again gives the same promise, so a plan can be run again from its start at any time. */
  get(job: Job, demand: Demand): Promise<Shard> {
    const key = jobKey(job);
    const member = demand.place?.member;
    const needs = this.byMember.get(member) ?? new Map<Hash, Need>();
    const known = needs.get(key);
    if (known) return known.promise;
    const need = new Need(key, job, demand);
    this.byMember.set(member, needs.set(key, need));
    this.progress.opened(need);
    this.unpinned.push({ key, kind: job.kind, ...demand.place });
    this.unchecked.push(need);
    if (!this.isLookingUp) this.lookUp().catch((error: unknown) => this.owner.onError(error));
    return need.promise;
  }

  /** Stops work on a member's open needs. Their promises stay pending. */
  abandon(member: string, state: "failed" | "dropped"): void {
    const needs = this.byMember.get(member);
    for (const need of needs?.values() ?? [])
      if (this.settle(need, state) && state === "dropped") needs?.delete(need.key);
  }

  /** Makes as if these had never been asked for. */
  forget(which: (need: Need) => boolean): void {
    for (const need of this) {
      if (!which(need)) continue;
      this.settle(need, "dropped");
      this.byMember.get(need.demand.place?.member)?.delete(need.key);
    }
    this.progress = new Progress(this.owner.journal.record.id);
    for (const need of this) {
      this.progress.opened(need);
      if (need.state !== "open") this.progress.settled(need);
    }
  }

  private async lookUp(): Promise<void> {
    this.isLookingUp = true;
    // Lets the plan ask for all that it can, so that the longest jobs are known before the first is sent.
    await new Promise(setImmediate);
    while (this.unchecked.length > 0) {
      const batch = this.unchecked.splice(0, LOOKUP_BATCH);
      const read = ({ key }: Need) => this.owner.persist(() => this.context.store.readShard(key));
      const shards = await pMap(batch, read, { concurrency: PARALLEL_LOOKUPS });
      batch.forEach((need, index) => {
        const shard = shards[index];
        if (shard) this.succeed(need, shard);
        else this.attempt(need);
      });
    }
    this.isLookingUp = false;
  }

  private attempt(need: Need): void {
    if (need.state !== "open" || this.failIfSpent(need)) return;
    const { key, job, demand } = need;
    const { id, submission } = this.owner.journal.record;
    const absent = this.context.isClosedFarm && absentEngine(demand.engine, submission.engines);
    if (absent) return this.fail(need, absent);
    const { timeoutSeconds, memoryGb } = submission.experiment.limits;
    const limits =
      job.kind === "fit" || job.kind === "innerFit"
        ? { seconds: timeoutSeconds, bytes: memoryGb && memoryGb * GIGABYTE }
        : {};
    need.request = {
      owner: this.owner,
      lane: this.context.laneFor(
        demand.engine ?? BUILT_IN_ENGINE,
        Math.min(demand.bytes ?? 0, limits.bytes ?? Infinity),
      ),
      ticket: { key, job, run: id, place: demand.place ?? {}, limits },
      priority: demand.priority ?? 0,
      seconds: demand.seconds ?? 0,
      sequence: this.sequence++,
      settle: (outcome) => void this.hear(need, outcome).catch((error: unknown) => this.owner.onError(error)),
    };
    this.context.request(need.request);
  }

  private async hear(need: Need, outcome: Outcome): Promise<void> {
    need.request = undefined;
    if ("shard" in outcome) return this.succeed(need, outcome.shard);
    const { key, attempt, failure } = outcome;
    this.owner.onFailure(failure);
    // These are not the job's fault, and a failing store could not record them.
    if (failure.kind !== "storage" && failure.kind !== "damaged") {
      await this.owner.persist(() => this.owner.journal.append({ type: "failure", key, attempt, failure }));
    }
    if (!this.failIfSpent(need)) setTimeout(() => this.attempt(need), backOffMs(++need.tries)).unref();
  }

  private failIfSpent(need: Need): boolean {
    const failure = finalFailure([...(this.owner.journal.record.failures.get(need.key)?.values() ?? [])]);
    if (failure) this.fail(need, failure);
    return failure !== undefined;
  }

  private fail(need: Need, failure: Failure): void {
    need.waiter?.reject(new JobError(failure));
    this.settle(need, "failed");
  }

  private succeed(need: Need, shard: Shard): void {
    need.waiter?.resolve(shard);
    this.settle(need, "done", shard);
  }

  private settle(need: Need, state: Need["state"], shard?: Shard): boolean {
    if (need.state !== "open") return false;
    if (need.request) this.context.dispatcher.drop(need.request);
    need.request = need.waiter = undefined;
    need.state = state;
    need.shard = shard;
    this.progress.settled(need);
    return true;
  }
}
