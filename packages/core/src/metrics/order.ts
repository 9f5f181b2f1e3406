/**
 * The indices that sort `values`, ties in index order. A radix sort: a comparison callback on an index array
 * is several times slower, and it would be most of the cost of an AUC.
 */
export function ascendingOrder(values: Float64Array): Uint32Array {
  const count = values.length;
  const words = new Uint32Array(values.slice().buffer);
  // Unsigned order matches numeric order once negatives are inverted and the rest have their sign bit set.
  for (let at = 0; at < count; at++) {
    const mask = values[at] < 0 ? -1 : 0;
    words[2 * at] ^= mask;
    words[2 * at + 1] = mask ? ~words[2 * at + 1] : words[2 * at + 1] | 0x8000_0000;
  }
  let order = new Uint32Array(count);
  for (let at = 0; at < count; at++) order[at] = at;
  let spare = new Uint32Array(count);
  const bits = count < 2048 ? 8 : count < 65_536 ? 11 : 16;
  const starts = new Uint32Array(1 << bits);
  const mask = starts.length - 1;
  for (let word = 0; word < 2; word++) {
    for (let shift = 0; shift < 32; shift += bits) {
      starts.fill(0);
      for (let at = 0; at < count; at++) starts[(words[2 * at + word] >>> shift) & mask]++;
      for (let digit = 0, start = 0; digit <= mask; digit++) {
        const size = starts[digit];
        starts[digit] = start;
        start += size;
      }
      for (let place = 0; place < count; place++) {
        const at = order[place];
        spare[starts[(words[2 * at + word] >>> shift) & mask]++] = at;
      }
      [order, spare] = [spare, order];
    }
  }
  return order;
}
