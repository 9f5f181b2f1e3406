import { type Lane, type QueuedJob, type TakenJob, type JobQueue } from "@foldfarm/queue";
import { type MemoryPool, type MemoryRequest, PROCESS_BYTES } from "./memory-pool.ts";

/** What a job occupies on this worker while it runs. */
export interface Demand extends MemoryRequest {
  readonly slots: number;
}

/** A lane whose next job did not fit when it was last looked at. */
interface Blockage {
  readonly demand: Demand;
  readonly checkedAt: number;
  /** How many jobs of other lanes have started here in the meantime. */
  overtaken: number;
}

/** Another worker may have taken the job that did not fit, so its lane is looked at again after this time. */
const RECHECK_MS = 900;
/**
 * When a worker dies, any of its jobs may be the cause, or none. A job that has lost this many workers runs alone from
 * then on, so that it cannot harm other jobs or be blamed for them.
 */
const DEATHS_BEFORE_ISOLATION = 2;
/** A job that has lost this many workers fails. It had the last two to itself. */
export const MOST_DEATHS = DEATHS_BEFORE_ISOLATION + 2;

/** Chooses a worker's next job: one that fits its free slots and memory, without passing a large job over for ever. */
export class Intake {
  /** The lane that was served least recently comes first. */
  private readonly lanes = new Map<string, Lane>();
  private readonly blockages = new Map<string, Blockage>();

  constructor(
    private readonly queue: JobQueue,
    private readonly memory: MemoryPool,
    private readonly slots: number,
    private readonly freeSlots: () => number,
  ) {}

  watch(lane: Lane): void {
    this.lanes.set(lane.name, lane);
  }

  /** Stops watching the matching lanes. */
  forget(which: (lane: Lane) => boolean): void {
    for (const lane of this.lanes.values()) {
      if (!which(lane)) continue;
      this.lanes.delete(lane.name);
      this.unblock(lane);
    }
  }

  demandOf({ run, job, bytes, threads, deaths = 0 }: QueuedJob & { deaths?: number }): Demand {
    const group = `${run} ${job.kind} ${bytes}`;
    const isIsolated = deaths >= DEATHS_BEFORE_ISOLATION && deaths < MOST_DEATHS;
    return {
      group,
      slots: isIsolated ? this.slots : Math.min(threads, this.slots),
      bytes: PROCESS_BYTES + bytes,
    };
  }

  fits(demand: Demand): boolean {
    return demand.slots <= this.freeSlots() && this.memory.fits(demand, this);
  }

  /** Takes a job from the queue and passes it to `start`. Returns false if there is none that fits. */
  async takeOne(start: (taken: TakenJob, lane: Lane) => void): Promise<boolean> {
    for (const lane of [...this.lanes.values()]) {
      if (!this.isWorthTrying(lane)) continue;
      const wasOverdue = this.overdueLane() === lane.name;
      const taken = await this.queue.take(lane);
      if (taken && !this.fits(this.demandOf(taken))) {
        this.block(lane, this.demandOf(taken));
        await taken.release();
        continue;
      }
      if (taken) this.admit(taken, lane, start);
      this.unblock(lane);
      if (taken) return true;
      // The lanes that were held back for this one may now have their turn.
      if (wasOverdue) return this.takeOne(start);
    }
    return false;
  }

  private admit(taken: TakenJob, lane: Lane, start: (taken: TakenJob, lane: Lane) => void): void {
    // The lane moves to the end of the list, so that one busy lane cannot starve the others.
    if (this.lanes.delete(lane.name)) this.lanes.set(lane.name, lane);
    for (const blockage of this.blockages.values()) blockage.overtaken++;
    start(taken, lane);
  }

  private isWorthTrying({ name }: Lane): boolean {
    if ((this.overdueLane() ?? name) !== name) return false;
    const blockage = this.blockages.get(name);
    return !blockage || this.fits(blockage.demand) || performance.now() - blockage.checkedAt > RECHECK_MS;
  }

  /** A lane whose job has let enough smaller jobs go first. Nothing else starts until there is room for that job. */
  private overdueLane(): string | undefined {
    return [...this.blockages].find(([, { overtaken }]) => overtaken >= 2 * (this.slots - 1))?.[0];
  }

  private block({ name }: Lane, demand: Demand): void {
    if (!this.lanes.has(name)) return;
    const overtaken = this.blockages.get(name)?.overtaken ?? 0;
    this.blockages.set(name, { demand, overtaken, checkedAt: performance.now() });
    this.claimMemory();
  }

  private unblock({ name }: Lane): void {
    this.blockages.delete(name);
    this.claimMemory();
  }

  private claimMemory(): void {
    this.memory.waitFor(this.blockages.get(this.overdueLane() ?? "")?.demand, this);
  }
}
