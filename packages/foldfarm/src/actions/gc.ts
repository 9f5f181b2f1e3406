import { collectGarbage, Journal, openStore } from "@foldfarm/store";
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
/** Over twice the time that a scheduler takes to pin a shard that it has found. */
const WAIT_BETWEEN_MARKS_MS = 5000;

export async function gcAction(flags: GcFlags): Promise<void> {
  const { remove = [], olderThan = Infinity, grace = DEFAULT_GRACE_MS, dryRun = false } = flags;
  const store = await openStore(flags.store);
  const old = (await Journal.all(store))
    .filter(({ record: { endedAt } }) => endedAt !== undefined && Date.now() - endedAt > olderThan)
    .map(({ record }) => record.id);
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
