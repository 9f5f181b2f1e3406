import { InputError } from "@foldfarm/core";
import {
  applyEntry,
  type Attendant,
  canApply,
  decodeRecord,
  encodeRecord,
  isLive,
  type JournalEntry,
  type JournalEvent,
  keys,
  RUN_ID_PATTERN,
  type RunRecord,
  startRecord,
  type Submission,
} from "@foldfarm/formats";
import { customAlphabet } from "nanoid";
import pMap from "p-map";
import type { Store } from "./store.ts";

// No dash, which would start an option, and one case, for file systems that fold it.
const createRunId = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyz", 12);
const PARALLEL_READS = 16;

export class UnknownRunError extends InputError {}

/** The files that a run stands on, which nothing can make again: its own, and those of the runs that it names. */
export function allUploads({ uploads, earlier = {} }: Submission): Submission["uploads"] {
  return [...uploads, ...Object.values(earlier).flatMap(allUploads)];
}

/** A run's numbered entries. Any number of writers may append: each number is taken once. */
export class Journal {
  private length = 1;
  private turn: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly store: Store,
    readonly record: RunRecord,
  ) {}

  static async create(store: Store, submission: Submission, attendant?: Attendant): Promise<Journal> {
    const id = createRunId();
    const entry = { type: "submit", submission, attendant, at: Date.now() } as const;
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
   * Newest first. Journals that are `known` are brought up to date and not read again. With `trustEnded`, those
   * that have ended cost no request, and a retry or a removal goes unnoticed.
   */
  static async all(
    store: Store,
    known?: ReadonlyMap<string, Journal>,
    { trustEnded = false } = {},
  ): Promise<Journal[]> {
    const read = async (id: string) => {
      const journal = known?.get(id);
      if (!journal) return Journal.find(store, id);
      if (isLive(journal.record.state)) return journal.refresh();
      if (trustEnded) return journal;
      // Some servers go on listing the folder of a run that has been removed.
      return (await store.readBytes(keys.entry(id, 0))) && journal.refresh();
    };
    const journals = await pMap(await store.objects.folders(keys.runs), read, {
      concurrency: PARALLEL_READS,
    });
    return journals
      .filter((journal) => journal !== undefined)
      .sort((a, b) => b.record.submittedAt - a.record.submittedAt);
  }

  private static async find(store: Store, id: string): Promise<Journal | undefined> {
    const bytes = RUN_ID_PATTERN.test(id) ? await store.readBytes(keys.entry(id, 0)) : undefined;
    const first = bytes && decodeRecord<JournalEntry & { type: "submit" }>(bytes);
    return first && new Journal(store, startRecord(id, first)).refresh();
  }

  /** Takes in what other writers have appended. */
  refresh(): Promise<this> {
    return this.inTurn(() => this.catchUp()).then(() => this);
  }

  /** False, and nothing is written, if the event does not apply to the run as it now stands. */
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
      // A damaged entry is passed over: at worst, the run does again what the entry recorded.
      const entry = decodeRecord<JournalEntry>(bytes);
      if (entry) applyEntry(this.record, entry);
    }
  }

  private inTurn<Value>(step: () => Promise<Value>): Promise<Value> {
    const result = this.turn.then(step);
    this.turn = result.catch(() => undefined);
    return result;
  }
}
