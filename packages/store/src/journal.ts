import { InputError } from "@foldfarm/core";
import {
  type RunOwner,
  decodeRecord,
  encodeRecord,
  isLive,
  type JournalEntry,
  type JournalEvent,
  keys,
  RUN_ID_PATTERN,
  type RunSetup,
} from "@foldfarm/formats";
import { customAlphabet } from "nanoid";
import pMap from "p-map";
import { applyEntry, canApply, type RunRecord, startRecord } from "./run-record.ts";
import type { Store } from "./store.ts";

// An id has no dash, which a command line would read as an option, and no capitals, because some file systems
// ignore case.
const createRunId = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyz", 12);
const PARALLEL_READS = 16;

type RecordTest = (record: RunRecord) => boolean;

export class UnknownRunError extends InputError {}

/** The uploads of a run and of the earlier runs that it blends. No job can make these files again. */
export function allUploads({ uploads, earlier = {} }: RunSetup): RunSetup["uploads"] {
  return [...uploads, ...Object.values(earlier).flatMap(allUploads)];
}

/**
 * A run's history, stored as numbered entries. Any number of writers may append at once, because the store
 * lets only one of them create each number.
 */
export class Journal {
  private length = 1;
  private turn: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly store: Store,
    readonly record: RunRecord,
  ) {}

  static async create(store: Store, setup: RunSetup, attendant?: RunOwner): Promise<Journal> {
    const id = createRunId();
    const entry = { type: "submit", submission: setup, attendant, at: Date.now() } as const;
    await store.objects.write(keys.entry(id, 0), encodeRecord(entry));
    return new Journal(store, startRecord(id, entry));
  }

  static async open(store: Store, id: string): Promise<Journal> {
    const journal = await Journal.find(store, id);
    if (journal) return journal;
    throw new UnknownRunError(
      `There is no run ${JSON.stringify(id)} in the store. "foldfarm runs" lists them.`,
    );
  }

  /**
   * Every run's journal, newest first. A journal in `known` is updated with its new entries and not read from
   * the start. With `trustEnded`, a known journal that has ended is not checked at all. That saves requests,
   * but misses a run that has since been retried or removed. With `beganAs`, a journal that is not in `known` is read
   * only if its first entry passes that test.
   */
  static async all(
    store: Store,
    known?: ReadonlyMap<string, Journal>,
    { trustEnded, beganAs }: { trustEnded?: boolean; beganAs?: RecordTest } = {},
  ): Promise<Journal[]> {
    const read = async (id: string) => {
      const journal = known?.get(id);
      if (!journal) return Journal.find(store, id, beganAs);
      if (isLive(journal.record.state)) return journal.refresh();
      if (trustEnded) return journal;
      // Some S3 servers keep listing the folder of a removed run, so check that its first entry still exists.
      return (await store.readBytes(keys.entry(id, 0))) && journal.refresh();
    };
    const journals = await pMap(await store.objects.folders(keys.runs), read, {
      concurrency: PARALLEL_READS,
    });
    return journals
      .filter((journal) => journal !== undefined)
      .sort((a, b) => b.record.submittedAt - a.record.submittedAt);
  }

  private static async find(store: Store, id: string, beganAs?: RecordTest): Promise<Journal | undefined> {
    const bytes = RUN_ID_PATTERN.test(id) ? await store.readBytes(keys.entry(id, 0)) : undefined;
    const first = bytes && decodeRecord<JournalEntry & { type: "submit" }>(bytes);
    const record = first && startRecord(id, first);
    return record && beganAs?.(record) !== false ? new Journal(store, record).refresh() : undefined;
  }

  /** Reads the entries that other writers have appended. */
  refresh(): Promise<this> {
    return this.inTurn(() => this.catchUp()).then(() => this);
  }

  /** Returns false and writes nothing if the event no longer applies, such as finishing a cancelled run. */
  append(event: JournalEvent): Promise<boolean> {
    return this.inTurn(async () => {
      const entry = { ...event, at: Date.now() };
      do {
        await this.catchUp();
        if (!canApply(this.record, event)) return false;
      } while (
        !(await this.store.objects.create(keys.entry(this.record.id, this.length), encodeRecord(entry)))
      );
      this.length++;
      applyEntry(this.record, entry);
      return true;
    });
  }

  private async catchUp(): Promise<void> {
    for (;;) {
      const bytes = await this.store.readBytes(keys.entry(this.record.id, this.length));
      if (!bytes) return;
      this.length++;
      // A damaged entry is skipped. At worst, the run repeats the step that the entry recorded.
      const entry = decodeRecord<JournalEntry>(bytes);
      if (entry) applyEntry(this.record, entry);
    }
  }

  /** Runs `step` once all earlier reads and appends of this journal have ended. */
  private inTurn<Value>(step: () => Promise<Value>): Promise<Value> {
    const result = this.turn.then(step);
    this.turn = result.catch(() => undefined);
    return result;
  }
}
