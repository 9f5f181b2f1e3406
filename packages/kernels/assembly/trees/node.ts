/** Bins up to `rule` go left, and with them bin 0, which holds missing values. */
export const MISSING_LEFT: u8 = 0;
/** Bins from 1 to `rule` go left. */
export const MISSING_RIGHT: u8 = 1;
/** `rule` has a bit set for each bin that goes right. */
export const CATEGORY: u8 = 2;

export const NODE_BYTES: usize = 16;

/** One split. This layout is saved in models. A child is a node's index in its tree, or `~leaf`. */
@unmanaged
export class Node {
  column: u16;
  kind: u8;
  /** In a boosted tree, split `n` divides this leaf: the left side keeps the number, the right becomes `n + 1`. */
  leaf: u8;
  rule: u32;
  left: i32;
  right: i32;
}

export function nodeAt(nodes: usize, index: i32): Node {
  return changetype<Node>(nodes + <usize>index * NODE_BYTES);
}

/** 1 or 0. */
function goesRight(kind: u8, rule: u32, bin: u32): u32 {
  // Subtracting MISSING_RIGHT wraps bin 0 round to the top.
  return kind === CATEGORY ? (rule >> bin) & 1 : u32(bin - kind > rule - kind);
}

/** The leaf of the row whose bin in the first column is at `row`. The tree has at least one split. */
export function findLeaf(nodes: usize, row: usize, stride: usize): i32 {
  let index = 0;
  do {
    const node = nodeAt(nodes, index);
    const side = goesRight(node.kind, node.rule, load<u8>(row + <usize>node.column * stride));
    index = load<i32>(changetype<usize>(node) + (side << 2), offsetof<Node>("left"));
  } while (index >= 0);
  return ~index;
}

/**
 * Moves the rows that go left to the front, keeping order, and counts them. Each row is a byte offset from
 * `bins`. There is no branch on the side, which no processor could predict.
 */
export function partition(node: Node, bins: usize, rows: usize, count: i32, spare: usize): i32 {
  const kind = node.kind;
  const rule = node.rule;
  let left = rows;
  let right = spare;
  for (let at = rows, end = rows + (count << 2); at < end; at += 4) {
    const row = load<u32>(at);
    const bin = <u32>load<u8>(bins + row);
    const step = inline.always(goesRight(kind, rule, bin)) << 2;
    store<u32>(left, row);
    store<u32>(right, row);
    left += 4 - step;
    right += step;
  }
  memory.copy(left, spare, right - spare);
  return <i32>((left - rows) >> 2);
}
