import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, RemarkLog, secondsOf } from "@foldfarm/core";
import {
  type Contract,
  type Failure,
  failureOf,
  type Hash,
  isLive,
  type Job,
  type JournalEvent,
  keys,
  type RunState,
  type RunStatus,
  type Shard,
} from "@foldfarm/formats";
import { kindOf } from "@foldfarm/jobs";
import { type Farm, type PlanResult, planRun } from "@foldfarm/plan";
import type { Outcome } from "@foldfarm/queue";
import { activeSeconds, addPins, allUploads, type Journal, runningSeconds } from "@foldfarm/store";
import pMap from "p-map";
import pRetry from "p-retry";
import type { Logger } from "pino";
import type { Backlog } from "./backlog.ts";
import type { RunContext } from "./context.ts";
import { etaOf } from "./eta.ts";
import type { RunJob, WorkAhead } from "./run-job.ts";
import { RunJobs, type RunJobsOwner } from "./run-jobs.ts";
import { ScoreKeeper, scoresSoFar } from "./score-keeper.ts";
import { describeObstacle, storedStatus } from "./status.ts";

/** How long the run's status goes on showing a failure of the store after the latest one. */
const STORE_FAULT_SHOWN_MS = 15_000;
/**
 * A promise that never settles. Each is new, because a shared one would keep all of its waiters in memory.
 */
const never = () => new Promise<never>(() => undefined);

/** A run that this scheduler is working on. All of its state can be rebuilt from the journal and the shards. */
export class LiveRun implements RunJobsOwner {
  readonly jobs: RunJobs;
  readonly scoreKeeper: ScoreKeeper;
  private readonly log: Logger;
  private readonly closing = new AbortController();
  private said = new RemarkLog();
  private readonly repairs = new Set<Hash>();
  private storeFault?: { readonly message: string; readonly at: number };
  /**
   * The `Farm` of the current plan. An earlier plan may still be waiting for shards, but its calls now do
   * nothing.
   */
  private farm?: Farm;
  private retries: number;
  private state: RunState;

  constructor(
    readonly journal: Journal,
    private readonly context: RunContext,
  ) {
    // Any number of calls may be waiting for a failing store, and each listens to this signal.
    setMaxListeners(0, this.closing.signal);
    this.jobs = new RunJobs(this, context);
    this.scoreKeeper = new ScoreKeeper(context.store, journal.record.id);
    this.log = context.log.child({ run: journal.record.id });
    this.retries = journal.record.retries;
    this.state = journal.record.state;
    this.replan();
  }

  get id(): string {
    return this.journal.record.id;
  }

  get isPaused(): boolean {
    return this.state === "paused";
  }

  /** A run with a budget adds cells as it goes, so there is no telling how many it has left. */
  get workAhead(): WorkAhead {
    return this.budgetSeconds === undefined ? this.jobs.progress.ahead : { cells: Infinity };
  }

  get isClosed(): boolean {
    return this.closing.signal.aborted;
  }

  /** Acts on any pause, resume, retry or ending that has been added to the journal since the last call. */
  follow(): void {
    const { id, state, retries } = this.journal.record;
    if (this.isClosed || (state === this.state && retries === this.retries)) return;
    this.state = state;
    if (!isLive(state)) {
      this.log.info({ state }, "run ended");
      this.close();
    } else if (retries !== this.retries) {
      this.retries = retries;
      // The new plan says again whatever still holds.
      this.said = new RemarkLog();
      this.jobs.forget((runJob) => runJob.state === "failed");
      this.replan();
    }
    if (this.isPaused) this.context.dispatcher.recall(this).catch((error: unknown) => this.onError(error));
    this.context.dispatcher.schedulePump();
    this.context.onChange(id);
  }

  /**
   * Stops working on the run, and drops its jobs. With `leaveRunning`, they are left to finish for the
   * scheduler that takes the run over.
   */
  close(leaveRunning = false): void {
    this.closing.abort();
    this.farm = undefined;
    if (leaveRunning) return;
    for (const runJob of this.jobs) {
      if (runJob.state !== "open") continue;
      this.context.dispatcher.drop(runJob);
      Object.assign(runJob, { state: "dropped", waiter: undefined });
    }
  }

  async flushPins(): Promise<void> {
    const pins = this.jobs.unpinned.slice();
    if (pins.length === 0) return;
    await addPins(this.context.store, this.journal.record.id, pins);
    const written = new Set(pins);
    this.jobs.unpinned = this.jobs.unpinned.filter((pin) => !written.has(pin));
  }

  status(): RunStatus {
    const { dispatcher } = this.context;
    const { progress } = this.jobs;
    const { scores } = this.scoreKeeper;
    const backlogs = dispatcher.lanes.filter((backlog) => backlog.has(this));
    const running = dispatcher.runningFor(this).filter(({ job }) => kindOf(job).isCell);
    const fault =
      this.storeFault && Date.now() - this.storeFault.at < STORE_FAULT_SHOWN_MS
        ? this.storeFault.message
        : dispatcher.storeFaultFor(this);
    const obstacle = fault
      ? `The store is failing, and the run waits for it: ${fault}`
      : describeObstacle(dispatcher, backlogs);
    const { remarks } = this.said;
    return {
      ...storedStatus(this.journal.record),
      cells: {
        ...progress.cells,
        total: progress.total,
        running: new Set(running.map(({ key }) => key)).size,
      },
      budgetSeconds: this.budgetSeconds,
      etaSeconds: this.state === "running" && !obstacle ? this.eta(backlogs) : undefined,
      ...(scores && { metric: scores.metric }),
      soFar: scoresSoFar(scores),
      ...remarks,
      failedMembers: remarks.findings.flatMap(({ member, text }) =>
        member === undefined ? [] : { name: member, error: text },
      ),
      obstacle,
    };
  }

  private get budgetSeconds(): number | undefined {
    const { budget } = this.journal.record.setup.experiment;
    return budget === undefined ? undefined : secondsOf(budget);
  }

  /** `backlogs` are those that hold this run's jobs. */
  private eta(backlogs: readonly Backlog[]): number | undefined {
    const { budgetSeconds } = this;
    if (budgetSeconds !== undefined) return Math.max(budgetSeconds - activeSeconds(this.journal.record), 0);
    return etaOf(this, backlogs, this.context.dispatcher);
  }

  persist<Value>(call: () => Promise<Value>): Promise<Value> {
    return pRetry(() => call().catch((error: unknown) => Promise.reject(new Error(messageOf(error)))), {
      retries: Infinity,
      minTimeout: 100,
      maxTimeout: 5000,
      signal: this.closing.signal,
      onFailedAttempt: ({ error }) => this.onFailure({ kind: "storage", message: error.message }),
    });
  }

  onOutcome(runJob: RunJob, outcome: Outcome): void {
    this.jobs.onOutcome(runJob, outcome).catch((error: unknown) => this.onError(error));
  }

  onFailure(failure: Failure): void {
    this.log.warn({ failure }, "failure");
    if (failure.kind === "storage") this.storeFault = { message: failure.message, at: Date.now() };
    if (failure.blob) this.repair(failure.blob).catch((error: unknown) => this.onError(error));
  }

  onError(error: unknown): void {
    if (!this.isClosed) this.log.error({ err: error }, "unexpected error while working on the run");
  }

  private replan(): void {
    const { record } = this.journal;
    const farm: Farm = {
      need: <Own extends Contract>(job: Job<Own>, scheduling = {}) =>
        this.farm === farm ? (this.jobs.get(job, scheduling) as Promise<Shard<Own>>) : never(),
      abandon: (member, why) => void (this.farm === farm && this.jobs.abandon(member, why)),
      note: this.said.note,
      report: this.said.report,
      audience: {
        show: (scores) => void (this.farm === farm && this.scoreKeeper.take(scores)),
        isWatching: () => this.scoreKeeper.isWatched,
      },
      clock: {
        seconds: () => activeSeconds(record),
        sleep: (seconds) => sleep(seconds * 1000).then(() => (this.farm === farm ? undefined : never())),
        slots: () => this.context.dispatcher.trainingSlots,
        chosen: <Value>(name: string) => record.choices.get(name) as Value | undefined,
        choose: async <Value>(name: string, value: Value) => {
          if (!record.choices.has(name))
            await this.persist(() => this.journal.append({ type: "choice", name, value }));
          return this.farm === farm && record.choices.has(name)
            ? (record.choices.get(name) as Value)
            : never();
        },
      },
    };
    this.farm = farm;
    planRun(record.setup, farm)
      .then(
        (result) => this.finish(farm, result),
        (error: unknown) => this.end(farm, { type: "fail", failure: failureOf(error) }),
      )
      .catch((error: unknown) => this.onError(error));
  }

  private async finish(farm: Farm, { summary, ...result }: PlanResult): Promise<void> {
    await this.persist(() => this.flushPins());
    const blobs = [...new Set(Object.values(result.files))];
    const checks = await pMap(blobs, (blob) => this.persist(() => this.context.store.isIntact(blob)), {
      concurrency: 8,
    });
    const damaged = blobs.find((_, index) => !checks[index]);
    if (damaged) return this.repair(damaged, true);
    const { id } = this.journal.record;
    const seconds = runningSeconds(this.journal.record);
    const run = this.journal.record.setup.exportOf ?? id;
    const whole = { run, ...summary, ...this.said.remarks, cells: this.jobs.progress.cells, seconds };
    await this.end(farm, { type: "finish", result: { ...result, summary: whole } });
  }

  private async end(farm: Farm | undefined, event: JournalEvent): Promise<void> {
    if (this.farm !== farm) return;
    await this.persist(() => this.flushPins());
    await this.persist(() => this.journal.append(event));
    this.follow();
  }

  /**
   * Removes the shards that refer to a damaged blob, and starts the plan again so that their jobs run again.
   */
  private async repair(blob: Hash, mustReplan = false): Promise<void> {
    const { store } = this.context;
    if (this.repairs.has(blob) && !mustReplan) return;
    this.repairs.add(blob);
    try {
      // The blob may have been repaired since the failure was reported.
      if (await this.persist(() => store.isIntact(blob))) return mustReplan ? this.replan() : undefined;
      const upload = allUploads(this.journal.record.setup).find((file) => file.blob === blob);
      if (upload) {
        const message = `The store's copy of ${upload.path} is missing or damaged. Submit the run again.`;
        return await this.end(this.farm, { type: "fail", failure: { kind: "damaged", message } });
      }
      const makers = new Set(
        [...this.jobs].filter(({ shard }) => Object.values(shard?.blobs ?? {}).includes(blob)),
      );
      if (makers.size === 0) return;
      for (const { key } of makers) await this.persist(() => store.objects.remove(keys.shard(key)));
      this.log.warn({ blob }, "making a damaged blob again");
      // Jobs that would read the blob wait until it has been made again.
      this.jobs.forget(
        (runJob) =>
          makers.has(runJob) || (runJob.state === "open" && JSON.stringify(runJob.job.inputs).includes(blob)),
      );
      if (!this.isClosed) this.replan();
    } finally {
      this.repairs.delete(blob);
    }
  }
}
