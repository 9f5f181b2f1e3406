// Grows one boosted tree, best leaf first, on the rows that `sampleRows` kept.
import { BIN_BYTES, buildHistogram, gatherWords, laneAt } from "./histogram";
import { Node, nodeAt } from "./node";
import { partition } from "./partition";
import { randomBelow } from "./random";
import { gradientScale, hessianScale } from "./sample";
import { findSplit, Leaf, setPenalties } from "./split";

/** Filled in by the caller, in the order of `BOOSTER_FIELDS` in src/trees.ts, which describes each. */
@unmanaged
class Booster {
  byRow: usize;
  columns: i32;
  binCounts: usize;
  categoryFlags: usize;
  laneCount: i32;
  lanes: usize;
  words: usize;
  rows: usize;
  pairs: usize;
  spare: usize;
  histograms: usize;
  histogramBytes: usize;
  mostLeaves: i32;
  mostDepth: i32;
  leastRows: i32;
  randomPerMille: i32;
  nodes: usize;
  gains: usize;
}

const LEAVES = memory.data(256 * offsetof<Leaf>(), 16);

function leafAt(index: i32): Leaf {
  return changetype<Leaf>(LEAVES + <usize>index * offsetof<Leaf>());
}

/** Draws the tree's columns by selection sampling, which keeps them in their original order. */
function chooseLanes(booster: Booster): void {
  let quad: usize = 0;
  let nextQuad: usize = 0;
  for (let column = 0, chosen = 0; chosen < booster.laneCount; column++) {
    if (randomBelow(booster.columns - column) >= booster.laneCount - chosen) continue;
    const lane = laneAt(booster.lanes, chosen);
    lane.column = column;
    lane.bins = load<i32>(booster.binCounts + (column << 2));
    lane.isCategory = load<u8>(booster.categoryFlags + column);
    if (!(chosen & 3)) {
      quad = nextQuad;
      nextQuad += <usize>lane.bins * BIN_BYTES;
    }
    lane.offset = quad + ((chosen++ & 3) << 2);
  }
}

function canSplit(booster: Booster, leaf: Leaf): bool {
  return leaf.count >= 2 * booster.leastRows && leaf.depth < booster.mostDepth;
}

function search(booster: Booster, leaf: Leaf): void {
  if (!canSplit(booster, leaf)) return;
  // Histograms hold no row counts, so a side's rows are estimated from its share of the leaf's Hessian.
  const least = <i32>((<f64>leaf.hessian * (<f64>booster.leastRows - 0.5)) / <f64>leaf.count);
  const isRandom = randomBelow(1000) < booster.randomPerMille;
  findSplit(leaf, booster.lanes, booster.laneCount, max(least, 1), isRandom);
}

function fill(booster: Booster, leaf: Leaf, groupBytes: usize, parent: usize): void {
  buildHistogram(
    booster.lanes,
    booster.laneCount,
    booster.words,
    groupBytes,
    booster.pairs,
    leaf.rows,
    leaf.count,
    leaf.histogram,
    parent,
  );
}

function plantRoot(booster: Booster, count: i32): void {
  const root = leafAt(0);
  memory.fill(LEAVES, 0, <usize>booster.mostLeaves * offsetof<Leaf>());
  let sums: i64 = 0;
  for (let row = 0; row < count; row++) {
    store<u32>(booster.rows + (row << 2), row << 3);
    sums += load<i64>(booster.pairs + (row << 3));
  }
  root.rows = booster.rows;
  root.count = count;
  root.gradient = <i32>(sums >> 32);
  root.hessian = <i32>sums;
  root.histogram = booster.histograms;
  fill(booster, root, count << 3, 0);
  search(booster, root);
}

function recordSplit(booster: Booster, split: i32, index: i32): Node {
  const leaf = leafAt(index);
  const node = nodeAt(booster.nodes, split);
  node.column = <u16>laneAt(booster.lanes, leaf.lane).column;
  node.kind = leaf.kind;
  node.leaf = <u8>index;
  node.rule = leaf.rule;
  node.left = ~index;
  node.right = ~(split + 1);
  if (leaf.link) store<i32>(leaf.link, split);
  leaf.link = changetype<usize>(node) + offsetof<Node>("left");
  leafAt(split + 1).link = changetype<usize>(node) + offsetof<Node>("right");
  store<f32>(
    booster.gains + (split << 2),
    <f32>((leaf.gain * hessianScale) / (gradientScale * gradientScale)),
  );
  return node;
}

function divide(booster: Booster, node: Node, split: i32, groupBytes: usize): void {
  const left = leafAt(node.leaf);
  const right = leafAt(split + 1);
  const bins = booster.words + <usize>(left.lane >> 3) * groupBytes + (left.lane & 7);
  const leftCount = partition(node, bins, left.rows, left.count, booster.spare);
  right.rows = left.rows + (leftCount << 2);
  right.count = left.count - leftCount;
  right.gradient = left.gradient - left.leftGradient;
  right.hessian = left.hessian - left.leftHessian;
  right.depth = ++left.depth;
  left.count = leftCount;
  left.gradient = left.leftGradient;
  left.hessian = left.leftHessian;
  left.gain = 0;

  // Only the smaller side's rows are read. The larger side's histogram is the parent's minus that.
  const smaller = left.count < right.count ? left : right;
  const larger = left.count < right.count ? right : left;
  if (!canSplit(booster, larger)) return;
  larger.histogram = left.histogram;
  smaller.histogram = booster.histograms + <usize>(split + 1) * booster.histogramBytes;
  fill(booster, smaller, groupBytes, larger.histogram);
  search(booster, smaller);
  search(booster, larger);
}

function bestLeaf(count: i32): i32 {
  let best = 0;
  for (let index = 1, gain = leafAt(0).gain; index < count; index++) {
    if (!(leafAt(index).gain > gain)) continue;
    best = index;
    gain = leafAt(index).gain;
  }
  return best;
}

/** Writes the nodes and their gains, and returns how many there are. */
export function growBoostedTree(booster: Booster, count: i32, l1: f64, l2: f64, categorySmoothing: f64): i32 {
  setPenalties(<f32>(l1 * gradientScale), <f32>(l2 * hessianScale), <f32>(categorySmoothing * hessianScale));
  chooseLanes(booster);
  gatherWords(
    booster.byRow,
    booster.columns,
    booster.rows,
    count,
    booster.lanes,
    booster.laneCount,
    booster.words,
    count << 3,
  );
  plantRoot(booster, count);
  for (let split = 0; split + 1 < booster.mostLeaves; split++) {
    const best = bestLeaf(split + 1);
    if (leafAt(best).gain <= 0) return split;
    const node = recordSplit(booster, split, best);
    if (split + 2 < booster.mostLeaves) divide(booster, node, split, count << 3);
  }
  return booster.mostLeaves - 1;
}

/**
 * Each leaf's sums of gradients and Hessians, as doubles. There are four copies, so that additions for
 * consecutive rows in the same leaf do not wait for each other.
 */
const LEAF_SUMS = memory.data(256 * 64, 16);

function addPair(at: usize, pair: v128): void {
  v128.store(at, f64x2.add(v128.load(at, LEAF_SUMS), f64x2.promote_low_f32x4(pair)), LEAF_SUMS);
}

/**
 * Sets each leaf's value to its Newton step, clamped to ±`limit` and multiplied by `rate`. The step is
 * computed from all rows, not only the sampled ones.
 */
export function fitLeafValues(
  leaves: usize,
  stride: usize,
  gradients: usize,
  hessians: usize,
  leafCount: i32,
  l1: f64,
  l2: f64,
  limit: f64,
  rate: f64,
  values: usize,
): void {
  memory.fill(LEAF_SUMS, 0, leafCount << 6);
  for (const end = leaves + stride; leaves < end; leaves += 4, gradients += 16, hessians += 16) {
    const low = v128.shuffle<f32>(v128.load(gradients), v128.load(hessians), 0, 4, 1, 5);
    const high = v128.shuffle<f32>(v128.load(gradients), v128.load(hessians), 2, 6, 3, 7);
    inline.always(addPair((<usize>load<u8>(leaves)) << 6, low));
    inline.always(addPair(((<usize>load<u8>(leaves, 1)) << 6) + 16, v128.shuffle<f64>(low, low, 1, 1)));
    inline.always(addPair(((<usize>load<u8>(leaves, 2)) << 6) + 32, high));
    inline.always(addPair(((<usize>load<u8>(leaves, 3)) << 6) + 48, v128.shuffle<f64>(high, high, 1, 1)));
  }
  for (let leaf = 0; leaf < leafCount; leaf++) {
    const at = LEAF_SUMS + (leaf << 6);
    const sums = f64x2.add(
      f64x2.add(v128.load(at), v128.load(at, 16)),
      f64x2.add(v128.load(at, 32), v128.load(at, 48)),
    );
    const gradient = f64x2.extract_lane(sums, 0);
    const step = max(abs(gradient) - l1, 0) / (f64x2.extract_lane(sums, 1) + l2 + 1e-20);
    store<f32>(values + (leaf << 2), <f32>copysign(min(step, limit) * rate, -gradient));
  }
}
