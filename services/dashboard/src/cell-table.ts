import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Span } from "@foldfarm/charts/live";
import { taskWords } from "@foldfarm/core";
import { type Hash, isLive, type PinnedJob, type Place, type Shard } from "@foldfarm/formats";
import type { ContractOf, ShardOf } from "@foldfarm/jobs";
import { finalFailure, type RunJob } from "@foldfarm/scheduler";
import { readPins, type RunRecord, type Store } from "@foldfarm/store";
import { groups } from "d3-array";
import pMap from "p-map";
import type { Cell, CellChanges, CellPlace, CellState, FailedCell } from "./contract.ts";
import { byName, placeId } from "./member-progress.ts";

interface Entry {
  readonly key: Hash;
  cell: Cell;
  version: number;
  /**
   * The cell's shard, or why there is none. `unread`: the store has not been asked. `absent`: there is no
   * shard yet. `dropped`: the run no longer needs it.
   */
  found:
    | "unread"
    | "absent"
    | "dropped"
    | (Pick<Shard, "run" | "worker" | "seconds" | "finishedAt"> & { loss?: number });
}

const PARALLEL_READS = 32;
/**
 * How long a request waits for shards to be read. That is enough for a small run, and a large one is shown
 * partly filled.
 */
const FIRST_ANSWER_MS = 50;
const SHORTEST_REST_MS = 500;
/** After reading shards, rest this many times as long, so that reading takes at most a fifth of the time. */
const REST_PER_READING = 4;
/**
 * Keep reading for this long after a run ends, since a cancelled run records its last jobs a moment later.
 */
const AFTERMATH_MS = 3000;

/** One run's cells, kept in step with its scheduler or else with the store. Each shard is read once. */
export class CellTable {
  folds = 0;
  lossName = "loss";
  private readonly entries = new Map<string, Entry>();
  /**
   * Part of every cursor, so that a cursor from before a restart or a cache eviction is recognised as stale.
   */
  private readonly epoch = randomUUID();
  private version = 0;
  private causes = new Map<string, FailedCell>();
  private isFinal = false;
  private reading?: Promise<void>;
  private lastReading = { startedAt: 0, nextAt: 0, changedAt: 0 };

  constructor(private readonly store: Store) {}

  get cells(): Cell[] {
    return Array.from(this.entries.values(), ({ cell }) => cell);
  }

  find(place: CellPlace): Pick<Entry, "key" | "cell"> | undefined {
    return this.entries.get(placeId(place));
  }

  /** The cell that made this member fail, if one did. */
  causeOfFailure(member: string): FailedCell | undefined {
    return this.causes.get(member);
  }

  /** The cells that the run trained itself. */
  spans(): Span[] {
    return [...this.entries.values()].flatMap(({ cell: { member, state }, found }) =>
      typeof found === "object" && state === "trained"
        ? {
            worker: found.worker,
            member,
            start: found.finishedAt - 1000 * found.seconds,
            end: found.finishedAt,
          }
        : [],
    );
  }

  changesSince(cursor = ""): CellChanges {
    const [epoch, since] = cursor.split(".");
    const isWhole = epoch !== this.epoch;
    const changed = [...this.entries.values()].filter(({ version }) => isWhole || version > Number(since));
    const { folds, lossName } = this;
    const cells = changed.map(({ cell }) => cell);
    return { cursor: `${this.epoch}.${this.version}`, isWhole, folds, lossName, cells };
  }

  /**
   * Brings the cells up to date. `jobs` is given if this process is working on the run. Otherwise the store
   * is read.
   */
  async update(
    record: RunRecord,
    jobs: Iterable<RunJob> | undefined,
    running: ReadonlySet<Hash>,
  ): Promise<void> {
    const isRead = () => this.lastReading.startedAt > (record.endedAt ?? Infinity) + AFTERMATH_MS;
    if (this.isFinal && isRead()) return;
    if (jobs) this.takeJobs(jobs);
    else if (!isRead()) await this.readStore(record);
    this.restate(record, running);
    this.isFinal = isRead();
  }

  private takeJobs(jobs: Iterable<RunJob>): void {
    for (const entry of this.entries.values()) if (entry.found === "absent") entry.found = "dropped";
    for (const { key, job, scheduling, shard } of jobs) {
      if (job.kind === "prepare" && shard) this.takeTask(shard as ShardOf<"prepare">);
      if (job.kind === "fit")
        this.takeShard(this.enter(key, scheduling.place), shard as ShardOf<"fit"> | undefined);
    }
  }

  private async readStore({ id, changedAt }: RunRecord): Promise<void> {
    const isDue = Date.now() >= this.lastReading.nextAt || changedAt !== this.lastReading.changedAt;
    if (this.reading || !isDue) return this.reading;
    const startedAt = Date.now();
    let layOut = () => {};
    const laidOut = new Promise<void>((resolve) => (layOut = resolve));
    const read = async () => {
      await this.takePins(await readPins(this.store, id));
      layOut();
      const lacking = [...this.entries.values()].filter(({ found }) => typeof found === "string");
      // Shards are read in the grid's order, so that the visible part fills first.
      const members = groups(lacking, ({ cell }) => cell.member).sort(([a], [b]) => byName(a, b));
      const inOrder = members.flatMap(([, entries]) => entries);
      const look = async (entry: Entry) =>
        this.takeShard(entry, await this.store.readShard<ContractOf<"fit">>(entry.key));
      await pMap(inOrder, look, { concurrency: PARALLEL_READS });
      const rest = Math.max(REST_PER_READING * (Date.now() - startedAt), SHORTEST_REST_MS);
      this.lastReading = { startedAt, changedAt, nextAt: Date.now() + rest };
    };
    // If this reading fails, the next request starts another, and reports the error if it recurs.
    const whole = read().finally(() => (this.reading = undefined));
    return (this.reading = Promise.race([whole, laidOut.then(() => sleep(FIRST_ANSWER_MS))]));
  }

  private async takePins(pins: readonly PinnedJob[]): Promise<void> {
    // Two jobs can have the same member, fold and seed if the plan changed, as a refit does when seeds are
    // added. The first is kept.
    for (const pin of pins)
      if (pin.kind === "fit" && !this.entries.has(placeId(pin))) this.enter(pin.key, pin);
    const prepare = this.folds === 0 && pins.find(({ kind }) => kind === "prepare");
    const shard = prepare && (await this.store.readShard<ContractOf<"prepare">>(prepare.key));
    if (shard) this.takeTask(shard);
  }

  private takeTask({ facts }: ShardOf<"prepare">): void {
    this.folds = facts.folds;
    this.lossName = taskWords(facts.task).smoothLoss;
  }

  private takeShard(entry: Entry, shard?: ShardOf<"fit">): void {
    if (typeof entry.found === "object") return;
    if (!shard) return void (entry.found = "absent");
    const { run, worker, seconds, finishedAt, facts } = shard;
    entry.found = { run, worker, seconds, finishedAt, loss: facts.loss };
  }

  private enter(key: Hash, { member = "", fold, seed = 0 }: Place = {}): Entry {
    const id = placeId({ member, fold, seed });
    let entry = this.entries.get(id);
    if (entry?.key !== key) {
      entry = {
        key,
        cell: { member, fold, seed, state: "unread" },
        version: ++this.version,
        found: "unread",
      };
      this.entries.set(id, entry);
    }
    return entry;
  }

  private restate({ id, state: runState, changedAt, failures }: RunRecord, running: ReadonlySet<Hash>): void {
    this.causes = new Map();
    for (const {
      key,
      cell: { member, fold, seed },
    } of this.entries.values()) {
      const failure = failures.has(key) && finalFailure([...failures.get(key)!.values()]);
      if (failure) this.causes.set(member, { member, fold, seed, failure });
    }
    const trained = new Set<Hash>();
    const stateOf = ({ key, cell, found }: Entry): CellState => {
      if (typeof found === "object") {
        // Two members can share a cell, which was then trained for the first and is reused by the second.
        const isNew = found.run === id && !trained.has(key);
        trained.add(key);
        return isNew ? "trained" : "reused";
      }
      if (found === "unread") return found;
      if (this.causes.has(cell.member)) return "failed";
      // Until the store is read again, the cell may have been trained between the last reading and the end of
      // the run.
      if (!isLive(runState)) return changedAt === this.lastReading.changedAt ? "stopped" : "unread";
      if (found === "dropped") return "stopped";
      return running.has(key) ? "running" : "waiting";
    };
    for (const entry of this.entries.values()) {
      const state = stateOf(entry);
      if (state === entry.cell.state) continue;
      const { loss, seconds, finishedAt } = typeof entry.found === "object" ? entry.found : entry.cell;
      entry.cell = { ...entry.cell, state, loss, seconds, finishedAt };
      entry.version = ++this.version;
    }
  }
}
