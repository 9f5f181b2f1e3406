import { forecastTextEncoding } from "@foldfarm/jobs";
import type { Preset } from "@foldfarm/learners";
import { specFor } from "../plugins.ts";
import type { Scope } from "../scope.ts";
import { tableSize } from "../tables.ts";

/** A text column is prose if it has this many characters for each row, and is not a category too. */
const LEAST_CHARACTERS_OF_PROSE = 40;
/** Making columns from text may take this share of the time left. Even one quick booster on them repays it. */
const MOST_BUDGET_SHARE = 0.7;
const CHOICE = "text columns";

/** Whether the table has the text that a preset needs, if it needs any. */
export function hasTextFor({ needs }: Preset, { tables }: Scope): boolean {
  const { texts = [], columns, rows } = tables.train.facts;
  if (needs !== "prose") return needs === undefined || texts.length > 0;
  return texts.some(
    ({ name, characters }) =>
      characters >= LEAST_CHARACTERS_OF_PROSE * rows && !columns.some((column) => column.name === name),
  );
}

/** The forecast for one fold's text columns. */
export function textEncodingSeconds({ tables }: Scope): number {
  return forecastTextEncoding(tableSize(tables)).seconds;
}

/**
 * Whether the budget is too short to make columns from the text, which most members would have to wait for. They
 * are never skipped if no learner would be left to read the text. The farm's size matters, so the journal keeps it.
 */
export async function skipsTextColumns(budget: number, scope: Scope): Promise<boolean> {
  const { setup, tables, farm } = scope;
  const allowed = setup.experiment.portfolio?.learners;
  const hasReader = allowed?.some((learner) => specFor(learner, setup.engines).readsText) ?? true;
  if (!tables.train.facts.texts || !hasReader) return false;
  const seconds =
    textEncodingSeconds(scope) * Math.ceil(tables.folds.length / Math.max(farm.clock.slots(), 1));
  const needed = await farm.clock.choose(
    CHOICE,
    Math.ceil(farm.clock.seconds() + seconds / MOST_BUDGET_SHARE),
  );
  if (needed <= budget) return false;
  farm.note(
    "The budget is too short to make columns from the text, so only the learners that read text themselves use it. " +
      `With a budget of ${needed}s or more, all of them would.`,
  );
  return true;
}
