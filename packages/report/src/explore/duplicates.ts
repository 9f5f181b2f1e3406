import { ascendingOrder, type Column } from "@foldfarm/core";
import { countUpTo } from "../statistics/sorted.ts";

function mix(hash: number, word: number, multiplier: number): number {
  const product = Math.imul(hash ^ word, multiplier);
  return Math.imul(product ^ (product >>> 15), multiplier) ^ (product >>> 13);
}

/** 53 bits a row. Among a million different rows, two share a hash about once in 20,000 tables. */
export function hashRows(columns: readonly Column<Float64Array>[], rows: number): Float64Array {
  const [high, low] = [new Int32Array(rows).fill(1), new Int32Array(rows).fill(2)];
  const cell = new Float64Array(1);
  const words = new Int32Array(cell.buffer);
  for (const column of columns) {
    const values = column.kind === "numeric" ? column.values : column.codes;
    for (let row = 0; row < rows; row++) {
      // Missing values and zeros each have more than one pattern of bits.
      cell[0] = Number.isNaN(values[row]) ? Infinity : values[row] + 0;
      high[row] = mix(mix(high[row], words[0], 0x85eb_ca6b), words[1], 0x85eb_ca6b);
      low[row] = mix(mix(low[row], words[1], 0x27d4_eb2f), words[0], 0x27d4_eb2f);
    }
  }
  return new Float64Array(rows).map((_, row) => (high[row] >> 11) * 2 ** 32 + (low[row] >>> 0));
}

/** `duplicates` counts all but the first of equal rows; `conflicts`, all of those whose targets differ. */
export function countDuplicates(
  hashes: Float64Array,
  targets?: Float64Array,
): { duplicates: number; conflicts: number } {
  const order = ascendingOrder(hashes);
  let [duplicates, conflicts] = [0, 0];
  for (let start = 0, end = 1; start < order.length; start = end++) {
    while (end < order.length && hashes[order[end]] === hashes[order[start]]) end++;
    duplicates += end - start - 1;
    if (!targets || end - start === 1) continue;
    const known = Array.from(order.subarray(start, end), (row) => targets[row]).filter(
      (value) => !Number.isNaN(value),
    );
    if (known.some((value) => value !== known[0])) conflicts += known.length;
  }
  return { duplicates, conflicts };
}

export function countShared(hashes: Float64Array, trainHashes: Float64Array): number {
  const sorted = trainHashes.toSorted();
  return hashes.reduce((count, hash) => count + Number(sorted[countUpTo(sorted, hash) - 1] === hash), 0);
}
