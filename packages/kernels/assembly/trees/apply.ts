import { CATEGORY, findLeaf, NODE_BYTES, nodeAt } from "./node";

/**
 * With fewer rows than this, walking each row down the tree is faster than testing every split on 64 rows.
 */
const FEWEST_ROWS_IN_LANES = 8;

/**
 * Moves the rows of leaf `from` that go right to leaf `to`. A new leaf has the highest number so far, so
 * taking the maximum is enough.
 */
function moveRows(leaves: v128, from: v128, to: v128, isRight: v128): v128 {
  return i8x16.max_u(leaves, v128.and(v128.and(isRight, to), i8x16.eq(leaves, from)));
}

function isAbove(bins: v128, shift: v128, limit: v128): v128 {
  return i8x16.gt_s(i8x16.add(bins, shift), limit);
}

function isMember(bins: v128, members: v128): v128 {
  const bit = i8x16.swizzle(
    i64x2.splat(((<i64>0x80402010) << 32) | 0x08040201),
    v128.and(bins, i8x16.splat(7)),
  );
  return i8x16.eq(v128.and(i8x16.swizzle(members, i8x16.shr_u(bins, 3)), bit), bit);
}

/**
 * Finds the leaves of 64 rows at once, by applying every split in the order in which the tree grew. Each
 * split takes only a few vector operations, and no row has to wait for a node to be loaded.
 */
function routeBlock(nodes: usize, splits: i32, bins: usize, stride: usize, leaves: usize): void {
  let first = i8x16.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (let split = 0; split < splits; split++) {
    const node = nodeAt(nodes, split);
    const at = bins + <usize>node.column * stride;
    const from = i8x16.splat(node.leaf);
    const to = i8x16.splat(<i8>(split + 1));
    if (node.kind === CATEGORY) {
      const members = i32x4.splat(node.rule);
      first = inline.always(moveRows(first, from, to, isMember(v128.load(at), members)));
      second = inline.always(moveRows(second, from, to, isMember(v128.load(at, 16), members)));
      third = inline.always(moveRows(third, from, to, isMember(v128.load(at, 32), members)));
      fourth = inline.always(moveRows(fourth, from, to, isMember(v128.load(at, 48), members)));
    } else {
      // The comparison is signed, so bins are shifted by 128. When missing values go right they are shifted
      // by 127, which wraps bin 0 round to the highest value.
      const shift = i8x16.splat(<i8>(128 - node.kind));
      const limit = i8x16.splat(<i8>(node.rule + 128 - node.kind));
      first = inline.always(moveRows(first, from, to, isAbove(v128.load(at), shift, limit)));
      second = inline.always(moveRows(second, from, to, isAbove(v128.load(at, 16), shift, limit)));
      third = inline.always(moveRows(third, from, to, isAbove(v128.load(at, 32), shift, limit)));
      fourth = inline.always(moveRows(fourth, from, to, isAbove(v128.load(at, 48), shift, limit)));
    }
  }
  v128.store(leaves, first);
  v128.store(leaves, second, 16);
  v128.store(leaves, third, 32);
  v128.store(leaves, fourth, 48);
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
    for (let row = 0; row < rows; row += 64) routeBlock(nodes, splits, bins + row, stride, leaves + row);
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
