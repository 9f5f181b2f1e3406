import { DEFAULT_FOLDS, isShuffled, outputCount, secondsOf } from "@foldfarm/core";
import type { RunSetup } from "@foldfarm/formats";
import { silenced } from "../earlier-run.ts";
import type { Farm } from "../farm.ts";
import { prepareTables, tableSize, type TestUpload } from "../tables.ts";

const MORE_FOLDS = 10;
/** A budget is ample if it is this long, and has a second for each this many rows. */
const AMPLE = { seconds: 60, rowsASecond: 30 };
/** A row counts more if it has more columns or classes than these. */
const USUAL = { columns: 20, outputs: 3 };
/** Below this, a fold would have too few rows to stop training early by. */
const FEWEST_ROWS = 300;

/**
 * The number of folds for a run that states none. With ten, each model trains on more of the rows, which gains more than
 * a second seed would for the same time. The farm's size has no say, so an experiment has the same folds everywhere.
 */
export async function foldCountFor(
  setup: RunSetup,
  uploads: readonly TestUpload[],
  farm: Farm,
): Promise<number> {
  const { budget, members, folds } = setup.experiment;
  const seconds = budget === undefined ? 0 : secondsOf(budget);
  // A member of the user's own may be an import or an earlier run's, which was made on the usual folds.
  if (seconds < AMPLE.seconds || members || !isShuffled(folds) || (folds.repeats ?? 1) > 1)
    return DEFAULT_FOLDS;
  // If the folds stay as they are, the run reuses this work.
  const tables = await prepareTables(setup, uploads, silenced(farm));
  const { rows, columns, task } = tableSize(tables);
  const weight = Math.max(columns / USUAL.columns, 1) * Math.max(outputCount(task) / USUAL.outputs, 1);
  // Each fold would need a text encoder of its own, and those are slow.
  const hasText = tables.train.facts.texts !== undefined;
  if (hasText || rows < FEWEST_ROWS || rows * weight > AMPLE.rowsASecond * seconds) return DEFAULT_FOLDS;
  farm.note(
    `The budget is ample for this table, so it gets ${MORE_FOLDS} folds. --folds ${DEFAULT_FOLDS} gives those of a shorter run.`,
  );
  return MORE_FOLDS;
}
