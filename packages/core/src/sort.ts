/** Below this many values, the built-in sort is as fast. */
const LEAST_RADIX_LENGTH = 512;
const DIGIT_BITS = 11;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;
const SIGN = 1 << 31;

/**
 * One stable pass of a radix sort. Each value is `width` words long, and its digit starts at bit `shift` of its
 * word number `word`. Returns false, having written nothing, if all values have the same digit.
 */
function sortByDigit(from: Int32Array, to: Int32Array, width: number, word: number, shift: number): boolean {
  const starts = new Int32Array(DIGIT_MASK + 1);
  for (let at = word; at < from.length; at += width) starts[(from[at] >>> shift) & DIGIT_MASK] += width;
  for (let digit = 0, start = 0; digit <= DIGIT_MASK; digit++) {
    const size = starts[digit];
    if (size === from.length) return false;
    starts[digit] = start;
    start += size;
  }
  for (let at = 0; at < from.length; at += width) {
    const digit = (from[at + word] >>> shift) & DIGIT_MASK;
    const place = starts[digit];
    starts[digit] = place + width;
    to[place] = from[at];
    if (width === 2) to[place + 1] = from[at + 1];
  }
  return true;
}

/**
 * Floats sort like unsigned integers once the sign bit of each is inverted, and every bit of the negative ones.
 * `negativeSign` is the sign bit that negative values have now: 1 to make that change, and 0 to undo it.
 */
function flipBits(words: Int32Array, width: number, negativeSign: 0 | 1): void {
  for (let last = width - 1; last < words.length; last += width) {
    const mask = (words[last] >> 31) ^ (negativeSign - 1);
    words[last] ^= mask | SIGN;
    if (width === 2) words[last - 1] ^= mask;
  }
}

/** Moves the numbers to the front, and returns how many there are. */
function putNaNLast(values: Float32Array | Float64Array): number {
  let count = 0;
  for (let at = 0; at < values.length; at++) if (!Number.isNaN(values[at])) values[count++] = values[at];
  values.fill(NaN, count);
  return count;
}

/** Sorts in place, with the same result as `values.sort()`. A radix sort makes it several times as fast. */
export function sortNumbers<Values extends Float32Array | Float64Array>(values: Values): Values {
  if (values.length < LEAST_RADIX_LENGTH) return values.sort() as Values;
  const width = values.BYTES_PER_ELEMENT / 4;
  const words = new Int32Array(values.buffer, values.byteOffset, putNaNLast(values) * width);
  flipBits(words, width, 1);
  let [sorted, spare]: Int32Array[] = [words, new Int32Array(words.length)];
  for (let word = 0; word < width; word++) {
    for (let shift = 0; shift < 32; shift += DIGIT_BITS)
      if (sortByDigit(sorted, spare, width, word, shift)) [sorted, spare] = [spare, sorted];
  }
  if (sorted !== words) words.set(sorted);
  flipBits(words, width, 0);
  return values;
}
