import { InputError } from "../errors.ts";
import { ascendingOrder } from "../metrics/order.ts";
import type { Rng } from "../rng.ts";
import { type Column, gather, type RowIndices } from "../table.ts";
import { type Fold, foldsFrom, keepRows } from "./fold.ts";
import type { Balance } from "./stratified.ts";

export interface Groups {
  readonly name: string;
  /**
   * Each row's group, identified by the index of the group's first row. A row with no value is a group of its
   * own.
   */
  readonly ids: RowIndices;
  readonly blanks: number;
}

export function readGroups(column: Column<Float64Array>): Groups {
  const keys = column.kind === "numeric" ? column.values : column.codes;
  const firstRows = new Map<number, number>();
  const ids = new Uint32Array(keys.length);
  let blanks = 0;
  keys.forEach((key, row) => {
    const isBlank = column.kind === "numeric" ? Number.isNaN(key) : key < 0;
    if (isBlank) blanks++;
    else if (!firstRows.has(key)) firstRows.set(key, row);
    ids[row] = firstRows.get(key) ?? row;
  });
  return { name: column.name, ids, blanks };
}

const RANGES = 10;

/** Each row's stratum: its class, or which of several equally full ranges holds its regression target. */
function stratify({ values, isContinuous }: Balance, rows: RowIndices): Int32Array {
  if (!isContinuous) return new Int32Array(values);
  const strata = new Int32Array(values.length);
  ascendingOrder(gather(values, rows)).forEach((place, rank) => {
    strata[rows[place]] = (rank * RANGES) / rows.length;
  });
  return strata;
}

/** Lists each group's rows in turn: group `id` has `members[starts[id]]` up to `members[starts[id + 1]]`. */
function listMembers(ids: RowIndices, rows: RowIndices): { starts: Uint32Array; members: RowIndices } {
  const starts = new Uint32Array(ids.length + 1);
  for (const row of rows) starts[ids[row]]++;
  for (let id = 1; id < starts.length; id++) starts[id] += starts[id - 1];
  const members = new Uint32Array(rows.length);
  for (const row of rows) members[--starts[ids[row]]] = row;
  return { starts, members };
}

/**
 * Assigns whole groups to parts, so that each part holds about its entry in `shares` of every stratum, and
 * returns each row's part. The heaviest groups are placed first, each in the part where it adds least to the
 * squared imbalance.
 */
export function packGroups(
  balance: Balance,
  ids: RowIndices,
  rows: RowIndices,
  shares: readonly number[],
  rng: Rng,
): Int32Array {
  const strata = stratify(balance, rows);
  const totals = new Float64Array(strata.reduce((most, stratum) => Math.max(most, stratum), 0) + 1);
  for (const row of rows) totals[strata[row]]++;
  const { starts, members } = listMembers(ids, rows);
  const weights = new Float64Array(ids.length);
  for (const row of rows) weights[ids[row]] += 1 / totals[strata[row]];
  // Without the jitter, groups of unequal sizes would fall the same way for every seed.
  const order = ascendingOrder(weights.map((weight) => weight && -weight * (1 + rng.uniform())));
  const loads = shares.map(() => new Float64Array(totals.length));
  const sizes = shares.map(() => 0);
  const counts = new Float64Array(totals.length);
  const partOf = new Int32Array(ids.length).fill(-1);
  for (const id of order) {
    if (weights[id] === 0) break;
    const [start, end] = [starts[id], starts[id + 1]];
    for (let at = start; at < end; at++) counts[strata[members[at]]]++;
    let [best, least] = [0, Infinity];
    for (let part = 0; part < shares.length; part++) {
      let cost = 0;
      for (let at = start; at < end; at++) {
        const stratum = strata[members[at]];
        cost += (loads[part][stratum] + counts[stratum] / 2) / totals[stratum] ** 2 / shares[part];
      }
      if (cost < least || (cost === least && sizes[part] < sizes[best])) [best, least] = [part, cost];
    }
    for (let at = start; at < end; at++) {
      const row = members[at];
      partOf[row] = best;
      loads[best][strata[row]]++;
      counts[strata[row]] = 0;
    }
    sizes[best] += end - start;
  }
  return partOf;
}

export function dealGroups(
  balance: Balance,
  groups: Groups,
  rows: RowIndices,
  count: number,
  rng: Rng,
): Fold[] {
  const distinct = new Set(gather(groups.ids, rows)).size;
  if (distinct < count) {
    throw new InputError(
      `Cannot make ${count} folds by ${JSON.stringify(groups.name)}: the training rows have only ${distinct} ` +
        `distinct values of it. Lower "folds.count" or group by another column.`,
    );
  }
  const shares = new Array<number>(count).fill(1 / count);
  return foldsFrom(packGroups(balance, groups.ids, rows, shares, rng), count, rows);
}

/**
 * Each row's inner fold for target statistics. Groups stay whole, because the targets of a row's own group
 * would give away that row's target.
 */
export function dealInnerGroups(groups: Uint32Array, count: number, rng: Rng): Uint8Array {
  // Groups are numbered by rows of the table, so an array can stand in for a map, which would be ten times slower.
  let highest = 0;
  for (let row = 0; row < groups.length; row++) highest = Math.max(highest, groups[row]);
  const isSeen = new Uint8Array(highest + 1);
  const distinct = keepRows(groups, (group) => {
    const isFirst = isSeen[group] === 0;
    isSeen[group] = 1;
    return isFirst;
  });
  rng.shuffle(distinct);
  const foldOf = new Uint8Array(highest + 1);
  for (let place = 0; place < distinct.length; place++) foldOf[distinct[place]] = place % count;
  return gather(foldOf, groups);
}
