import { buffer } from "node:stream/consumers";
import type { Span } from "@foldfarm/charts/live";
import { unpack } from "@foldfarm/core";
import {
  DamagedBlobError,
  type Hash,
  type History,
  isLive,
  type RunStatus,
  VERSION,
} from "@foldfarm/formats";
import type { ContractOf } from "@foldfarm/jobs";
import { isSameFarm, type JobQueue, type Lane, type WorkerInfo } from "@foldfarm/queue";
import { type Scheduler, scoresSoFar } from "@foldfarm/scheduler";
import { HttpError } from "@foldfarm/scheduler/http";
import { sum } from "d3-array";
import { LRUCache } from "lru-cache";
import { CellTable } from "./cell-table.ts";
import type { Cell, CellDetail, CellPlace, CellState, RunView, WorkersView } from "./contract.ts";

const KEPT_TABLES = 32;
const TIMELINE = { runs: 5, cells: 1000, longestIdleMs: 60_000 };

/**
 * Works out progress from the cells, for a run whose scheduler cannot be asked. The ETA assumes that the pace
 * so far continues.
 */
function progressOf(
  { submittedAt }: RunStatus,
  cells: readonly Cell[],
): Pick<RunStatus, "cells" | "etaSeconds"> {
  const count = (wanted: CellState) => sum(cells, ({ state }) => Number(state === wanted));
  const [trained, running] = [count("trained"), count("running")];
  const ahead = count("waiting") + running;
  const isKnown = trained > 0 && ahead > 0 && count("unread") === 0;
  return {
    cells: { total: cells.length, trained, running, reused: count("reused"), failed: count("failed") },
    etaSeconds: isKnown ? (ahead * (Date.now() - submittedAt)) / 1000 / trained : undefined,
  };
}

/** What the dashboard knows of a farm's runs, whichever process works on them. */
export class Runs {
  private readonly tables = new LRUCache<string, CellTable>({ max: KEPT_TABLES });
  private seenWorkers: readonly WorkerInfo[] = [];
  private isAskingForWorkers = false;

  constructor(
    readonly scheduler: Scheduler,
    private readonly queue?: JobQueue,
  ) {}

  async table(id: string): Promise<CellTable> {
    const record = await this.scheduler.record(id);
    const table = this.tables.get(id) ?? new CellTable(this.scheduler.store);
    this.tables.set(id, table);
    const running = this.workers().flatMap((worker) => worker.running.map(({ key }) => key));
    await table.update(record, this.scheduler.jobsOf(id), new Set(running));
    return table;
  }

  async list(): Promise<RunView[]> {
    const statuses = await this.scheduler.list();
    return Promise.all(
      statuses.map(async (status) =>
        isLive(status.state) ? this.withCells(status) : { ...status, isElsewhere: false },
      ),
    );
  }

  async view(id: string): Promise<RunView> {
    const status = await this.scheduler.status(id);
    return status.state === "finished" ? { ...status, isElsewhere: false } : this.withCells(status);
  }

  async cell(id: string, place: CellPlace): Promise<CellDetail> {
    const entry = (await this.table(id)).find(place);
    if (!entry) throw new HttpError(404, `Run ${id} has no such cell.`);
    const failures = [...((await this.scheduler.record(id)).failures.get(entry.key)?.values() ?? [])];
    const shard = await this.scheduler.store.readShard<ContractOf<"fit">>(entry.key);
    if (!shard) return { ...entry.cell, failures };
    const { run, worker, seconds, peakBytes, log, facts, blobs } = shard;
    const { loss, rounds } = facts;
    const curve = await this.readCurve(blobs.history);
    return { ...entry.cell, failures, run, worker, seconds, peakBytes, log, loss, rounds, curve };
  }

  /** The workers, and the cells that they trained for the newest runs. */
  async activity(): Promise<WorkersView> {
    const newest = (await this.scheduler.list()).filter(
      ({ state }, at) => at < TIMELINE.runs || isLive(state),
    );
    const trained = await Promise.all(newest.map(async ({ id }) => (await this.table(id)).spans(id)));
    const latest = trained.flat().sort((a, b) => b.end - a.end);
    const spans: Span[] = [];
    let since = -Infinity;
    // Show only the latest stretch of work. A long idle period would squeeze it into a sliver of the
    // timeline.
    for (const span of latest.slice(0, TIMELINE.cells)) {
      if (since - span.end > TIMELINE.longestIdleMs) break;
      since = spans.length === 0 ? span.start : Math.min(since, span.start);
      spans.push(span);
    }
    return { workers: this.workers(), spans };
  }

  async lanes(): Promise<Lane[]> {
    const schedulers = (await this.queue?.board.peers("schedulers")) ?? [];
    const lanes = [
      ...this.scheduler.dispatcher.lanes.map(({ lane }) => lane),
      ...schedulers.flatMap(({ lanes }) => lanes),
    ];
    return [...new Map(lanes.filter((lane) => this.isOurs(lane)).map((lane) => [lane.name, lane])).values()];
  }

  /**
   * The last known workers. This never waits for the queue, so that a page can still load and report that the
   * queue is down.
   */
  private workers(): readonly WorkerInfo[] {
    const { dispatcher } = this.scheduler;
    if (dispatcher.heardAt !== undefined) return dispatcher.workers;
    if (this.queue && !this.isAskingForWorkers) {
      this.isAskingForWorkers = true;
      void this.queue.board
        .peers("workers")
        .catch(() => [])
        .then((workers) => {
          this.seenWorkers = workers.filter((worker) => this.isOurs(worker));
          this.isAskingForWorkers = false;
        });
    }
    return this.seenWorkers;
  }

  private isOurs(peer: Lane | WorkerInfo): boolean {
    return isSameFarm(peer, { version: VERSION, store: this.scheduler.store.id });
  }

  private async withCells(status: RunStatus): Promise<RunView> {
    const table = await this.table(status.id);
    const scores = await this.scheduler.liveScores(status.id);
    const isHere = this.scheduler.jobsOf(status.id) !== undefined;
    return {
      ...status,
      ...(!isHere && progressOf(status, table.cells)),
      metric: status.metric ?? scores?.metric,
      soFar: scoresSoFar(scores),
      isElsewhere: !isHere && isLive(status.state),
    };
  }

  private async readCurve(history: Hash): Promise<CellDetail["curve"]> {
    try {
      return Array.from(unpack<History>(await buffer(await this.scheduler.store.openBlob(history))).curve);
    } catch (error) {
      if (error instanceof DamagedBlobError) return null;
      throw error;
    }
  }
}
