// Finds a leaf's best split from its histogram. All sums, penalties and gains here are in the sample's integer units.
import { BIN_BYTES, Lane, laneAt } from "./histogram";
import { CATEGORY, MISSING_LEFT, MISSING_RIGHT } from "./node";
import { randomBelow } from "./random";

@unmanaged
export class Leaf {
  /** The address of its rows. */
  rows: usize;
  count: i32;
  depth: i32;
  gradient: i32;
  hessian: i32;
  histogram: usize;
  /** The address of the child field that points to it, or 0 for the root. */
  link: usize;
  /** The gain of the best split so far, or 0 if there is none. The fields below describe that split. */
  gain: f32;
  lane: i32;
  kind: u8;
  rule: u32;
  leftGradient: i32;
  leftHessian: i32;
}

let l1: f32 = 0;
let l2: f32 = 0;
let categorySmoothing: f32 = 0;
let leastHessian: i32 = 1;
let unsplitScore: f32 = 0;

export function setPenalties(newL1: f32, newL2: f32, newCategorySmoothing: f32): void {
  l1 = newL1;
  l2 = newL2;
  categorySmoothing = newCategorySmoothing;
}

function score(gradient: i32, hessian: i32, penalty: f32): f32 {
  const size = max<f32>(abs(<f32>gradient) - l1, 0);
  return (size * size) / (<f32>hessian + penalty);
}

/**
 * Records this split in the leaf if it is the best so far. `gradient` and `hessian` are its left side's sums.
 */
function offer(leaf: Leaf, lane: i32, kind: u8, rule: u32, gradient: i32, hessian: i32, penalty: f32): void {
  if (min(hessian, leaf.hessian - hessian) < leastHessian) return;
  const sides =
    score(gradient, hessian, penalty) + score(leaf.gradient - gradient, leaf.hessian - hessian, penalty);
  if (sides - unsplitScore <= leaf.gain) return;
  leaf.gain = sides - unsplitScore;
  leaf.lane = lane;
  leaf.kind = kind;
  leaf.rule = rule;
  leaf.leftGradient = gradient;
  leaf.leftHessian = hessian;
}

function gradientUpTo(totals: usize, bin: i32): i32 {
  return load<i32>(totals + <usize>bin * BIN_BYTES);
}

function hessianUpTo(totals: usize, bin: i32): i32 {
  return load<i32>(totals + <usize>bin * BIN_BYTES, 16);
}

function offerThreshold(leaf: Leaf, lane: i32, totals: usize, kind: u8, bin: i32): void {
  const gradient = gradientUpTo(totals, bin) - gradientUpTo(totals, 0) * kind;
  offer(leaf, lane, kind, bin, gradient, hessianUpTo(totals, bin) - hessianUpTo(totals, 0) * kind, l2);
}

const BEST_IN_QUAD = memory.data(16, 16);

/**
 * Scores every threshold of four lanes at once. Writes each lane's best gain to `BEST_IN_QUAD`, with the
 * gain's lowest byte replaced by the bin that gave it.
 */
function scanQuad(leaf: Leaf, totals: usize, bins: i32, kind: u8): void {
  const skipped = i32x4.splat(-(<i32>kind));
  const missingGradients = v128.and(v128.load(totals), skipped);
  const missingHessians = v128.and(v128.load(totals, 16), skipped);
  const allGradients = i32x4.splat(leaf.gradient);
  const allHessians = i32x4.splat(leaf.hessian);
  const tooLight = i32x4.splat(leastHessian - 1);
  const l1s = f32x4.splat(l1);
  const l2s = f32x4.splat(l2);
  const unsplit = f32x4.splat(unsplitScore);
  const hasL1 = l1 > 0;
  let best = i32x4.splat(0);
  let bin = i32x4.splat(0);
  const end = totals + <usize>bins * BIN_BYTES;
  do {
    const gradients = i32x4.sub(v128.load(totals), missingGradients);
    const leftHessians = i32x4.sub(v128.load(totals, 16), missingHessians);
    const rightHessians = i32x4.sub(allHessians, leftHessians);
    let left = f32x4.convert_i32x4_s(gradients);
    let right = f32x4.convert_i32x4_s(i32x4.sub(allGradients, gradients));
    if (hasL1) {
      left = f32x4.sub(f32x4.pmax(f32x4.abs(left), l1s), l1s);
      right = f32x4.sub(f32x4.pmax(f32x4.abs(right), l1s), l1s);
    }
    const leftScore = f32x4.div(f32x4.mul(left, left), f32x4.add(f32x4.convert_i32x4_s(leftHessians), l2s));
    const rightScore = f32x4.div(
      f32x4.mul(right, right),
      f32x4.add(f32x4.convert_i32x4_s(rightHessians), l2s),
    );
    const gains = f32x4.sub(f32x4.add(leftScore, rightScore), unsplit);
    const isAllowed = i32x4.gt_s(i32x4.min_s(leftHessians, rightHessians), tooLight);
    // Positive floats sort in the same order as their bits, so one integer maximum keeps both the gain and
    // its bin.
    best = i32x4.max_s(best, v128.or(v128.and(gains, i32x4.shl(isAllowed, 8)), bin));
    bin = i32x4.add(bin, i32x4.splat(1));
    totals += BIN_BYTES;
  } while (totals < end);
  v128.store(BEST_IN_QUAD, best);
}

function searchThresholds(leaf: Leaf, lanes: usize, first: i32, end: i32): void {
  let lastKind = -1;
  for (let index = first; index < end; index++) {
    const lane = laneAt(lanes, index);
    if (!lane.isCategory) lastKind = max(lastKind, i32(hessianUpTo(leaf.histogram + lane.offset, 0) > 0));
  }
  const widest = laneAt(lanes, first);
  for (let kind = 0; kind <= lastKind; kind++) {
    scanQuad(leaf, leaf.histogram + widest.offset, widest.bins, <u8>kind);
    for (let index = first; index < end; index++) {
      const lane = laneAt(lanes, index);
      const bin = load<u8>(BEST_IN_QUAD + ((index - first) << 2));
      if (!lane.isCategory) offerThreshold(leaf, index, leaf.histogram + lane.offset, <u8>kind, bin);
    }
  }
}

/**
 * The first bin whose running Hessian reaches `hessian`, or else the last bin. The search does not branch on
 * the values, because the processor could not predict them.
 */
function binReaching(totals: usize, bins: i32, hessian: i32): i32 {
  let at = totals;
  for (let left = <u32>bins; left > 1; left -= left >> 1) {
    const next = at + <usize>(left >> 1) * BIN_BYTES;
    at = select<usize>(next, at, hessianUpTo(next, -1) < hessian);
  }
  return <i32>((at - totals) / BIN_BYTES);
}

/**
 * The thresholds that a random split tries in each column. A single one would give the most varied trees, but
 * would take many rounds to find a threshold that has to be exact.
 */
const RANDOM_THRESHOLDS = 3;

function scores(gradients: v128, hessians: v128): v128 {
  const l1s = f32x4.splat(l1);
  const sizes = f32x4.sub(f32x4.pmax(f32x4.abs(f32x4.convert_i32x4_s(gradients)), l1s), l1s);
  return f32x4.div(f32x4.mul(sizes, sizes), f32x4.add(f32x4.convert_i32x4_s(hessians), f32x4.splat(l2)));
}

/** Whether `offer` could take any of four splits with these left sums. Few can, and this is much quicker. */
function mayImprove(leaf: Leaf, gradients: v128, hessians: v128): bool {
  const left = inline.always(scores(gradients, hessians));
  const rightGradients = i32x4.sub(i32x4.splat(leaf.gradient), gradients);
  const rightHessians = i32x4.sub(i32x4.splat(leaf.hessian), hessians);
  const right = inline.always(scores(rightGradients, rightHessians));
  const gains = f32x4.sub(f32x4.add(left, right), f32x4.splat(unsplitScore));
  return !i32x4.all_true(f32x4.le(gains, f32x4.splat(leaf.gain)));
}

function sumsAt(sums: usize, first: i32, second: i32, third: i32): v128 {
  const two = v128.load32_lane(
    sums + <usize>second * BIN_BYTES,
    v128.load32_splat(sums + <usize>first * BIN_BYTES),
    1,
  );
  return v128.load32_lane(sums + <usize>third * BIN_BYTES, two, 2);
}

function offerBothWays(leaf: Leaf, index: i32, totals: usize, bin: i32): void {
  offerThreshold(leaf, index, totals, MISSING_LEFT, bin);
  if (hessianUpTo(totals, 0) > 0) offerThreshold(leaf, index, totals, MISSING_RIGHT, bin);
}

function tryRandomThresholds(leaf: Leaf, index: i32, lane: Lane): void {
  const totals = leaf.histogram + lane.offset;
  const bins = lane.bins;
  const mostHessian = leaf.hessian - leastHessian;
  const low = inline.always(binReaching(totals, bins, leastHessian));
  const span = inline.always(binReaching(totals, bins, mostHessian + 1)) - low;
  // If there are no more thresholds than that, all of them are tried.
  const isShort = span <= RANDOM_THRESHOLDS;
  const first = low + (isShort ? 0 : inline.always(randomBelow(span)));
  const second = low + (isShort ? i32(span > 1) : inline.always(randomBelow(span)));
  const third = low + (isShort ? max(span - 1, 0) : inline.always(randomBelow(span)));
  const gradients = inline.always(sumsAt(totals, first, second, third));
  const hessians = inline.always(sumsAt(totals + 16, first, second, third));
  const isPromising =
    inline.always(mayImprove(leaf, gradients, hessians)) ||
    (hessianUpTo(totals, 0) > 0 &&
      inline.always(
        mayImprove(
          leaf,
          i32x4.sub(gradients, v128.load32_splat(totals)),
          i32x4.sub(hessians, v128.load32_splat(totals, 16)),
        ),
      ));
  if (!isPromising) return;
  offerBothWays(leaf, index, totals, first);
  offerBothWays(leaf, index, totals, second);
  offerBothWays(leaf, index, totals, third);
}

/** A category's levels, sorted by mean gradient. Each entry is (mean gradient, bin, gradient, Hessian). */
const RANKED_LEVELS = memory.data(32 * 16, 16);

/**
 * Finds the best split of a category. It sorts the levels by mean gradient, and tries each cut in that order.
 * Levels that have no rows here go to the heavier side.
 */
function searchLevels(leaf: Leaf, index: i32, lane: Lane): void {
  const totals = leaf.histogram + lane.offset;
  let end = RANKED_LEVELS;
  let present: u32 = 0;
  for (let bin = 0; bin < lane.bins; bin++) {
    const hessian = hessianUpTo(totals, bin) - (bin ? hessianUpTo(totals, bin - 1) : 0);
    if (!hessian) continue;
    const gradient = gradientUpTo(totals, bin) - (bin ? gradientUpTo(totals, bin - 1) : 0);
    const mean = <f32>gradient / (<f32>hessian + categorySmoothing);
    let at = end;
    for (; at > RANKED_LEVELS && load<f32>(at - 16) > mean; at -= 16) v128.store(at, v128.load(at - 16));
    v128.store(at, i32x4(reinterpret<i32>(mean), bin, gradient, hessian));
    end += 16;
    present |= 1 << bin;
  }
  let right = present;
  for (let at = RANKED_LEVELS, gradient = 0, hessian = 0; at + 16 < end; at += 16) {
    right ^= 1 << load<i32>(at, 4);
    gradient += load<i32>(at, 8);
    hessian += load<i32>(at, 12);
    const rule = hessian < leaf.hessian - hessian ? right | ~present : right;
    offer(leaf, index, CATEGORY, rule, gradient, hessian, l2 + categorySmoothing);
  }
}

/**
 * Adjusts the chosen split for new rows. If the threshold is next to empty bins, it moves to the middle of
 * them. If the leaf had no missing values, those go to the heavier side.
 */
function settleThreshold(leaf: Leaf, lane: Lane): void {
  const totals = leaf.histogram + lane.offset;
  const hessian = hessianUpTo(totals, leaf.rule);
  const low = binReaching(totals, lane.bins, hessian);
  leaf.rule = low ? (low + binReaching(totals, lane.bins, hessian + 1) - 1) >> 1 : 0;
  if (!hessianUpTo(totals, 0)) leaf.kind = hessian < leaf.hessian - hessian ? MISSING_RIGHT : MISSING_LEFT;
}

/** Records the leaf's best split. Each side must have a Hessian of at least `least`, which is 1 or more. */
export function findSplit(leaf: Leaf, lanes: usize, laneCount: i32, least: i32, isRandom: bool): void {
  leastHessian = least;
  // When all gradients are alike, rounding errors could look like a gain. This small margin prevents that.
  unsplitScore = score(leaf.gradient, leaf.hessian, l2) * 1.000001;
  for (let index = 0; index < laneCount; index++) {
    const lane = laneAt(lanes, index);
    if (!isRandom && !(index & 3)) searchThresholds(leaf, lanes, index, min(index + 4, laneCount));
    if (lane.isCategory) searchLevels(leaf, index, lane);
    else if (isRandom) tryRandomThresholds(leaf, index, lane);
  }
  if (leaf.gain > 0 && leaf.kind !== CATEGORY) settleThreshold(leaf, laneAt(lanes, leaf.lane));
}
