import type { Hash } from "@foldfarm/formats";
import type { BackendFactory, IQueueBackend, Queue, Worker } from "bullmq";
import { nanoid } from "nanoid";
import type { Board, Lane, QueuedJob, TakenJob } from "./contracts.ts";

export interface Backend {
  readonly bullmq: typeof import("bullmq");
  readonly connection: unknown;
  readonly factory: BackendFactory<IQueueBackend, unknown>;
  readonly prefix?: string;
  readonly releasesToEnd?: true;
  readonly board: Board;
  /** Must return without waiting for the server, which may be down. */
  close(): Promise<void> | void;
}

export interface QueueOptions {
  /** How long a worker may be silent before its jobs go to another worker. */
  readonly lockMs?: number;
  /** Called with errors that the queue recovers from by itself. */
  readonly onError?: (error: unknown) => void;
}

// A job is queued as JSON text. Given an object, the Postgres backend would reorder its keys and refuse any
// NUL character.
type Producer = Queue<string, null, string, string, null, string, IQueueBackend, unknown>;
type Consumer = Worker<string, null, string, IQueueBackend, number, unknown>;

const DEFAULT_LOCK_MS = 20_000;
const RENEWALS_IN_A_LOCK = 4;
const CLOSE_DEADLINE_MS = 500;
const jobId = (key: Hash): string => `job-${key}`;

/**
 * The queue of jobs, on BullMQ. It keeps no history: a finished job is removed, and the scheduler decides on
 * retries.
 */
export class JobQueue {
  readonly board: Board;
  private readonly producers = new Map<string, Producer>();
  private readonly consumers = new Map<string, Consumer>();
  private readonly lockMs: number;
  private readonly renewMs: number;
  private readonly onError: (error: unknown) => void;

  constructor(
    private readonly backend: Backend,
    options: QueueOptions,
  ) {
    this.board = backend.board;
    // Redis takes only whole milliseconds, above zero, as an expiry.
    this.renewMs = Math.max(1, Math.round((options.lockMs ?? DEFAULT_LOCK_MS) / RENEWALS_IN_A_LOCK));
    this.lockMs = this.renewMs * RENEWALS_IN_A_LOCK;
    this.onError = options.onError ?? (() => undefined);
  }

  /** Does nothing if a job with this key is already waiting or running. */
  async add(lane: Lane, queued: QueuedJob): Promise<void> {
    await this.producer(lane).add(queued.job.kind, JSON.stringify(queued), {
      jobId: jobId(queued.key),
      removeOnComplete: true,
      removeOnFail: true,
    });
  }

  async has(lane: Lane, key: Hash): Promise<boolean> {
    return (await this.producer(lane).getJobState(jobId(key))) !== "unknown";
  }

  /** Removes a job unless a worker has taken it. Returns whether the job is now out of the queue. */
  async recall(lane: Lane, key: Hash): Promise<boolean> {
    await this.producer(lane).remove(jobId(key));
    return !(await this.has(lane, key));
  }

  /** Takes the lane's oldest job. Returns undefined at once if the lane is empty. */
  async take(lane: Lane): Promise<TakenJob | undefined> {
    const attempt = nanoid();
    const job = await this.consumer(lane).getNextJob(attempt, { block: false });
    if (!job) return undefined;
    const renewal = setInterval(
      () => void job.extendLock(attempt, this.lockMs).catch(this.onError),
      this.renewMs,
    );
    renewal.unref();
    // Finishing or releasing fails if the lock was lost. That is harmless, since another worker gets the job.
    const end = (move: () => Promise<unknown>) => async () => {
      clearInterval(renewal);
      await move().catch(this.onError);
    };
    return {
      ...(JSON.parse(job.data) as QueuedJob),
      attempt,
      deaths: job.stalledCounter,
      finish: end(() => job.moveToCompleted(null, attempt, false)),
      release: end(async () => {
        await job.moveToWait(attempt);
        // Redis puts the job back at the front of its lane, but Postgres puts it at the end.
        if (this.backend.releasesToEnd) await job.changePriority({ lifo: true });
      }),
    };
  }

  /** Returns promptly even when the server is down, which BullMQ's own `close` does not. */
  async close(): Promise<void> {
    const closing = Promise.allSettled([
      ...[...this.consumers.values()].map((consumer) => consumer.close(true)),
      ...[...this.producers.values()].map((producer) => producer.close()),
    ]);
    await new Promise((resolve) => {
      const deadline = setTimeout(resolve, CLOSE_DEADLINE_MS);
      void closing.then(resolve).finally(() => clearTimeout(deadline));
    });
    await this.backend.close();
  }

  /** The lane's BullMQ queue. Code outside this class may inspect it, but must not change it. */
  producer(lane: Lane): Producer {
    let producer = this.producers.get(lane.name);
    if (!producer) {
      const { bullmq, connection, prefix, factory } = this.backend;
      producer = new bullmq.Queue(
        lane.name,
        { connection, prefix, streams: { events: { maxLen: 100 } } },
        factory,
      );
      this.producers.set(lane.name, producer.on("error", this.onError));
    }
    return producer;
  }

  private consumer(lane: Lane): Consumer {
    let consumer = this.consumers.get(lane.name);
    if (!consumer) {
      const { bullmq, connection, prefix, factory } = this.backend;
      const locks = { lockDuration: this.lockMs, stalledInterval: this.renewMs, maxStalledCount: 2 ** 30 };
      consumer = new bullmq.Worker(lane.name, null, { connection, prefix, ...locks }, factory);
      this.consumers.set(lane.name, consumer.on("error", this.onError));
      consumer.startStalledCheckTimer().catch(this.onError);
    }
    return consumer;
  }
}
