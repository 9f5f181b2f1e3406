/** Finds the rows that two runs share, whatever their order. */
import { hashRows, outputCount, type RowIndices, type Target, targetWidth } from "@foldfarm/core";
import type { Side } from "./side.ts";

export interface MatchedRows {
  /** The shared rows' places in each side, pair by pair. */
  readonly rows: readonly [RowIndices, RowIndices];
  /** How many more rows have the same key but another true value. They are left out. */
  readonly relabelled: number;
}

/**
 * Unrelated tables share keys too, such as ids that count from 1. So a key is trusted only if the true values
 * disagree at most this often, as a share of how often they would by chance.
 */
const MOST_DISAGREEMENT = 0.1;
/** The runs must share at least this much of the smaller one's rows. */
const LEAST_SHARED = 0.25;

/** One number for each row's true value or values. */
function truthOf({ task, values }: Target): Float64Array {
  const width = targetWidth(task);
  if (width === 1) return values;
  const columns = Array.from({ length: width }, (_, output) =>
    values.filter((_, at) => at % width === output),
  );
  return hashRows(columns, values.length / width);
}

function chanceOfDisagreeing(truth: Float64Array): number {
  const counts = new Map<number, number>();
  for (const value of truth) counts.set(value, (counts.get(value) ?? 0) + 1);
  return 1 - [...counts.values()].reduce((sum, count) => sum + (count / truth.length) ** 2, 0);
}

function matchBy(keys: ArrayLike<string | number>[], truths: Float64Array[]): MatchedRows {
  // A key may repeat, as the hash of copied rows does. Its rows are chained, the first at the head.
  const heads = new Map<string | number, number>();
  const next = new Int32Array(keys[1].length);
  for (let row = keys[1].length - 1; row >= 0; row--) {
    next[row] = heads.get(keys[1][row]) ?? -1;
    heads.set(keys[1][row], row);
  }
  const [first, second]: number[][] = [[], []];
  let relabelled = 0;
  for (let row = 0; row < keys[0].length; row++) {
    const other = heads.get(keys[0][row]) ?? -1;
    if (other < 0) continue;
    heads.set(keys[0][row], next[other]);
    if (truths[0][row] !== truths[1][other]) relabelled++;
    else second[first.push(row) - 1] = other;
  }
  return { rows: [Uint32Array.from(first), Uint32Array.from(second)], relabelled };
}

/**
 * Copies of a row may have different true values, so rows are paired by their cells and true value together. The
 * further pairs that the cells alone would give are the relabelled rows.
 */
function matchByCells(hashes: Float64Array[], truths: Float64Array[]): MatchedRows {
  const withTruths = hashes.map((own, side) => hashRows([own, truths[side]], own.length));
  const { rows } = matchBy(withTruths, truths);
  const byCells = matchBy(hashes, truths);
  return { rows, relabelled: byCells.rows[0].length + byCells.relabelled - rows[0].length };
}

/** Matches by whichever key pairs the most rows. Undefined if the runs are on different tables. */
export function matchRows(first: Side, second: Side): MatchedRows | undefined {
  const truths = [first, second].map(({ target }) => truthOf(target));
  const fewest = Math.min(
    ...[first, second].map(({ values, target }) => values.length / outputCount(target.task)),
  );
  const mostDisagreement = MOST_DISAGREEMENT * chanceOfDisagreeing(truths[0]);
  let best: MatchedRows | undefined;
  for (const [kind, ours] of first.keys.entries()) {
    const theirs = second.keys[kind];
    if (!ours || !theirs) continue;
    const areHashes = ours instanceof Float64Array && theirs instanceof Float64Array;
    const match = areHashes ? matchByCells([ours, theirs], truths) : matchBy([ours, theirs], truths);
    const shared = match.rows[0].length;
    const isTrusted = match.relabelled <= mostDisagreement * (shared + match.relabelled);
    if (isTrusted && shared >= LEAST_SHARED * fewest && shared > (best?.rows[0].length ?? 0)) best = match;
    if (best?.rows[0].length === fewest) break;
  }
  return best;
}
