/**
 * A 32-bit float in the range from `below` up to but excluding `above`. It is the midpoint, unless that
 * rounds up.
 */
function between(below: number, above: number): number {
  const middle = Math.fround((below + above) / 2);
  return middle < above ? middle : below;
}

/** Where each run of equal values ends. */
function runEnds(sorted: Float32Array): Int32Array {
  const ends = new Int32Array(sorted.length);
  let runs = 0;
  for (let i = 1; i <= sorted.length; i++) {
    if (i === sorted.length || sorted[i] !== sorted[i - 1]) ends[runs++] = i;
  }
  return ends.subarray(0, runs);
}

/**
 * Finds edges that cut sorted values into at most `bins` bins with about equally many rows. A value with more
 * rows than a bin should hold gets its own bin and counts as only one bin's worth, so that the other values
 * keep their resolution.
 */
export function findEdges(sorted: Float32Array, bins: number): Float32Array {
  const ends = runEnds(sorted);
  const sizeOf = (run: number): number => ends[run] - (run > 0 ? ends[run - 1] : 0);
  let cap = Infinity;
  let remaining = sorted.length;
  while (ends.length > bins && remaining / bins < 0.95 * cap) {
    cap = remaining / bins;
    remaining = 0;
    for (let run = 0; run < ends.length; run++) remaining += Math.min(sizeOf(run), cap);
  }

  const edges: number[] = [];
  for (let run = 0, filled = 0; run < ends.length - 1 && edges.length < bins - 1; run++) {
    const binsLeft = bins - edges.length;
    filled += Math.min(sizeOf(run), cap);
    if (filled >= remaining / binsLeft || sizeOf(run + 1) > cap || ends.length - run <= binsLeft) {
      edges.push(between(sorted[ends[run] - 1], sorted[ends[run]]));
      remaining -= filled;
      filled = 0;
    }
  }
  return Float32Array.from(edges);
}
