import { setTimeout as sleep } from "node:timers/promises";
import { VERSION } from "@foldfarm/formats";
import { isSameFarm, type JobQueue, type Lane, type WorkerInfo } from "@foldfarm/queue";
import { isQueueSilent, QUEUE_SILENCE_MS, type Scheduler } from "@foldfarm/scheduler";

/** What the queue last said of the farm. Nothing here waits for a queue that is down, so that a page can report that. */
export class QueueWatch {
  private seenWorkers: readonly WorkerInfo[] = [];
  /** When the oldest question that the queue has not answered was asked. */
  private unansweredSince?: number;
  private isAsking = false;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly queue?: JobQueue,
  ) {}

  get isDown(): boolean {
    const { dispatcher } = this.scheduler;
    if (dispatcher.heardAt !== undefined) return isQueueSilent(dispatcher);
    void this.askForWorkers();
    return Date.now() - (this.unansweredSince ?? Infinity) > QUEUE_SILENCE_MS;
  }

  /** None are known while the queue is down. */
  get workers(): readonly WorkerInfo[] {
    const { dispatcher } = this.scheduler;
    if (this.isDown) return [];
    return dispatcher.heardAt === undefined ? this.seenWorkers : dispatcher.workers;
  }

  /** Undefined if the queue does not answer. */
  async lanes(): Promise<Lane[] | undefined> {
    if (!this.queue || this.isDown) return undefined;
    const silence = sleep(QUEUE_SILENCE_MS, undefined, { ref: false });
    const schedulers = await Promise.race([this.queue.board.peers("schedulers"), silence]);
    if (!schedulers) return undefined;
    const lanes = [
      ...this.scheduler.dispatcher.lanes.map(({ lane }) => lane),
      ...schedulers.flatMap(({ lanes }) => lanes),
    ];
    return [...new Map(lanes.filter((lane) => this.isOurs(lane)).map((lane) => [lane.name, lane])).values()];
  }

  /** A scheduler that is connected to the queue keeps its own list. This is for one that is not. */
  private async askForWorkers(): Promise<void> {
    if (!this.queue || this.isAsking) return;
    this.isAsking = true;
    this.unansweredSince ??= Date.now();
    const workers = await this.queue.board.peers("workers").catch(() => undefined);
    this.isAsking = false;
    if (!workers) return;
    this.seenWorkers = workers.filter((worker) => this.isOurs(worker));
    this.unansweredSince = undefined;
  }

  private isOurs(peer: Lane | WorkerInfo): boolean {
    return isSameFarm(peer, { version: VERSION, store: this.scheduler.store.id });
  }
}
