import { outputCount, type Task } from "@foldfarm/core";
import type { Settings } from "@foldfarm/formats";

/** Columns times trees in a round. */
const MOST_FINE_HISTOGRAMS = 1000;
const ROWS_THAT_FILL_THEM = 50_000;
const COARSE_BINS = 63;
/** A class's tree has little to divide but that class's rows. */
const CLASS_ROWS_A_LEAF = 8;
const FEWEST_LEAVES = 8;

/** With many columns or classes and few rows, a booster spends its time on bins and leaves that are all but empty. */
export function coarsened(
  params: Settings,
  rows: number,
  { columns, task }: { readonly columns: readonly unknown[]; readonly task: Task },
): Settings {
  const trees = task.kind !== "regression" && outputCount(task) > 2 ? outputCount(task) : 1;
  if (columns.length * trees <= MOST_FINE_HISTOGRAMS || rows >= ROWS_THAT_FILL_THEM) return params;
  const most = Math.max(Math.round(rows / trees / CLASS_ROWS_A_LEAF), FEWEST_LEAVES);
  return { ...params, bins: COARSE_BINS, leaves: Math.min(params.leaves as number, most) };
}
