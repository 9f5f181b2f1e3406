import type { Hash } from "@foldfarm/formats";
import { canServe, type WorkerInfo } from "@foldfarm/queue";
import type { RunJob } from "./run-job.ts";

/** A job is overdue once it has run this many times as long as expected. */
const OVERDUE_FACTOR = 2;
/** Until a job like it has finished, there is only a forecast to go by, so a job gets this much longer. */
const FORECAST_DOUBT = 2;
/** The original and its copies. A second copy helps if the first also went to a slow worker. */
const MOST_AT_ONCE = 3;
const REMEMBERED_DURATIONS = 15;

/** A job that a worker has reported running. Times are by this process's clock, since workers' clocks may differ. */
interface Sighting {
  readonly worker: string;
  readonly since: number;
  /** How long the job had run when it was last copied. */
  copiedAfterMs: number;
}

interface Demand {
  /** Whether a job that has not started is waiting in the queue for this worker. */
  readonly isAwaited: (worker: WorkerInfo) => boolean;
  /** Undefined if no run wants the job to go on. */
  readonly jobToCopy: (key: Hash) => RunJob | undefined;
}

interface Copy {
  readonly worker: string;
  readonly runJob: RunJob;
}

/** Jobs of one kind and one member take about equally long. */
const groupOf = ({ job, scheduling }: RunJob): string => `${job.kind} ${scheduling.place?.member}`;

const freeSlotsOf = ({ slots, running }: WorkerInfo): number =>
  running.reduce((free, job) => free - job.slots, slots);

/**
 * Finds jobs that run far longer than their like, and idle workers to run copies of them. A job gives the same result
 * on any worker, so the first to finish can stand for all.
 */
export class Stragglers {
  private sightings = new Map<Hash, Sighting>();
  /** For each run and each group of its jobs, how long the latest took, in milliseconds. */
  private readonly durations = new WeakMap<object, Map<string, number[]>>();
  private reportTimes = new Map<string, number | undefined>();
  private turn = 0;

  /** No job is copied before it has run for `leastMs`. */
  constructor(private readonly leastMs: number) {}

  recordDuration(runJob: RunJob, seconds: number): void {
    const groups = this.durations.get(runJob.owner) ?? new Map<string, number[]>();
    const latest = [...(groups.get(groupOf(runJob)) ?? []), 1000 * seconds].slice(-REMEMBERED_DURATIONS);
    this.durations.set(runJob.owner, groups.set(groupOf(runJob), latest));
  }

  /** If the job has been copied, the worker that had it first. */
  firstWorkerIfCopied(key: Hash): string | undefined {
    const sighting = this.sightings.get(key);
    return sighting?.copiedAfterMs ? sighting.worker : undefined;
  }

  /** Takes the workers' latest reports, and chooses the copies to start. */
  chooseCopies(workers: readonly WorkerInfo[], { isAwaited, jobToCopy }: Demand, now: number): Copy[] {
    const holders = this.sight(workers, now);
    const silent = this.findSilent(workers);
    const freeSlots = new Map(workers.map((worker) => [worker, freeSlotsOf(worker)]));
    let idle = workers.filter(
      (worker) => freeSlots.get(worker)! > 0 && !silent.has(worker) && !isAwaited(worker),
    );
    const copies: Copy[] = [];
    for (const [key, sighting] of [...this.sightings].sort(([, a], [, b]) => a.since - b.since)) {
      if (idle.length === 0) break;
      const [runJob, holding, ranMs] = [jobToCopy(key), holders.get(key)!, now - sighting.since];
      if (!runJob || holding.length >= MOST_AT_ONCE) continue;
      // The job may have killed a silent worker. The queue will give it out again, and count that.
      if (holding.some((worker) => silent.has(worker))) continue;
      if (ranMs < Math.max(this.patienceMs(runJob), OVERDUE_FACTOR * sighting.copiedAfterMs)) continue;
      const slotsOn = (worker: WorkerInfo) => Math.min(runJob.threads, worker.slots);
      const able = idle.filter(
        (worker) =>
          !holding.includes(worker) &&
          canServe(worker, runJob.lane) &&
          slotsOn(worker) <= freeSlots.get(worker)!,
      );
      if (able.length === 0) continue;
      const worker = able[this.turn++ % able.length];
      freeSlots.set(worker, freeSlots.get(worker)! - slotsOn(worker));
      if (freeSlots.get(worker) === 0) idle = idle.filter((other) => other !== worker);
      sighting.copiedAfterMs = ranMs;
      copies.push({ worker: worker.id, runJob });
    }
    return copies;
  }

  /** The workers that have sent no new report since the last call. */
  private findSilent(workers: readonly WorkerInfo[]): Set<WorkerInfo> {
    const silent = workers.filter(({ id, reportedAt }) => this.reportTimes.get(id) === reportedAt);
    this.reportTimes = new Map(workers.map(({ id, reportedAt }) => [id, reportedAt]));
    return new Set(silent);
  }

  /** Notes which jobs are running, and returns the workers that are running each. */
  private sight(workers: readonly WorkerInfo[], now: number): Map<Hash, WorkerInfo[]> {
    const holders = new Map<Hash, WorkerInfo[]>();
    for (const worker of workers) {
      // A job that may kill workers must not reach any more of them than the queue gives it to.
      for (const { key, isSuspect } of worker.running)
        if (!isSuspect) holders.set(key, [...(holders.get(key) ?? []), worker]);
    }
    this.sightings = new Map(
      Array.from(holders, ([key, [{ id }]]) => [
        key,
        this.sightings.get(key) ?? { worker: id, since: now, copiedAfterMs: 0 },
      ]),
    );
    return holders;
  }

  private patienceMs(runJob: RunJob): number {
    const sorted = this.durations
      .get(runJob.owner)
      ?.get(groupOf(runJob))
      ?.toSorted((a, b) => a - b);
    // The median, because the slow worker's own jobs are among these.
    if (sorted) return Math.max(this.leastMs, OVERDUE_FACTOR * sorted[(sorted.length - 1) >> 1]);
    return FORECAST_DOUBT * Math.max(this.leastMs, OVERDUE_FACTOR * 1000 * runJob.seconds);
  }
}
