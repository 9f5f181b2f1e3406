import { COMPACTIONS } from "./lanes";
import { CATEGORY, goesRight, Node } from "./node";
import { firstOf, isAbove, isMember, secondOf } from "./sides";

/**
 * Partitions the rows up to `end`, four at a time. Those that go right are written to `spare`, and the number of
 * their bytes is returned.
 */
function partitionFours(node: Node, bins: usize, at: usize, end: usize, spare: usize): usize {
  const first = inline.always(firstOf(node));
  const second = inline.always(secondOf(node));
  const isCategory = node.kind === CATEGORY;
  let moved: usize = 0;
  do {
    const rows = v128.load(at);
    let four = v128.load8_splat(bins + load<u32>(at));
    four = v128.load8_lane(bins + load<u32>(at, 4), four, 1);
    four = v128.load8_lane(bins + load<u32>(at, 8), four, 2);
    four = v128.load8_lane(bins + load<u32>(at, 12), four, 3);
    const sides = isCategory ? isMember(four, first, second) : isAbove(four, first, second);
    const right = (i8x16.bitmask(sides) & 15) << 4;
    v128.store(at - moved, i8x16.swizzle(rows, v128.load(right ^ 0xf0, COMPACTIONS)));
    v128.store(spare + moved, i8x16.swizzle(rows, v128.load(right, COMPACTIONS)));
    moved += popcnt(right) << 2;
    at += 16;
  } while (at < end);
  return moved;
}

/**
 * Moves the rows that go left to the front, keeping their order, and returns how many there are. Each row is
 * a byte offset from `bins`. The loops do not branch on the side, because the processor could not predict it.
 */
export function partition(node: Node, bins: usize, rows: usize, count: i32, spare: usize): i32 {
  const kind = node.kind;
  const rule = node.rule;
  const end = rows + (count << 2);
  const endOfFours = rows + ((count & ~3) << 2);
  let moved: usize = count < 4 ? 0 : partitionFours(node, bins, rows, endOfFours, spare);
  for (let at = endOfFours; at < end; at += 4) {
    const row = load<u32>(at);
    store<u32>(at - moved, row);
    store<u32>(spare + moved, row);
    moved += inline.always(goesRight(kind, rule, load<u8>(bins + row))) << 2;
  }
  memory.copy(end - moved, spare, moved);
  return count - <i32>(moved >> 2);
}
