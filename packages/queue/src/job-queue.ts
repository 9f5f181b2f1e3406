import type { Hash } from "@foldfarm/formats";
import type { BackendFactory, IQueueBackend, Queue, Worker } from "bullmq";
import { nanoid } from "nanoid";
import type { Board, Lane, QueuedJob, TakenJob } from "./contracts.ts";

export interface Backend {
  readonly bullmq: typeof import("bullmq");
  readonly connection: unknown;
  readonly factory: BackendFactory<IQueueBackend, unknown>;
  readonly prefix?: string;
  readonly board: Board;
  /** Must not wait for a server. */
  close(): Promise<void> | void;
}

export interface QueueOptions {
  /** How long after its worker falls silent a job goes to another. */
  readonly lockMs?: number;
  /** Hears of faults that the queue recovers from by itself. */
  readonly onError?: (error: unknown) => void;
}

// A ticket travels as text, since the Postgres backend would reorder its keys and refuse a NUL.
type Producer = Queue<string, null, string, string, null, string, IQueueBackend, unknown>;
type Consumer = Worker<string, null, string, IQueueBackend, number, unknown>;

const DEFAULT_LOCK_MS = 20_000;
const RENEWALS_IN_A_LOCK = 4;
const CLOSE_DEADLINE_MS = 500;
const jobId = (key: Hash): string => `job-${key}`;

/** Tickets in BullMQ. Nothing here is kept: a finished job is removed, and retries belong to the scheduler. */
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

  /** Adding a key that is waiting or running does nothing. */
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

  /** Removes a job unless a worker has it, and says whether it is gone. */
  async recall(lane: Lane, key: Hash): Promise<boolean> {
    await this.producer(lane).remove(jobId(key));
    return !(await this.has(lane, key));
  }

  /** The lane's oldest job, without waiting for one. */
  async take(lane: Lane): Promise<TakenJob | undefined> {
    const attempt = nanoid();
    const job = await this.consumer(lane).getNextJob(attempt, { block: false });
    if (!job) return undefined;
    const renewal = setInterval(
      () => void job.extendLock(attempt, this.lockMs).catch(this.onError),
      this.renewMs,
    );
    renewal.unref();
    // Either call fails once the lock is lost, and then the job is another worker's to end.
    const end = (move: () => Promise<unknown>) => async () => {
      clearInterval(renewal);
      await move().catch(this.onError);
    };
    return {
      ...(JSON.parse(job.data) as QueuedJob),
      attempt,
      finish: end(() => job.moveToCompleted(null, attempt, false)),
      release: end(() => job.moveToWait(attempt)),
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

  /** The lane's BullMQ queue. Outside this class it is only for looking at. */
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
