import {
  allRows,
  ascendingOrder,
  countUpTo,
  createRng,
  type FoldSettings,
  foldSettings,
  gather,
  keepRows,
  makeFolds,
  mean,
  MOST_ROWS_WITHOUT_TIME,
  type NumericColumn,
  type Predictions,
  quantile,
  type RowIndices,
  stratifiedFolds,
  type Target,
} from "@foldfarm/core";
import { type Examples, selectRows } from "@foldfarm/fitting";
import { isNamedLikeTime } from "@foldfarm/ingest";
import { type Clue, distinctCount, glanceAt, sortedValues } from "./clues.ts";
import { isClearlyWorse, quickPredictions, rowsForQuickModel } from "./quick-model.ts";

/** With fewer test rows than this, a numeric column's test values can all be high by chance. */
const FEWEST_TEST_ROWS = 10;
const FEWEST_ROWS_FOR_DRIFT = 100;
const STRETCHES = 10;
/** Chance passes this once in 200 tables, with the nine degrees of freedom of ten stretches. */
const BEYOND_CHANCE = 23.6;
/** A gap shorter than this share of the horizon, such as a weekend, is not worth mimicking. */
const LEAST_GAP = 0.05;
/**
 * The longest gap, as a share of the time that the training table covers. A longer one would leave too little
 * to train on.
 */
const LONGEST_GAP = 0.25;

/**
 * The column's sorted training values. Undefined if it cannot serve as a time: it is a category, is often
 * missing, or has too few distinct values.
 */
function timesOf({ kind, train }: Clue, fewestDistinct: number): Float64Array | undefined {
  if (kind === "category" || kind === "text") return undefined;
  const sorted = sortedValues(train);
  const isFilled = sorted.length >= (1 - MOST_ROWS_WITHOUT_TIME) * train.length;
  return isFilled && distinctCount(sorted) >= fewestDistinct ? sorted : undefined;
}

function shareAbove(values: Clue["train"], limit: number): number {
  let count = 0;
  for (let row = 0; row < values.length; row++) if (values[row] > limit) count++;
  return count / values.length;
}

/** The share of test rows that come after every training row, or 0 if the test rows are not plainly later. */
export function shareOfLaterRows(clue: Clue): number {
  const { kind, train, test } = clue;
  if (
    !test ||
    kind === "category" ||
    kind === "text" ||
    test.length < (kind === "date" ? 1 : FEWEST_TEST_ROWS)
  )
    return 0;
  // A quick check on a sample rules out most columns without sorting them.
  const glance = sortedValues(glanceAt(train));
  const beyondGlance = shareAbove(test, glance[glance.length - 1]);
  const isTime = kind === "date" || isNamedLikeTime(clue.name);
  if (beyondGlance === 0 && shareAbove(test, quantile(glance, 0.75)) < 0.5) return 0;
  if (!isTime && beyondGlance < 0.4 * shareAbove(test, -Infinity)) return 0;
  const [ours, theirs] = [timesOf(clue, 2), sortedValues(test)];
  if (!ours || theirs.length === 0) return 0;
  const latest = ours[ours.length - 1];
  const beyond = 1 - countUpTo(theirs, latest) / theirs.length;
  if (beyond >= 0.5 && quantile(theirs, 0.05) >= latest) return beyond;
  // The series of a panel may end on different dates, so that the test's dates overlap the latest training ones.
  const isLate = quantile(theirs, 0.5) > quantile(ours, 0.9) && quantile(theirs, 0.1) > quantile(ours, 0.5);
  return isLate && isTime && theirs.length >= FEWEST_TEST_ROWS ? Math.max(beyond, Number.MIN_VALUE) : 0;
}

/** How far the test rows reach beyond the training rows, and how long after them they start. */
export function horizonOf({ train, test }: Clue): Pick<FoldSettings, "gap"> & { horizon: number } {
  const [ours, theirs] = [train, test!].map(sortedValues);
  const [latest, first, last] = [ours[ours.length - 1], theirs[0], theirs[theirs.length - 1]];
  const step = quantile(
    ours
      .map((time, at) => time - ours[at - 1])
      .filter((each) => each > 0)
      .sort(),
    0.5,
  );
  const idle = first - latest - step;
  const hasGap = idle > Math.max(step / 2, LEAST_GAP * (last - latest));
  const rounded = (length: number): number => Number(length.toPrecision(6));
  return {
    horizon: rounded(hasGap || first < latest ? last - first + step : last - latest),
    ...(hasGap && { gap: rounded(Math.min(idle, LONGEST_GAP * (latest - ours[0]))) }),
  };
}

/** With no test file to say how far ahead to predict, five spans cover the later five eighths of the time. */
export function defaultHorizon({ train }: Clue): number {
  const sorted = sortedValues(train);
  return Number(((quantile(sorted, 0.99) - quantile(sorted, 0.01)) / 8).toPrecision(3));
}

/**
 * Whether the file is sorted by this time, rising or falling, as a whole or within each series. Steps in the
 * other direction are then rare.
 */
function isSortedBy(times: Clue["train"]): boolean {
  let [rises, falls] = [0, 0];
  for (let row = 1; row < times.length; row++) {
    if (times[row] > times[row - 1]) rises++;
    else if (times[row] < times[row - 1]) falls++;
  }
  return Math.max(rises, falls) > 5 * Math.min(rises, falls);
}

/**
 * Whether this column could be the time at which a row was recorded. A birth date or a car's model year is
 * not.
 */
export function couldBeClock({ name, kind, train }: Clue): boolean {
  if (kind === "date") return !/birth|born|(^|[^a-z])dob($|[^a-z])/i.test(name);
  if (kind !== "number" || !isNamedLikeTime(name)) return false;
  return isSortedBy(train);
}

/** How far the mean errors of a few stretches of time lie from each other, as a chi-squared statistic. */
function errorsByStretch(
  { values, outputs }: Predictions,
  { values: truth }: Target,
  order: RowIndices,
): number {
  // For classes, the error is that of the expected class index.
  const errors = Float64Array.from(order, (row) => {
    let expected = outputs === 1 ? values[row] : 0;
    for (let label = 1; label < outputs; label++) expected += label * values[row * outputs + label];
    return truth[row] - expected;
  });
  const centre = mean(errors);
  const variance = mean(errors.map((error) => (error - centre) ** 2));
  let statistic = 0;
  for (let stretch = 0; stretch < STRETCHES; stretch++) {
    const own = errors.subarray(
      (stretch * errors.length) / STRETCHES,
      ((stretch + 1) * errors.length) / STRETCHES,
    );
    statistic += (own.length * (mean(own) - centre) ** 2) / variance;
  }
  return statistic;
}

/** Whether a quick model that cannot see the time errs upwards at some times and downwards at others. */
async function levelMoves(
  time: NumericColumn<Float64Array>,
  { features, target }: Examples,
  logTarget: boolean,
): Promise<boolean> {
  const columns = features.columns.filter(
    ({ name }) => name !== time.name && !name.startsWith(`${time.name} (`),
  );
  if (columns.length === 0) return false;
  const predictions = await quickPredictions(
    { features: { ...features, columns }, target },
    stratifiedFolds(target, 3, 0),
    logTarget,
  );
  return errorsByStretch(predictions, target, ascendingOrder(time.values)) > BEYOND_CHANCE;
}

/**
 * Whether a quick model does clearly worse on later rows than on rows drawn at random. If the file is in time
 * order, new rows will probably come later too, so a shift in the target's level is then enough.
 */
export async function driftsAlong(
  clue: Clue,
  examples: Examples,
  count: number,
  logTarget: boolean,
): Promise<boolean> {
  const dated = keepRows(allRows(clue.train.length), (row) => !Number.isNaN(clue.train[row]));
  const rows = createRng(0).shuffle(dated).slice(0, rowsForQuickModel(examples)).sort();
  const values = new Float64Array(gather(clue.train, rows));
  const fewestTimes = Math.max(count + 2, 4);
  if (rows.length < FEWEST_ROWS_FOR_DRIFT || !timesOf(clue, fewestTimes)) return false;
  if (distinctCount(sortedValues(values)) < 4) return false;
  const sample = selectRows(examples, rows);
  const time = { kind: "numeric", name: clue.name, values } as const;
  if (isSortedBy(clue.train) && (await levelMoves(time, sample, logTarget))) return true;
  // Only the last two of four spans are scored. They train on a half and three quarters of the rows, which is
  // comparable to the two thirds of the shuffled folds.
  const forward = makeFolds(foldSettings.parse({ time: clue.name, count: 3 }), sample.target, {
    time,
  }).folds.slice(1);
  return isClearlyWorse(
    await quickPredictions(sample, forward, logTarget),
    await quickPredictions(sample, stratifiedFolds(sample.target, 3, 0), logTarget),
    sample.target,
    logTarget,
  );
}
