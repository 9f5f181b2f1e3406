import { InputError, listNames } from "../errors.ts";
import { type Column, gather, type RowIndices } from "../table.ts";
import { type Fold, keepRows } from "./fold.ts";
import type { Groups } from "./grouped.ts";

export interface Times {
  readonly name: string;
  readonly values: Float64Array;
}

/** Dates arrive as numbers. */
export function readTimes(column: Column<Float64Array>): Times {
  const refusal = `Cannot order the rows by ${JSON.stringify(column.name)}`;
  if (column.kind === "category") {
    throw new InputError(
      `${refusal}: it holds text, such as ${listNames(column.levels.slice(0, 2))}. ` +
        'Use a column of numbers or dates, or state its type under "data.types".',
    );
  }
  const row = column.values.findIndex(Number.isNaN);
  if (row < 0) return column;
  throw new InputError(`${refusal}: row ${row + 1} has no value. Give every row a time, or remove the row.`);
}

/** The first time of each span after the first, for spans that end as near to `shares` of the rows as ties allow. */
function boundaries(times: Times, rows: RowIndices, shares: readonly number[], remedy: string): number[] {
  const sorted = gather(times.values, rows).sort();
  const changes: number[] = [];
  for (let place = 1; place < sorted.length; place++)
    if (sorted[place] > sorted[place - 1]) changes.push(place);
  if (changes.length < shares.length) {
    throw new InputError(
      `Cannot cut the training rows into ${shares.length + 1} spans of ${JSON.stringify(times.name)}: ` +
        `they have only ${changes.length + 1} distinct values of it. ${remedy}`,
    );
  }
  let at = -1;
  return shares.map((share, cut) => {
    const miss = (change: number): number => Math.abs(changes[change] - share * sorted.length);
    const latest = changes.length - (shares.length - cut);
    for (at++; at < latest && miss(at + 1) < miss(at);) at++;
    return sorted[changes[at]];
  });
}

/** Trains on all that came before a span, except the rows that share a group with it. */
function foldOfSpan(
  times: Times,
  groups: Groups | undefined,
  rows: RowIndices,
  start: number,
  end?: number,
): Fold {
  const { values } = times;
  const valid = keepRows(rows, (row) => values[row] >= start && (end === undefined || values[row] < end));
  const earlier = keepRows(rows, (row) => values[row] < start);
  if (!groups) return { train: earlier, valid };
  const isValidated = new Uint8Array(values.length);
  for (const row of valid) isValidated[groups.ids[row]] = 1;
  const train = keepRows(earlier, (row) => !isValidated[groups.ids[row]]);
  if (train.length > 0) return { train, valid };
  throw new InputError(
    `Cannot split by both ${JSON.stringify(times.name)} and ${JSON.stringify(groups.name)}: every earlier row ` +
      `shares its group with a later one, so none is left to train on. Remove "folds.group" or "folds.time".`,
  );
}

/** `count` + 1 spans of about equal size. The first is never validated. */
export function forwardFolds(
  times: Times,
  groups: Groups | undefined,
  rows: RowIndices,
  count: number,
): Fold[] {
  const shares = Array.from({ length: count }, (_, cut) => (cut + 1) / (count + 1));
  const starts = boundaries(times, rows, shares, 'Lower "folds.count" or use a finer time.');
  return starts.map((start, fold) => foldOfSpan(times, groups, rows, start, starts.at(fold + 1)));
}

/** Validates on the latest `share` of the rows. */
export function latestFold(times: Times, groups: Groups | undefined, rows: RowIndices, share: number): Fold {
  const [start] = boundaries(times, rows, [1 - share], "Use a finer time.");
  return foldOfSpan(times, groups, rows, start);
}
