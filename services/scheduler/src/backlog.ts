import type { Lane } from "@foldfarm/queue";
import TinyQueue from "tinyqueue";
import type { Owner, RunJob } from "./run-job.ts";

/** One run's part of a backlog. */
interface Share {
  /**
   * The run's unfinished jobs, each with whether it is waiting in `heap`. Any other entry in `heap` is stale.
   */
  readonly open: Map<RunJob, boolean>;
  readonly heap: TinyQueue<RunJob>;
  enqueued: number;
}

/**
 * A lower priority goes first. Then a longer job does, so that no long job is left to run alone at the end.
 */
const inOrder = (a: RunJob, b: RunJob): number =>
  (a.scheduling.priority ?? 0) - (b.scheduling.priority ?? 0) ||
  b.seconds - a.seconds ||
  a.sequence - b.sequence;

/**
 * One lane's unfinished jobs. It gives them out in an order that shares the lane's workers equally among
 * runs.
 */
export class Backlog {
  /** How many of its jobs are in the queue, waiting or running. */
  enqueued = 0;
  /** The run that was served least recently comes first. */
  private readonly shares = new Map<Owner, Share>();

  constructor(
    readonly lane: Lane,
    public slots: number,
  ) {}

  /** The number of unfinished jobs, not counting those of paused runs. */
  get size(): number {
    return [...this.shares].reduce((size, [owner, { open }]) => size + (owner.isPaused ? 0 : open.size), 0);
  }

  /** The runs that have unfinished jobs here. */
  get owners(): Owner[] {
    return [...this.shares.keys()].filter((owner) => this.has(owner));
  }

  has(owner: Owner): boolean {
    return Boolean(this.shares.get(owner)?.open.size);
  }

  /** Adds a job, or puts back one that `next` has given out. */
  add(runJob: RunJob): void {
    let share = this.shares.get(runJob.owner);
    if (!share) {
      share = { open: new Map(), heap: new TinyQueue([], inOrder), enqueued: 0 };
      this.shares.set(runJob.owner, share);
    }
    if (share.open.get(runJob)) return;
    share.open.set(runJob, true);
    share.heap.push(runJob);
  }

  remove(runJob: RunJob): void {
    this.shares.get(runJob.owner)?.open.delete(runJob);
    this.countEnqueued(runJob.owner, 0);
  }

  /** Records that `jobs` more of the run's jobs are in the queue, or fewer if it is negative. */
  countEnqueued(owner: Owner, jobs: number): void {
    const share = this.shares.get(owner);
    if (!share) return;
    this.enqueued += jobs;
    share.enqueued += jobs;
    if (share.enqueued === 0 && share.open.size === 0) this.shares.delete(owner);
  }

  /** Gives out the next job of the run that has the fewest jobs in the queue. */
  next(): RunJob | undefined {
    let neediest: Share | undefined;
    for (const [owner, share] of this.shares) {
      const { heap, open } = share;
      while (heap.length > 0 && !open.get(heap.peek() as RunJob)) heap.pop();
      if (!owner.isPaused && heap.length > 0 && share.enqueued < (neediest?.enqueued ?? Infinity))
        neediest = share;
    }
    const runJob = neediest?.heap.pop();
    if (!neediest || !runJob) return undefined;
    neediest.open.set(runJob, false);
    this.shares.delete(runJob.owner);
    this.shares.set(runJob.owner, neediest);
    return runJob;
  }
}
