import {
  allRows,
  createRng,
  foldSettings,
  gather,
  keepRows,
  leadingValues,
  makeFolds,
  mean,
  measure,
  type Metric,
  readGroups,
  type RowIndices,
  stratifiedFolds,
  type Target,
} from "@foldfarm/core";
import { type Examples, selectRows } from "@foldfarm/fitting";
import type { EntityScores } from "@foldfarm/formats";
import { isNamedLikeEntity } from "@foldfarm/ingest";
import { type Clue, distinctCount, glanceAt, isWhole, sortedValues } from "./clues.ts";
import { isClearlyWorse, quickPredictions, rowsForQuickModel } from "./quick-model.ts";
import { shareOfNew, shareRepeated } from "./repeats.ts";

/**
 * For a column to identify entities, such as customers, at least this share of rows must share their value
 * with another row.
 */
const LEAST_REPEATED = 0.3;
/** A column with fewer values is an ordinary category, whose new levels are more likely new spellings. */
const FEWEST_NEW_GROUPS = 5;
/**
 * The fewest distinct values that an entity column may have. Whole numbers need more unless the column is
 * named like an id, since they are more likely a count.
 */
const FEWEST_ENTITIES = { named: 15, unnamed: 50 };
/**
 * On larger tables, columns of fractions are not checked: sorting each is slow, and they seldom identify
 * entities.
 */
const MOST_ROWS_FOR_FRACTIONS = 30_000;
const MOST_TRIED = 2;
/** If the targets of neighbouring values correlate above this, the column is a quantity and not an id. */
const SMOOTH = 0.35;

const namesThings = (clue: Clue): boolean => clue.kind === "category" || isNamedLikeEntity(clue.name);

/**
 * Measures how much of the target's variance lies between the column's values (`share`), how many standard
 * errors that is above chance (`errors`), and whether neighbouring values have similar targets (`isSmooth`).
 */
export function effectOf(
  { train }: Clue,
  target: Target,
): { share: number; errors: number; isSmooth: boolean } {
  const leading = leadingValues(target);
  const values =
    target.task.kind === "regression" ? leading : leading.map((label) => +(label === leading[0]));
  const centre = mean(values);
  const totals = new Map<number, { sum: number; rows: number }>();
  let squares = 0;
  train.forEach((key, row) => {
    if (Number.isNaN(key)) return;
    const total = totals.get(key) ?? totals.set(key, { sum: 0, rows: 0 }).get(key)!;
    total.sum += values[row] - centre;
    total.rows++;
    squares += (values[row] - centre) ** 2;
  });
  const effects = [...totals].sort(([a], [b]) => a - b).map(([, { sum, rows }]) => sum / Math.sqrt(rows));
  const between = effects.reduce((sum, effect) => sum + effect ** 2, 0);
  const byChance = (effects.length * squares) / train.length;
  const neighbourly = effects.reduce((sum, effect, at) => sum + effect * (effects[at - 1] ?? 0), 0) / between;
  return {
    share: (between - byChance) / (squares - byChance),
    errors: (between / byChance - 1) / Math.sqrt(2 / effects.length),
    isSmooth: neighbourly > Math.max(SMOOTH, 2 / Math.sqrt(effects.length)),
  };
}

export interface NewGroups {
  readonly clue: Clue;
  /** The share of test rows whose value is new. */
  readonly share: number;
  readonly groups: number;
}

/**
 * Finds a column, such as a customer id, whose values repeat among the training rows but are new in the test
 * rows.
 */
export function findNewGroups(clues: readonly Clue[], count: number): NewGroups | undefined {
  const found = clues.flatMap((clue) => {
    const { train, test, kind } = clue;
    const isAffordable = kind !== "number" || train.length <= MOST_ROWS_FOR_FRACTIONS || isWhole(train);
    if (!test || kind === "text" || !isAffordable || (kind !== "category" && test.every(Number.isNaN)))
      return [];
    // A quick check that avoids a sort: skip the column if the first training rows already hold nearly all of
    // a sample of the test values.
    const first = new Set(train.subarray(0, 2000));
    const glance = glanceAt(test);
    if (glance.filter((value) => first.has(value)).length > 0.9 * glance.length && !first.has(NaN)) return [];
    // Missing numbers are ignored. A category's missing values are kept, because unseen levels are stored as
    // missing.
    const filled = (values: Clue["train"]) => (kind === "category" ? values : sortedValues(values));
    const share = shareOfNew({ train: filled(train), test: filled(test) });
    if (share < (namesThings(clue) || kind === "date" ? Number.MIN_VALUE : 1)) return [];
    const sorted = sortedValues(train);
    const groups = distinctCount(sorted);
    const isEntity = groups >= Math.max(count, FEWEST_NEW_GROUPS) && shareRepeated(sorted) >= LEAST_REPEATED;
    return isEntity ? [{ clue, share, groups }] : [];
  });
  // Among equally new columns, prefer the one with the fewest groups: keeping hospitals apart also keeps
  // their patients apart.
  return found.sort(
    (a, b) => b.share - a.share || +namesThings(b.clue) - +namesThings(a.clue) || a.groups - b.groups,
  )[0];
}

/**
 * Samples rows so that each sampled group keeps about ten, since an entity's effect shows only in its
 * repeated rows.
 */
function sampleGroups(ids: RowIndices, most: number): RowIndices {
  const rate = most / ids.length;
  const rowRate = Math.max(rate, Math.min(1, (10 * new Set(ids).size) / ids.length));
  const rng = createRng(0);
  const draws = new Float64Array(ids.length).map(() => rng.uniform());
  return keepRows(allRows(ids.length), (row) => draws[ids[row]] < rate / rowRate && rng.uniform() < rowRate);
}

/**
 * Looks for a repeated column where a quick model scores clearly worse on new values than on known ones, and
 * returns both scores.
 */
export async function scoreEntity(
  clues: readonly Clue[],
  examples: Examples,
  metric: Metric,
  logTarget: boolean,
): Promise<EntityScores | undefined> {
  const candidates = clues
    .filter(({ kind, train }) => kind === "category" || (kind === "number" && isWhole(train)))
    .filter(
      (clue) =>
        new Set(clue.train.subarray(0, 50_000)).size >=
        FEWEST_ENTITIES[namesThings(clue) ? "named" : "unnamed"],
    )
    .map((clue) => ({ clue, ...effectOf(clue, examples.target) }))
    .filter(
      ({ clue, share, errors, isSmooth }) => share > 0.05 && errors > 4 && (namesThings(clue) || !isSmooth),
    )
    .sort((a, b) => +isNamedLikeEntity(b.clue.name) - +isNamedLikeEntity(a.clue.name) || b.share - a.share);
  for (const { clue } of candidates.slice(0, MOST_TRIED)) {
    const { name } = clue;
    const column = { kind: "numeric", name, values: new Float64Array(clue.train) } as const;
    const rows = sampleGroups(readGroups(column).ids, rowsForQuickModel(examples));
    const together = { ...column, values: gather(column.values, rows) };
    if (new Set(together.values).size < FEWEST_NEW_GROUPS) continue;
    const { features, target } = selectRows(examples, rows);
    const others = { ...features, columns: features.columns.filter((each) => each.name !== name) };
    const grouped = makeFolds(foldSettings.parse({ group: name, count: 3 }), target, { together }).folds;
    const known = await quickPredictions({ features, target }, stratifiedFolds(target, 3, 0), logTarget);
    const unknown = await quickPredictions(
      { features: others.columns.length > 0 ? others : features, target },
      grouped,
      logTarget,
    );
    if (!isClearlyWorse(unknown, known, target, logTarget)) continue;
    const [onKnown, onNew] = [known, unknown].map((predictions) => measure(metric, predictions, target));
    if (Number.isFinite(onKnown + onNew))
      return { column: name, metric: metric.name, known: onKnown, new: onNew };
  }
  return undefined;
}
