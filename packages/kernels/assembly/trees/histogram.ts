// Builds the histograms of a boosted tree. The tree works on its own copy of the sampled rows and columns.
// - A lane is one of the columns that the tree has drawn.
// - A group is eight lanes. Its bins are stored as one 8-byte word for each row.
// - A quad is four lanes, which the split search handles as one SIMD vector.
//
// For each quad and bin, a histogram holds the running totals up to that bin: four gradients, then four
// Hessians.

export const BIN_BYTES: usize = 32;

@unmanaged
export class Lane {
  column: i32;
  bins: i32;
  isCategory: i32;
  /** Where this lane's gradient total for bin 0 lies in a histogram. */
  offset: usize;
}

export function laneAt(lanes: usize, index: i32): Lane {
  return changetype<Lane>(lanes + <usize>index * offsetof<Lane>());
}

/**
 * Scratch space for one group's sums, with a cache line for each bin. It is zeroed after each use, and is
 * small enough to stay in the first-level cache.
 */
const TALLY = memory.data(256 * 64, 16);
const SWIZZLE = memory.data(16, 16);
const ROWS_GATHERED_TOGETHER = 256;

/** Copies the sampled rows' bins for all lanes into words. Group `n` starts at `words + n * groupBytes`. */
export function gatherWords(
  byRow: usize,
  columns: usize,
  rows: usize,
  count: i32,
  lanes: usize,
  laneCount: i32,
  words: usize,
  groupBytes: usize,
): void {
  for (let first = 0; first < count; first += ROWS_GATHERED_TOGETHER) {
    const end = rows + (min(count, first + ROWS_GATHERED_TOGETHER) << 2);
    for (let lane = 0; lane < laneCount;) {
      // One swizzle gathers all of the group's lanes that lie within 16 columns of `source`.
      const source = laneAt(lanes, lane).column;
      const earlierLanes = i8x16.splat(lane & 7 ? -1 : 0);
      let to = words + <usize>(lane >> 3) * groupBytes + (first << 3);
      v128.store(SWIZZLE, i8x16.splat(-1));
      do store<u8>(SWIZZLE + (lane & 7), laneAt(lanes, lane).column - source);
      while (++lane < laneCount && lane & 7 && laneAt(lanes, lane).column < source + 16);
      const swizzle = v128.load(SWIZZLE);
      for (let at = rows + (first << 2); at < end; at += 4, to += 8) {
        const bins = i8x16.swizzle(v128.load(byRow + source + <usize>load<u32>(at) * columns), swizzle);
        v128.store64_lane(to, v128.or(bins, v128.and(v128.load64_zero(to), earlierLanes)), 0);
      }
    }
  }
}

function tallyGroup(words: usize, pairs: usize, rows: usize, count: i32, isFull: bool): void {
  if (count === 0) return;
  const end = rows + (count << 2);
  do {
    const row = load<u32>(rows);
    const pair = load<i64>(pairs + row);
    const word = words + row;
    let at = (<usize>load<u8>(word)) << 6;
    store<i64>(at, load<i64>(at, TALLY) + pair, TALLY);
    at = (<usize>load<u8>(word, 1)) << 6;
    store<i64>(at, load<i64>(at, TALLY + 8) + pair, TALLY + 8);
    at = (<usize>load<u8>(word, 2)) << 6;
    store<i64>(at, load<i64>(at, TALLY + 16) + pair, TALLY + 16);
    at = (<usize>load<u8>(word, 3)) << 6;
    store<i64>(at, load<i64>(at, TALLY + 24) + pair, TALLY + 24);
    if (!isFull) continue;
    at = (<usize>load<u8>(word, 4)) << 6;
    store<i64>(at, load<i64>(at, TALLY + 32) + pair, TALLY + 32);
    at = (<usize>load<u8>(word, 5)) << 6;
    store<i64>(at, load<i64>(at, TALLY + 40) + pair, TALLY + 40);
    at = (<usize>load<u8>(word, 6)) << 6;
    store<i64>(at, load<i64>(at, TALLY + 48) + pair, TALLY + 48);
    at = (<usize>load<u8>(word, 7)) << 6;
    store<i64>(at, load<i64>(at, TALLY + 56) + pair, TALLY + 56);
  } while ((rows += 4) < end);
}

/**
 * Turns a quad's sums into running totals at `to`, and zeroes the sums. Unless `parent` is 0, it also
 * subtracts the new totals from those at `parent`.
 */
function drainQuad(tally: usize, bins: i32, to: usize, parent: usize): void {
  const zero = i32x4.splat(0);
  let gradients = zero;
  let hessians = zero;
  const end = tally + ((<usize>bins) << 6);
  do {
    const low = v128.load(tally);
    const high = v128.load(tally, 16);
    v128.store(tally, zero);
    v128.store(tally, zero, 16);
    gradients = i32x4.add(gradients, v128.shuffle<i32>(low, high, 1, 3, 5, 7));
    hessians = i32x4.add(hessians, v128.shuffle<i32>(low, high, 0, 2, 4, 6));
    v128.store(to, gradients);
    v128.store(to, hessians, 16);
    to += BIN_BYTES;
    if (!parent) continue;
    v128.store(parent, i32x4.sub(v128.load(parent), gradients));
    v128.store(parent, i32x4.sub(v128.load(parent, 16), hessians), 16);
    parent += BIN_BYTES;
  } while ((tally += 64) < end);
}

/**
 * Fills `histogram` from `rows`, which are byte offsets into `words` and `pairs`. Unless `parent` is 0, the
 * result is subtracted from the histogram there, which turns that into the sibling leaf's. Lanes with more
 * bins must come first.
 */
export function buildHistogram(
  lanes: usize,
  laneCount: i32,
  words: usize,
  groupBytes: usize,
  pairs: usize,
  rows: usize,
  count: i32,
  histogram: usize,
  parent: usize,
): void {
  for (let first = 0; first < laneCount; first += 4) {
    if (!(first & 4))
      tallyGroup(words + <usize>(first >> 3) * groupBytes, pairs, rows, count, first + 4 < laneCount);
    const lane = laneAt(lanes, first);
    drainQuad(
      TALLY + ((first & 4) << 3),
      lane.bins,
      histogram + lane.offset,
      parent ? parent + lane.offset : 0,
    );
  }
}
