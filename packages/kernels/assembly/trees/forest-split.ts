// Finds a forest node's best split in one column.
//
// Classification and regression share this code. Each row adds an amount to one output: its weight to its
// class's output, or its weighted target to the only output. Minimising Gini impurity or squared error then
// both mean maximising Σ amount² / weight over the two sides.
//
// A deep node's rows fill few bins, so the search visits only the bins that have rows.
import { CATEGORY, MISSING_LEFT, MISSING_RIGHT } from "./node";
import { randomBelow } from "./random";

/** Filled in by the caller, in the order of `FOREST_FIELDS` in src/trees.ts, which describes each. */
@unmanaged
export class Forest {
  bins: usize;
  stride: usize;
  columns: i32;
  categoryFlags: usize;
  columnOrder: usize;
  columnsTried: i32;
  outputs: i32;
  slots: usize;
  amounts: usize;
  weights: usize;
  draws: usize;
  shares: usize;
  sumsBytes: usize;
  tallies: usize;
  totals: usize;
  leftSums: usize;
  rows: usize;
  spare: usize;
  pending: usize;
  leastRows: i32;
  mostDepth: i32;
  isBootstrap: i32;
  isRandom: i32;
  nodes: usize;
  gains: usize;
  entries: usize;
}

@unmanaged
export class Choice {
  score: f64;
  column: i32;
  kind: u8;
  rule: u32;
}

/**
 * The byte offset of the amounts in a record of sums. A record holds doubles: the total weight, the number of
 * rows, and then each output's total amount, padded to an even count.
 */
export const AMOUNTS: usize = 16;

/**
 * What one row adds to a record of sums. A node gathers its rows' shares once, so that the search of each
 * column reads them in sequence.
 */
@unmanaged
export class Share {
  weight: f64;
  amount: f64;
  /** The offset of its output among the amounts. */
  slot: usize;
  row: usize;
}

export function addShare(sums: usize, weight: f64, amount: f64, slot: usize): void {
  v128.store(sums, f64x2.add(v128.load(sums), f64x2.replace_lane(f64x2.splat(1), 0, weight)));
  store<f64>(sums + slot, load<f64>(sums + slot, AMOUNTS) + amount, AMOUNTS);
}

const IS_FILLED = memory.data(256, 16);
/** The bins that have rows, in the order in which they may be cut. */
const ORDER = memory.data(256, 16);

function binAt(place: i32): i32 {
  return load<u8>(ORDER + place);
}

function sumsAt(forest: Forest, place: i32): usize {
  return forest.tallies + <usize>binAt(place) * forest.sumsBytes;
}

/** Sums the rows by bin, lists the bins that have rows in `ORDER`, and returns how many there are. */
function tallyColumn(forest: Forest, column: i32, count: i32): i32 {
  const bins = forest.bins + <usize>column * forest.stride;
  const tallies = forest.tallies;
  const sumsBytes = forest.sumsBytes;
  for (
    let at = forest.shares, end = at + <usize>count * offsetof<Share>();
    at < end;
    at += offsetof<Share>()
  ) {
    const share = changetype<Share>(at);
    const bin = <usize>load<u8>(bins + share.row);
    store<u8>(IS_FILLED + bin, 255);
    const weight = share.weight;
    const amount = share.amount;
    const slot = share.slot;
    inline.always(addShare(tallies + bin * sumsBytes, weight, amount, slot));
  }
  let filled = 0;
  for (let first = 0; first < 256; first += 32) {
    const at = IS_FILLED + first;
    let bits = i8x16.bitmask(v128.load(at)) | (i8x16.bitmask(v128.load(at, 16)) << 16);
    v128.store(at, i8x16.splat(0));
    v128.store(at, i8x16.splat(0), 16);
    for (; bits; bits &= bits - 1) store<u8>(ORDER + filled++, first + ctz(bits));
  }
  return filled;
}

function meanAt(forest: Forest, place: i32, output: i32): f64 {
  const sums = sumsAt(forest, place);
  return load<f64>(sums + (output << 3), AMOUNTS) / load<f64>(sums);
}

/** Orders a category's levels by their mean in one output. */
function rankLevels(forest: Forest, filled: i32, output: i32): void {
  for (let next = 1; next < filled; next++) {
    const bin = binAt(next);
    const mean = meanAt(forest, next, output);
    let place = next;
    for (; place > 0 && meanAt(forest, place - 1, output) > mean; place--)
      store<u8>(ORDER + place, binAt(place - 1));
    store<u8>(ORDER + place, bin);
  }
}

/**
 * Sets the choice's kind and rule for a cut after position `place` in `ORDER`, which has `end` bins. Levels
 * and missing values that no row here has are sent to the heavier side.
 */
function describeCut(choice: Choice, kind: u8, place: i32, end: i32, isRightHeavier: bool): void {
  choice.kind = kind;
  if (kind === CATEGORY) {
    let left: u32 = 0;
    let right: u32 = 0;
    for (let at = 0; at < end; at++) {
      if (at <= place) left |= 1 << binAt(at);
      else right |= 1 << binAt(at);
    }
    choice.rule = isRightHeavier ? ~left : right;
  } else {
    choice.rule = binAt(place) ? (binAt(place) + binAt(place + 1) - 1) >> 1 : 0;
    if (binAt(0) && isRightHeavier) choice.kind = MISSING_RIGHT;
  }
}

/**
 * Tries a cut after each position in `ORDER` from `low` to `high`. With MISSING_RIGHT, the first bin holds
 * the missing values and stays on the right.
 */
function tryCuts(
  forest: Forest,
  choice: Choice,
  column: i32,
  kind: u8,
  filled: i32,
  low: i32,
  high: i32,
): void {
  const left = forest.leftSums;
  const totals = forest.totals;
  const bytes = forest.sumsBytes;
  const least = <f64>forest.leastRows;
  let bestPlace = -1;
  let isRightHeavier = false;
  for (let at: usize = 0; at < bytes; at += 16) v128.store(left + at, f64x2.splat(0));
  for (let place = i32(kind === MISSING_RIGHT); place <= high; place++) {
    const sums = sumsAt(forest, place);
    const leftSize = f64x2.add(v128.load(left), v128.load(sums));
    const rightSize = f64x2.sub(v128.load(totals), leftSize);
    v128.store(left, leftSize);
    let leftSquares = f64x2.splat(0);
    let rightSquares = leftSquares;
    for (let at = AMOUNTS; at < bytes; at += 16) {
      const onLeft = f64x2.add(v128.load(left + at), v128.load(sums + at));
      const onRight = f64x2.sub(v128.load(totals + at), onLeft);
      v128.store(left + at, onLeft);
      leftSquares = f64x2.add(leftSquares, f64x2.mul(onLeft, onLeft));
      rightSquares = f64x2.add(rightSquares, f64x2.mul(onRight, onRight));
    }
    if (place < low || f64x2.extract_lane(leftSize, 1) < least || f64x2.extract_lane(rightSize, 1) < least)
      continue;
    const squares = f64x2.add(
      v128.shuffle<f64>(leftSquares, rightSquares, 0, 2),
      v128.shuffle<f64>(leftSquares, rightSquares, 1, 3),
    );
    const sides = f64x2.div(squares, v128.shuffle<f64>(leftSize, rightSize, 0, 2));
    const score = f64x2.extract_lane(sides, 0) + f64x2.extract_lane(sides, 1);
    // If a side's weight has rounded to zero, the score is infinite or NaN, and the cut is skipped.
    if (!(score > choice.score && isFinite(score))) continue;
    choice.score = score;
    bestPlace = place;
    isRightHeavier = f64x2.extract_lane(leftSize, 0) < f64x2.extract_lane(rightSize, 0);
  }
  if (bestPlace < 0) return;
  choice.column = column;
  describeCut(choice, kind, bestPlace, filled, isRightHeavier);
}

/**
 * A random position to cut after. For numbers, the threshold is uniform over the range of bins, so a wide gap
 * between filled bins is cut more often.
 */
function randomPlace(filled: i32, kind: u8): i32 {
  if (kind === CATEGORY) return randomBelow(filled - 1);
  const lowest = binAt(0) ? binAt(0) : binAt(1) - 1;
  const bin = lowest + randomBelow(binAt(filled - 1) - lowest);
  let place = 0;
  while (binAt(place + 1) <= bin) place++;
  return place;
}

/** Improves `choice` if this column can. Returns whether the column varies among these rows. */
export function searchColumn(forest: Forest, choice: Choice, column: i32, rows: usize, count: i32): bool {
  const filled = tallyColumn(forest, column, count);
  if (filled > 1) {
    const kind = load<u8>(forest.categoryFlags + column) ? CATEGORY : MISSING_LEFT;
    if (kind === CATEGORY) {
      // No single order of the levels suits every class, so the node orders them by a random row's class.
      const row = load<u32>(rows + (randomBelow(count) << 2));
      rankLevels(forest, filled, load<i32>(forest.slots + (row << 2)));
    }
    const high = forest.isRandom ? randomPlace(filled, kind) : filled - 2;
    const low = forest.isRandom ? high : 0;
    tryCuts(forest, choice, column, kind, filled, low, high);
    if (kind !== CATEGORY && !binAt(0)) tryCuts(forest, choice, column, MISSING_RIGHT, filled, low, high);
  }
  for (let place = 0; place < filled; place++) {
    const sums = sumsAt(forest, place);
    for (let at = sums, end = sums + forest.sumsBytes; at < end; at += 16) v128.store(at, f64x2.splat(0));
  }
  return filled > 1;
}
