import { cpSync } from "node:fs";
import { join } from "node:path";
import type { RunOwner, RunResult, Summary } from "@foldfarm/formats";
import { Journal, openStore, type RunRecord, type Store } from "@foldfarm/store";
import { ROOT } from "../support/cli.ts";

/** A copy of a store that release 0.1.0 wrote. Tests add runs to it by writing journals, and train nothing. */
export class StagedStore {
  private constructor(
    readonly store: Store,
    /** The finished run that came with the store. The added runs are variations on it. */
    readonly original: RunRecord,
  ) {}

  static async at(path: string): Promise<StagedStore> {
    cpSync(join(ROOT, "tests/formats/fixtures/0.1.0/regression/store"), path, { recursive: true });
    const store = await openStore(path);
    return new StagedStore(store, (await Journal.all(store))[0].record);
  }

  /** Adds a run that is under way. */
  started(owner?: RunOwner): Promise<Journal> {
    return Journal.create(this.store, this.original.setup, owner);
  }

  /** Adds a finished run, with these changes to the original's summary. */
  async finished(change: (summary: Summary) => Partial<Summary> = () => ({})): Promise<Journal> {
    const journal = await this.started();
    const { summary, ...rest } = this.original.result!;
    const result: RunResult = {
      ...rest,
      summary: { ...summary, run: journal.record.id, ...change(summary) },
    };
    await journal.append({ type: "finish", result });
    return journal;
  }
}
