import { collectGarbage, Journal, openStore, type RunRecord } from "@foldfarm/store";
import bytes from "bytes";
import { print } from "../display/text.ts";

interface GcFlags {
  readonly store: string;
  readonly remove?: string[];
  readonly olderThan?: number;
  readonly grace?: number;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

const DEFAULT_GRACE_MS = 3_600_000;
/** More than twice the time that a scheduler takes to record that a run uses a shard it has found. */
const WAIT_BETWEEN_MARKS_MS = 5000;

/** The runs that ended more than `olderThanMs` ago, except those that a remaining run blends. */
function oldRuns(records: readonly RunRecord[], olderThanMs: number): string[] {
  const needed = new Set<string>();
  const old: string[] = [];
  for (const { id, endedAt, setup } of records.toSorted((a, b) => b.submittedAt - a.submittedAt)) {
    if (endedAt !== undefined && Date.now() - endedAt > olderThanMs && !needed.has(id)) old.push(id);
    else for (const earlier of Object.keys(setup.earlier ?? {})) needed.add(earlier);
  }
  return old;
}

export async function gcAction(flags: GcFlags): Promise<void> {
  const { remove = [], olderThan = Infinity, grace = DEFAULT_GRACE_MS, dryRun = false } = flags;
  const store = await openStore(flags.store);
  const records = (await Journal.all(store)).map(({ record }) => record);
  const old = oldRuns(
    records.filter(({ id }) => !remove.includes(id)),
    olderThan,
  );
  const options = {
    remove: [...new Set([...remove, ...old])],
    graceMs: grace,
    waitMs: WAIT_BETWEEN_MARKS_MS,
    dryRun,
  };
  const report = await collectGarbage(store, options);
  print(
    flags.json,
    report,
    () =>
      `${dryRun ? "Would free" : "Freed"} ${bytes(report.bytes)}: ${report.runs} runs, ${report.shards} shards and ${report.blobs} blobs.`,
  );
}
