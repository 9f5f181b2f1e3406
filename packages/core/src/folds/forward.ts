import { InputError, listNames } from "../errors.ts";
import { type Column, gather, type RowIndices } from "../table.ts";
import { countUpTo, quantile } from "../vectors.ts";
import { type Fold, keepRows } from "./fold.ts";
import type { Groups } from "./grouped.ts";

export interface Times {
  readonly name: string;
  /** NaN for a row with no time, which is in no fold. */
  readonly values: Float64Array;
}

/**
 * The settings that all forward folds share. Each fold validates one span of time and trains on earlier rows.
 */
export interface Timeline {
  readonly times: Times;
  /** If a fold validates rows of one of these groups, it does not train on that group's earlier rows. */
  readonly groups?: Groups;
  /** The time left out between a fold's training rows and its validation span. */
  readonly gap: number;
}

export const MOST_ROWS_WITHOUT_TIME = 0.05;
/** A model of a smaller share of the rows than this says little about a model of all rows, so no span starts earlier. */
const LEAST_HISTORY = 0.3;
/** The earliest span may be shorter than the horizon, but holds at least this share of the rows. */
const SHORTEST_FIRST_SPAN = 0.05;
/**
 * Spans are made longer than the horizon if needed, until together they hold this share of the rows, or each
 * holds this many rows.
 */
const LEAST_VALIDATED = { share: 0.1, rows: 100 };
/**
 * In panel data every group has earlier rows, so leaving out the validated groups would leave little to train
 * on. A fold then validates one group in this many, and trains on the others.
 */
const GROUP_TURNS = 3;

/** Checks that a column can order the rows. Dates have already been converted to numbers. */
export function readTimes(column: Column<Float64Array>): Times {
  const refusal = `Cannot order the rows by ${JSON.stringify(column.name)}`;
  if (column.kind === "category") {
    throw new InputError(
      `${refusal}: it holds text, such as ${listNames(column.levels.slice(0, 2))}. ` +
        'Use a column of numbers or dates, or state its type under "data.types".',
    );
  }
  const { values } = column;
  const blanks = values.reduce((count, value) => count + +Number.isNaN(value), 0);
  if (blanks <= MOST_ROWS_WITHOUT_TIME * values.length) return column;
  throw new InputError(
    `${refusal}: row ${values.findIndex(Number.isNaN) + 1} has no value, and ${blanks} of ${values.length} have none. ` +
      "Give every row a time, or remove the rows without one.",
  );
}

/** The rows' times in ascending order, and the positions in that list at which the time changes. */
interface Order {
  readonly sorted: Float64Array;
  readonly changes: readonly number[];
}

function orderOf(times: Times, rows: RowIndices, cuts: number, remedy: string): Order {
  const sorted = gather(times.values, rows)
    .filter((time) => !Number.isNaN(time))
    .sort();
  const changes: number[] = [];
  for (let place = 1; place < sorted.length; place++)
    if (sorted[place] > sorted[place - 1]) changes.push(place);
  if (changes.length >= cuts) return { sorted, changes };
  throw new InputError(
    `Cannot cut the training rows into ${cuts + 1} spans of ${JSON.stringify(times.name)}: ` +
      `they have only ${changes.length + 1} distinct values of it. ${remedy}`,
  );
}

/**
 * The start time of each span. Spans start as near to the positions `places` as they can without separating
 * equal times, and none is empty.
 */
function startsNear({ sorted, changes }: Order, places: readonly number[]): number[] {
  let at = -1;
  return places.map((place, cut) => {
    const miss = (change: number): number => Math.abs(changes[change] - place);
    const latest = changes.length - (places.length - cut);
    for (at++; at < latest && miss(at + 1) < miss(at);) at++;
    return sorted[changes[at]];
  });
}

/** The `count` positions that divide the first `rows` rows into equal parts. */
function evenPlaces(rows: number, count: number): number[] {
  return Array.from({ length: count }, (_, cut) => ((cut + 1) / (count + 1)) * rows);
}

/** Where each span starts. They are one horizon long, and go back from the latest row for as far as they fit. */
function horizonPlaces({ sorted, changes }: Order, horizon: number, count: number): number[] {
  const rows = sorted.length;
  const steps = Float64Array.from(changes, (place) => sorted[place] - sorted[place - 1]).sort();
  // Months differ in length, so a time that is a fraction of a step too early still counts as one horizon back.
  const slack = quantile(steps, 0.5) / 4;
  const leastRows = Math.min((LEAST_VALIDATED.share * rows) / count, LEAST_VALIDATED.rows);
  const places: number[] = [];
  for (let end = rows; places.length < count; end = places[0]) {
    const oneHorizonBack = countUpTo(sorted, sorted[end - 1] - horizon + Math.min(slack, horizon / 2));
    const start = Math.floor(Math.min(oneHorizonBack, end - leastRows));
    if (start >= LEAST_HISTORY * rows) places.unshift(start);
    else if (places.length === 0) places.unshift(Math.ceil(rows / 2));
    else break;
  }
  // The first span only serves to fit the blend for the second, so a short one is better than none.
  const hasRoom = places.length < count && places[0] >= (LEAST_HISTORY + SHORTEST_FIRST_SPAN) * rows;
  return hasRoom ? [LEAST_HISTORY * rows, ...places] : places;
}

function withoutGroupsOf({ train, valid }: Fold, { ids }: Groups): Fold {
  const isValidated = new Uint8Array(ids.length);
  for (const row of valid) isValidated[ids[row]] = 1;
  return { train: keepRows(train, (row) => !isValidated[ids[row]]), valid };
}

function withNewGroups(fold: Fold, groups: Groups, turn: number): Fold {
  const purged = withoutGroupsOf(fold, groups);
  if (purged.train.length >= fold.train.length / 10) return purged;
  const present = [...new Set(gather(groups.ids, fold.valid))];
  const turns = Math.min(GROUP_TURNS, present.length);
  const chosen = new Set(present.filter((_, at) => at % turns === turn % turns));
  return withoutGroupsOf(
    { ...fold, valid: keepRows(fold.valid, (row) => chosen.has(groups.ids[row])) },
    groups,
  );
}

/** The fold that validates the rows from time `start` up to `end`, and trains on the rows before the gap. */
function foldOfSpan(
  { times, groups, gap }: Timeline,
  rows: RowIndices,
  turn: number,
  start: number,
  end = Infinity,
): Fold {
  const { values } = times;
  const fold = {
    train: keepRows(rows, (row) => values[row] < start - gap),
    valid: keepRows(rows, (row) => values[row] >= start && values[row] < end),
  };
  return groups ? withNewGroups(fold, groups, turn) : fold;
}

function refuseEmptyFolds({ times, groups, gap }: Timeline): never {
  const time = JSON.stringify(times.name);
  throw new InputError(
    groups && gap === 0
      ? `Cannot split by both ${time} and ${JSON.stringify(groups.name)}: every earlier row shares its group with a ` +
          `later one, so none is left to train on. Remove "folds.group" or "folds.time".`
      : `A gap of ${gap} in ${time} leaves no row to train on. Shorten "folds.gap".`,
  );
}

/**
 * Makes up to `count` forward folds, oldest first. Without a horizon, the rows are cut into spans of about
 * equal size, and the first is used only for training. A fold is left out if the gap leaves it no training
 * rows.
 */
export function forwardFolds(timeline: Timeline, rows: RowIndices, count: number, horizon?: number): Fold[] {
  const order = orderOf(
    timeline.times,
    rows,
    horizon ? 1 : count,
    'Lower "folds.count" or use a finer time.',
  );
  const places = horizon
    ? horizonPlaces(order, horizon, Math.min(count, order.changes.length))
    : evenPlaces(order.sorted.length, count);
  const starts = startsNear(order, places);
  const folds = starts
    .map((start, turn) => foldOfSpan(timeline, rows, turn, start, starts.at(turn + 1)))
    .filter(({ train }) => train.length > 0);
  return folds.length > 0 ? folds : refuseEmptyFolds(timeline);
}

/** Validates on the latest `share` of the rows. */
export function latestFold(timeline: Timeline, rows: RowIndices, share: number): Fold {
  const order = orderOf(timeline.times, rows, 1, "Use a finer time.");
  const fold = foldOfSpan(timeline, rows, 0, startsNear(order, [(1 - share) * order.sorted.length])[0]);
  return fold.train.length > 0 ? fold : refuseEmptyFolds(timeline);
}
