import { buffer } from "node:stream/consumers";
import type { Span } from "@foldfarm/charts/live";
import { unpack } from "@foldfarm/core";
import { DamagedBlobError, type Hash, type History, isLive, type RunStatus } from "@foldfarm/formats";
import type { ContractOf } from "@foldfarm/jobs";
import { type Scheduler, scoresSoFar } from "@foldfarm/scheduler";
import { HttpError } from "@foldfarm/scheduler/http";
import { max, sum } from "d3-array";
import { LRUCache } from "lru-cache";
import { CellTable } from "./cell-table.ts";
import type { Cell, CellDetail, CellPlace, CellState, ListedRun, RunView, WorkersView } from "./contract.ts";
import { Notebook } from "./notebook.ts";
import type { QueueWatch } from "./queue-watch.ts";

const KEPT_TABLES = 32;
/** A run has stalled if no cell has finished for this many times as long as one takes. */
const STALLED_AFTER = 3;
const TIMELINE = { runs: 5, cells: 1000, longestIdleMs: 60_000 };

/**
 * Works out progress from the cells, for a run whose scheduler cannot be asked. The ETA assumes that the pace
 * so far continues, and is left out if the run has evidently stalled.
 */
function progressOf(
  { state, seconds, obstacle }: RunStatus,
  cells: readonly Cell[],
): Pick<RunStatus, "cells" | "etaSeconds"> {
  const count = (wanted: CellState) => sum(cells, ({ state }) => Number(state === wanted));
  const [trained, running] = [count("trained"), count("running")];
  const ahead = count("waiting") + running;
  const pace = seconds / trained;
  const idleSeconds = (Date.now() - (max(cells, ({ finishedAt }) => finishedAt) ?? 0)) / 1000;
  const isMoving =
    state === "running" &&
    !obstacle &&
    idleSeconds < STALLED_AFTER * Math.max(pace, max(cells, (cell) => cell.seconds) ?? 0);
  const isKnown = isMoving && trained > 0 && ahead > 0 && count("unread") === 0;
  return {
    cells: { total: cells.length, trained, running, reused: count("reused"), failed: count("failed") },
    etaSeconds: isKnown ? ahead * pace : undefined,
  };
}

/** What the dashboard knows of a farm's runs, whichever process works on them. */
export class Runs {
  private readonly tables = new LRUCache<string, CellTable>({ max: KEPT_TABLES });
  private readonly notebook = new Notebook();

  constructor(
    readonly scheduler: Scheduler,
    private readonly queue: QueueWatch,
  ) {}

  async table(id: string): Promise<CellTable> {
    const record = await this.scheduler.record(id);
    const table = this.tables.get(id) ?? new CellTable(this.scheduler.store);
    this.tables.set(id, table);
    const running = this.queue.workers.flatMap((worker) => worker.running.map(({ key }) => key));
    await table.update(record, this.scheduler.jobsOf(id), new Set(running));
    return table;
  }

  async list(): Promise<ListedRun[]> {
    const records = await this.scheduler.records();
    const views = records.map(async (record) => {
      const status = this.scheduler.statusOf(record);
      return isLive(status.state) ? this.withCells(status) : { ...status, isElsewhere: false };
    });
    return this.notebook.list(records, await Promise.all(views));
  }

  async view(id: string): Promise<RunView> {
    const status = await this.scheduler.status(id);
    return status.state === "finished" ? { ...status, isElsewhere: false } : this.withCells(status);
  }

  async cell(id: string, place: CellPlace): Promise<CellDetail> {
    const table = await this.table(id);
    const entry = table.find(place);
    if (!entry) throw new HttpError(404, `Run ${id} has no such cell.`);
    const failures = [...((await this.scheduler.record(id)).failures.get(entry.key)?.values() ?? [])];
    const shard = await this.scheduler.store.readShard<ContractOf<"fit">>(entry.key);
    if (!shard) return { ...entry.cell, failures, cause: table.causeOfFailure(place.member) };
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
    const trained = await Promise.all(newest.map(async ({ id }) => (await this.table(id)).spans()));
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
    return { workers: this.queue.workers, spans };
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
