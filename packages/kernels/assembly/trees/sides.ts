// Tests a split on 16 bins at once. The split is first turned into two vectors, `first` and `second`.
import { CATEGORY, Node } from "./node";

/** A byte of ones for each of the low 16 bits that is set. */
function spreadBits(bits: u32): v128 {
  const places = i64x2.splat(((<i64>0x80402010) << 32) | 0x08040201);
  const bytes = i64x2.shuffle(i8x16.splat(<i8>bits), i8x16.splat(<i8>(bits >> 8)), 0, 2);
  return i8x16.eq(v128.and(bytes, places), places);
}

/**
 * For a category, a table of bins 0 to 15. Otherwise, what to add to a bin: the comparison is signed, so bins are
 * shifted by 128. When missing values go right they are shifted by 127, which wraps bin 0 round to the highest value.
 */
function firstOf(node: Node): v128 {
  return node.kind === CATEGORY ? spreadBits(node.rule) : i8x16.splat(<i8>(128 - node.kind));
}

/** For a category, a table of bins 16 to 31. Otherwise, the highest shifted bin that goes left. */
function secondOf(node: Node): v128 {
  return node.kind === CATEGORY
    ? spreadBits(node.rule >> 16)
    : i8x16.splat(<i8>(node.rule + 128 - node.kind));
}

/** For a split on a number: a byte of ones for each bin that goes right. */
function isAbove(bins: v128, first: v128, second: v128): v128 {
  return i8x16.gt_s(i8x16.add(bins, first), second);
}

/** The same for a split on a category. */
function isMember(bins: v128, first: v128, second: v128): v128 {
  return v128.or(i8x16.swizzle(first, bins), i8x16.swizzle(second, i8x16.sub(bins, i8x16.splat(16))));
}

// Exported here, because the compiler warns about an `export function` that takes vectors.
export { firstOf, isAbove, isMember, secondOf };
