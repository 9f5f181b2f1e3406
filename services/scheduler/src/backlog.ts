import type { Lane, Outcome, QueuedJob } from "@foldfarm/queue";
import TinyQueue from "tinyqueue";

export interface Owner {
  readonly isPaused: boolean;
}

/** One run's wish for one job. */
export interface Request {
  readonly owner: Owner;
  readonly lane: Lane;
  readonly ticket: QueuedJob;
  /** Within a run, lower goes first; then longer, so that no long job is left to run alone at the end. */
  readonly priority: number;
  readonly seconds: number;
  readonly sequence: number;
  settle(outcome: Outcome): void;
}

interface Share {
  /** Every unsettled request, and whether it is in `heap`. Others in `heap` are stale. */
  readonly open: Map<Request, boolean>;
  readonly heap: TinyQueue<Request>;
  enqueued: number;
}

const inOrder = (a: Request, b: Request): number =>
  a.priority - b.priority || b.seconds - a.seconds || a.sequence - b.sequence;

/** One lane's unsettled requests, given out so that runs share its workers equally. */
export class Backlog {
  /** Jobs in the queue, waiting or running. */
  enqueued = 0;
  /** Least recently served first. */
  private readonly shares = new Map<Owner, Share>();

  constructor(
    readonly lane: Lane,
    public slots: number,
  ) {}

  /** Unfinished jobs of runs that are not paused. */
  get size(): number {
    return [...this.shares].reduce((size, [owner, { open }]) => size + (owner.isPaused ? 0 : open.size), 0);
  }

  has(owner: Owner): boolean {
    return Boolean(this.shares.get(owner)?.open.size);
  }

  /** Also puts back a request that `next` has given out. */
  add(request: Request): void {
    let share = this.shares.get(request.owner);
    if (!share) {
      share = { open: new Map(), heap: new TinyQueue([], inOrder), enqueued: 0 };
      this.shares.set(request.owner, share);
    }
    if (share.open.get(request)) return;
    share.open.set(request, true);
    share.heap.push(request);
  }

  remove(request: Request): void {
    this.shares.get(request.owner)?.open.delete(request);
    this.charge(request.owner, 0);
  }

  charge(owner: Owner, jobs: number): void {
    const share = this.shares.get(owner);
    if (!share) return;
    this.enqueued += jobs;
    share.enqueued += jobs;
    if (share.enqueued === 0 && share.open.size === 0) this.shares.delete(owner);
  }

  /** The first request of the run that has the fewest jobs in the queue. */
  next(): Request | undefined {
    let neediest: Share | undefined;
    for (const [owner, share] of this.shares) {
      const { heap, open } = share;
      while (heap.length > 0 && !open.has(heap.peek() as Request)) heap.pop();
      if (!owner.isPaused && heap.length > 0 && share.enqueued < (neediest?.enqueued ?? Infinity))
        neediest = share;
    }
    const request = neediest?.heap.pop();
    if (!neediest || !request) return undefined;
    neediest.open.set(request, false);
    this.shares.delete(request.owner);
    this.shares.set(request.owner, neediest);
    return request;
  }
}
