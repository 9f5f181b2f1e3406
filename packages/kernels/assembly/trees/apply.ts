import { CATEGORY, findLeaf, Node, NODE_BYTES, nodeAt } from "./node";
import { firstOf, isAbove, isMember, secondOf } from "./sides";

/**
 * With fewer rows than this, walking each row down the tree is faster than testing every split on 64 rows.
 */
const FEWEST_ROWS_IN_LANES = 8;
/** The leaves of this many rows stay in the first-level cache while every split is applied. */
const BLOCK_ROWS = 2048;

/**
 * Moves the rows of leaf `from` that go right to leaf `to`. A new leaf has the highest number so far, so
 * taking the maximum is enough.
 */
function moveRows(leaves: v128, from: v128, to: v128, isRight: v128): v128 {
  return i8x16.max_u(leaves, v128.and(v128.and(isRight, to), i8x16.eq(leaves, from)));
}

/** Applies a split to the rows whose leaves lie from `leaves` to `end`. */
function applySplit(node: Node, split: i32, bins: usize, leaves: usize, end: usize): void {
  const from = i8x16.splat(node.leaf);
  const to = i8x16.splat(<i8>(split + 1));
  const first = inline.always(firstOf(node));
  const second = inline.always(secondOf(node));
  if (node.kind === CATEGORY) {
    do {
      v128.store(leaves, moveRows(v128.load(leaves), from, to, isMember(v128.load(bins), first, second)));
      v128.store(
        leaves,
        moveRows(v128.load(leaves, 16), from, to, isMember(v128.load(bins, 16), first, second)),
        16,
      );
      bins += 32;
      leaves += 32;
    } while (leaves < end);
    return;
  }
  do {
    v128.store(leaves, moveRows(v128.load(leaves), from, to, isAbove(v128.load(bins), first, second)));
    v128.store(
      leaves,
      moveRows(v128.load(leaves, 16), from, to, isAbove(v128.load(bins, 16), first, second)),
      16,
    );
    v128.store(
      leaves,
      moveRows(v128.load(leaves, 32), from, to, isAbove(v128.load(bins, 32), first, second)),
      32,
    );
    v128.store(
      leaves,
      moveRows(v128.load(leaves, 48), from, to, isAbove(v128.load(bins, 48), first, second)),
      48,
    );
    bins += 64;
    leaves += 64;
  } while (leaves < end);
}

/**
 * Finds the leaves of a block of rows, by applying every split in the order in which the tree grew. Each
 * split takes only a few vector operations, and no row has to wait for a node to be loaded.
 */
function routeBlock(nodes: usize, splits: i32, bins: usize, stride: usize, rows: i32, leaves: usize): void {
  memory.fill(leaves, 0, (rows + 63) & ~63);
  for (let split = 0; split < splits; split++) {
    const node = nodeAt(nodes, split);
    applySplit(node, split, bins + <usize>node.column * stride, leaves, leaves + rows);
  }
}

/** Writes each row's leaf in a boosted tree, as one byte. It may write up to the next multiple of 64 rows. */
export function routeRows(
  nodes: usize,
  splits: i32,
  bins: usize,
  stride: usize,
  rows: i32,
  leaves: usize,
): void {
  if (rows < FEWEST_ROWS_IN_LANES && splits > 0) {
    for (let row = 0; row < rows; row++) store<u8>(leaves + row, findLeaf(nodes, bins + row, stride));
  } else {
    for (let row = 0; row < rows; row += BLOCK_ROWS)
      routeBlock(nodes, splits, bins + row, stride, min(rows - row, BLOCK_ROWS), leaves + row);
  }
}

export function addLeafValues(values: usize, leaves: usize, rows: i32, scores: usize): void {
  for (const end = leaves + rows; leaves < end; leaves += 4, scores += 16) {
    let steps = v128.load32_zero(values + ((<usize>load<u8>(leaves)) << 2));
    steps = v128.load32_lane(values + ((<usize>load<u8>(leaves, 1)) << 2), steps, 1);
    steps = v128.load32_lane(values + ((<usize>load<u8>(leaves, 2)) << 2), steps, 2);
    steps = v128.load32_lane(values + ((<usize>load<u8>(leaves, 3)) << 2), steps, 3);
    v128.store(scores, f32x4.add(v128.load(scores), steps));
  }
}

/**
 * Adds the trees' predictions to `scores`, which has `stride` floats for each output. Tree `n` belongs to
 * output `n % outputs`.
 */
export function addBoostedTrees(
  nodes: usize,
  values: usize,
  splitCounts: usize,
  trees: i32,
  outputs: i32,
  bins: usize,
  stride: usize,
  rows: i32,
  leaves: usize,
  scores: usize,
): void {
  for (let tree = 0; tree < trees; tree++) {
    const splits = load<i32>(splitCounts + (tree << 2));
    routeRows(nodes, splits, bins, stride, rows, leaves);
    addLeafValues(values, leaves, rows, scores + ((<usize>(tree % outputs) * stride) << 2));
    nodes += <usize>splits * NODE_BYTES;
    values += (splits + 1) << 2;
  }
}
