function mix(hash: number, word: number, multiplier: number): number {
  const product = Math.imul(hash ^ word, multiplier);
  return Math.imul(product ^ (product >>> 15), multiplier) ^ (product >>> 13);
}

/**
 * Hashes each row to 53 bits. About one in 20,000 tables of a million different rows has two rows with the
 * same hash.
 */
export function hashRows(
  columns: readonly (Float32Array | Float64Array | Int32Array)[],
  rows: number,
): Float64Array {
  const [high, low] = [new Int32Array(rows).fill(1), new Int32Array(rows).fill(2)];
  const cell = new Float64Array(1);
  const words = new Int32Array(cell.buffer);
  for (const values of columns) {
    for (let row = 0; row < rows; row++) {
      // NaN has many bit patterns and zero has two, so each is replaced by a single one before hashing.
      cell[0] = Number.isNaN(values[row]) ? Infinity : values[row] + 0;
      high[row] = mix(mix(high[row], words[0], 0x85eb_ca6b), words[1], 0x85eb_ca6b);
      low[row] = mix(mix(low[row], words[1], 0x27d4_eb2f), words[0], 0x27d4_eb2f);
    }
  }
  const hashes = new Float64Array(rows);
  for (let row = 0; row < rows; row++) hashes[row] = (high[row] >> 11) * 2 ** 32 + (low[row] >>> 0);
  return hashes;
}

/** Hashes a text to 53 bits. */
export function hashText(text: string): number {
  let [high, low] = [1, 2];
  for (let at = 0; at < text.length; at++) {
    high = mix(high, text.charCodeAt(at), 0x85eb_ca6b);
    low = mix(low, text.charCodeAt(at), 0x27d4_eb2f);
  }
  return (high >> 11) * 2 ** 32 + (low >>> 0);
}
