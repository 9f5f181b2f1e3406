/**
 * The indices that sort `values`, with ties in index order. Sorting with a comparison callback would be most
 * of the cost of an AUC. So a radix sort orders the values as 32-bit floats, and the callback sorts only
 * those that round to the same float.
 */
export function ascendingOrder(values: Float64Array): Uint32Array {
  const count = values.length;
  let keys = new Int32Array(new Float32Array(values).buffer);
  let order = new Uint32Array(count);
  for (let at = 0; at < count; at++) {
    // Inverting the bits of negative floats and setting the sign bit of the rest makes them sort correctly as
    // unsigned integers.
    keys[at] = values[at] < 0 ? ~keys[at] : keys[at] | 0x8000_0000;
    order[at] = at;
  }
  let spareKeys = new Int32Array(count);
  let spareOrder = new Uint32Array(count);
  const bits = count < 4096 ? 8 : 11;
  const starts = new Uint32Array(1 << bits);
  const mask = starts.length - 1;
  for (let shift = 0; shift < 32; shift += bits) {
    starts.fill(0);
    for (let at = 0; at < count; at++) starts[(keys[at] >>> shift) & mask]++;
    for (let digit = 0, start = 0; digit <= mask; digit++) {
      const size = starts[digit];
      starts[digit] = start;
      start += size;
    }
    for (let at = 0; at < count; at++) {
      const to = starts[(keys[at] >>> shift) & mask]++;
      spareKeys[to] = keys[at];
      spareOrder[to] = order[at];
    }
    [keys, spareKeys, order, spareOrder] = [spareKeys, keys, spareOrder, order];
  }
  for (let start = 0, end = 1; start < count; start = end++) {
    let isSorted = true;
    for (; end < count && keys[end] === keys[start]; end++) {
      isSorted &&= values[order[end - 1]] <= values[order[end]];
    }
    if (!isSorted) sortRun(order, start, end, values);
  }
  return order;
}

/** Up to this many indices, an insertion sort ends before the built-in one has started. */
const LONGEST_SHORT_RUN = 12;

/** Sorts some of `order`, which is in index order there, by value. */
function sortRun(order: Uint32Array, start: number, end: number, values: Float64Array): void {
  if (end - start > LONGEST_SHORT_RUN) {
    order.subarray(start, end).sort((a, b) => values[a] - values[b] || a - b);
    return;
  }
  for (let next = start + 1; next < end; next++) {
    const index = order[next];
    let at = next;
    for (; at > start && values[order[at - 1]] > values[index]; at--) order[at] = order[at - 1];
    order[at] = index;
  }
}
