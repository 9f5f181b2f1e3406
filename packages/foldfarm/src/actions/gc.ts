import { storedStatus } from "@foldfarm/scheduler";
import { collectGarbage, Journal, openStore, type RunRecord } from "@foldfarm/store";
import bytes from "bytes";
import { print } from "../display/text.ts";
import { findRunId } from "../runs/find-run.ts";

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
  const { olderThan = Infinity, grace = DEFAULT_GRACE_MS, dryRun = false } = flags;
  const store = await openStore(flags.store);
  const all = (await Journal.all(store)).map(({ record }) => record);
  const records = all.filter(({ setup }) => setup.exportOf === undefined);
  const index = {
    list: () => Promise.resolve(records.map(storedStatus)),
    status: (id: string) => Journal.open(store, id),
  };
  const remove = await Promise.all(
    (flags.remove ?? []).map((run) => findRunId(index, run, { prefer: "only" })),
  );
  const old = oldRuns(
    records.filter(({ id }) => !remove.includes(id)),
    olderThan,
  );
  const runs = new Set([...remove, ...old]);
  // An export's journal is of no use once its files have been fetched, which the grace period allows for.
  const exports = all.filter(
    ({ setup: { exportOf }, endedAt = Infinity }) =>
      exportOf !== undefined && endedAt <= Date.now() - (runs.has(exportOf) ? 0 : grace),
  );
  const options = {
    remove: [...runs, ...exports.map(({ id }) => id)],
    graceMs: grace,
    waitMs: WAIT_BETWEEN_MARKS_MS,
    dryRun,
  };
  const report = { ...(await collectGarbage(store, options)), runs: runs.size };
  print(
    flags.json,
    report,
    () =>
      `${dryRun ? "Would free" : "Freed"} ${bytes(report.bytes)}: ${report.runs} runs, ${report.shards} shards and ${report.blobs} blobs.`,
  );
}
