/** A kind of split: bins up to `rule` go left. That includes bin 0, which holds missing values. */
export const MISSING_LEFT: u8 = 0;
/** A kind of split: bins from 1 to `rule` go left, and missing values go right. */
export const MISSING_RIGHT: u8 = 1;
/** A kind of split: `rule` has a bit set for each bin that goes right. */
export const CATEGORY: u8 = 2;

export const NODE_BYTES: usize = 16;

/** One split. This layout is saved in models. A child is a node's index in its tree, or `~leaf`. */
@unmanaged
export class Node {
  column: u16;
  kind: u8;
  /**
   * In a boosted tree, the leaf that this split divides. For split `n`, the left side keeps that leaf's
   * number and the right side becomes leaf `n + 1`.
   */
  leaf: u8;
  rule: u32;
  left: i32;
  right: i32;
}

export function nodeAt(nodes: usize, index: i32): Node {
  return changetype<Node>(nodes + <usize>index * NODE_BYTES);
}

/** 1 if a row in this bin goes right, and otherwise 0. */
export function goesRight(kind: u8, rule: u32, bin: u32): u32 {
  // MISSING_RIGHT is 1, so subtracting `kind` wraps bin 0 round to the highest value for that kind of split.
  return kind === CATEGORY ? (rule >> bin) & 1 : u32(bin - kind > rule - kind);
}

/**
 * Walks one row down a tree, and returns its leaf. `row` is the address of the row's bin in the first column.
 * The tree must have at least one split.
 */
export function findLeaf(nodes: usize, row: usize, stride: usize): i32 {
  let index = 0;
  do {
    const node = nodeAt(nodes, index);
    const side = goesRight(node.kind, node.rule, load<u8>(row + <usize>node.column * stride));
    index = load<i32>(changetype<usize>(node) + (side << 2), offsetof<Node>("left"));
  } while (index >= 0);
  return ~index;
}
