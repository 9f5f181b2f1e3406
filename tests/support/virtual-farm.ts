import { parseExperiment, RemarkLog } from "@foldfarm/core";
import { type Hash, type Job, JobError, jobKey, type RunSetup, type Shard } from "@foldfarm/formats";
import { kindOf, requirementsOf } from "@foldfarm/jobs";
import { checkSetup, type Farm, pathsOf, type PlanResult, planRun, type Scheduling } from "@foldfarm/plan";
import TinyQueue from "tinyqueue";
import { JobModel, type ModelOptions } from "./job-model.ts";
import { VirtualClock } from "./virtual-clock.ts";

export interface VirtualFarmOptions extends ModelOptions {
  /** The number of worker slots, which may change with the time. There is always one aggregator slot. */
  readonly slots: number | ((seconds: number) => number);
  /** Picks the jobs that fail. */
  readonly fails?: (job: Job) => boolean;
}

/** A job that was given a slot. */
export interface Execution {
  readonly key: Hash;
  readonly kind: string;
  readonly role: string;
  readonly member?: string;
  readonly start: number;
  /** Earlier than the job needed, if it was stopped. */
  end: number;
  isDone: boolean;
}

export interface VirtualRun extends PlanResult {
  readonly seconds: number;
  readonly notes: string;
}

interface Pending {
  readonly key: Hash;
  readonly job: Job;
  readonly scheduling: Scheduling;
  readonly forecast: number;
  readonly order: number;
  /** By the member that waits for the job. */
  readonly waiters: Map<string | undefined, ((shard: Shard | Promise<Shard>) => void)[]>;
  execution?: Execution;
}

export const MODELLED_EXPERIMENT = {
  data: { train: "train.csv", test: "test.csv", target: "y" },
  folds: { shuffle: true },
};

/** What the queue and the store add to each job. */
const OVERHEAD_SECONDS = 0.01;

/** The order in which the scheduler gives out jobs. */
const inOrder = (a: Pending, b: Pending): number =>
  (a.scheduling.priority ?? 0) - (b.scheduling.priority ?? 0) || b.forecast - a.forecast || a.order - b.order;

/**
 * Runs the real planner against a farm of any size, on a virtual clock. Its store and its journal outlast a plan, so a
 * second call of `run` is a restart of the same run.
 */
export class VirtualFarm {
  readonly executions: Execution[] = [];
  /** The journal's choices. */
  readonly choices = new Map<string, unknown>();
  private readonly shards = new Map<Hash, Shard>();
  private readonly model: JobModel;
  private clock = new VirtualClock();
  private pending = new Map<Hash, Pending>();
  private byMember = new Map<string | undefined, Set<Pending>>();
  private lanes = this.emptyLanes();
  private count = 0;

  constructor(private readonly options: VirtualFarmOptions) {
    this.model = new JobModel(options);
  }

  async run(settings: object): Promise<VirtualRun> {
    return (await this.runUntil(settings, Infinity))!;
  }

  /** Gives undefined if the run has not ended by that time, as if its scheduler had died then. */
  async runUntil(settings: object, until: number): Promise<VirtualRun | undefined> {
    const experiment = parseExperiment({ ...MODELLED_EXPERIMENT, ...settings });
    const uploads = pathsOf(experiment).map((path) => ({ path, blob: path }));
    const setup: RunSetup = { experiment, uploads, engines: {} };
    checkSetup(setup);
    this.clock = Object.assign(new VirtualClock(), { now: this.clock.now });
    [this.pending, this.byMember, this.lanes] = [new Map(), new Map(), this.emptyLanes()];
    const said = new RemarkLog();
    const result = await this.clock.run(planRun(setup, this.farm(said)), () => this.dispatch(), until);
    for (const { execution } of this.pending.values()) if (execution) execution.end = this.clock.now;
    return result && { ...result, seconds: this.clock.now, notes: said.remarks.notes.join("\n") };
  }

  /** The time that worker slots have spent on jobs that finished. */
  get busySeconds(): number {
    return this.executions.reduce(
      (sum, { role, isDone, start, end }) => sum + (role === "worker" && isDone ? end - start : 0),
      0,
    );
  }

  /** Lets time pass between two plans. */
  wait(seconds: number): void {
    this.clock.now += seconds;
  }

  private get slots(): number {
    const { slots } = this.options;
    return typeof slots === "number" ? slots : slots(this.clock.now);
  }

  private emptyLanes() {
    const lane = () => ({ running: 0, waiting: new TinyQueue<Pending>([], inOrder) });
    return { worker: lane(), aggregator: lane() };
  }

  private farm({ note, report }: RemarkLog): Farm {
    const { choices, clock } = this;
    return {
      need: ((job: Job, scheduling = {}) => this.need(job, scheduling)) as Farm["need"],
      abandon: (member) => this.abandon(member),
      note,
      report,
      clock: {
        seconds: () => clock.now,
        sleep: (seconds) => new Promise((resolve) => clock.after(seconds, resolve)),
        slots: () => this.slots,
        chosen: <Value>(name: string) => choices.get(name) as Value | undefined,
        choose: async <Value>(name: string, value: Value) => {
          if (!choices.has(name)) choices.set(name, JSON.parse(JSON.stringify(value)));
          return choices.get(name) as Value;
        },
      },
    };
  }

  private need(job: Job, scheduling: Scheduling): Promise<Shard> {
    const key = jobKey(job);
    const stored = this.shards.get(key);
    if (stored) return Promise.resolve(stored);
    if (!this.pending.has(key)) {
      const forecast = requirementsOf(job, scheduling.size).seconds;
      const created = { key, job, scheduling, forecast, order: this.count++, waiters: new Map() };
      this.pending.set(key, created);
      this.lanes[kindOf(job).role].waiting.push(created);
    }
    const pending = this.pending.get(key)!;
    const member = scheduling.place?.member;
    this.byMember.set(member, (this.byMember.get(member) ?? new Set()).add(pending));
    return new Promise((resolve) =>
      pending.waiters.set(member, [...(pending.waiters.get(member) ?? []), resolve]),
    );
  }

  private abandon(member: string): void {
    for (const pending of this.byMember.get(member) ?? []) {
      pending.waiters.delete(member);
      if (pending.waiters.size === 0) this.remove(pending);
    }
    this.byMember.delete(member);
  }

  private remove(pending: Pending): void {
    if (this.pending.get(pending.key) !== pending) return;
    this.pending.delete(pending.key);
    if (!pending.execution) return;
    pending.execution.end = this.clock.now;
    this.lanes[kindOf(pending.job).role].running--;
  }

  private dispatch(): void {
    for (const [role, lane] of Object.entries(this.lanes)) {
      while (lane.running < (role === "worker" ? this.slots : 1) && lane.waiting.length > 0) {
        const pending = lane.waiting.pop()!;
        if (this.pending.get(pending.key) !== pending) continue;
        lane.running++;
        this.execute(pending, role);
      }
    }
  }

  private execute(pending: Pending, role: string): void {
    const { key, job, scheduling, waiters } = pending;
    const shard = this.model.shardOf(job, key);
    const member = scheduling.place?.member;
    const execution = {
      key,
      kind: job.kind,
      role,
      member,
      start: this.clock.now,
      end: Infinity,
      isDone: false,
    };
    this.executions.push((pending.execution = execution));
    this.clock.after(shard.seconds + OVERHEAD_SECONDS, () => {
      if (this.pending.get(key) !== pending) return;
      this.remove(pending);
      execution.isDone = !this.options.fails?.(job);
      if (execution.isDone) this.shards.set(key, shard);
      const failure = { kind: "input", message: "The job failed." } as const;
      for (const [waiting, resolvers] of waiters) {
        this.byMember.get(waiting)?.delete(pending);
        for (const resolve of resolvers)
          resolve(execution.isDone ? shard : Promise.reject(new JobError(failure)));
      }
    });
  }
}
