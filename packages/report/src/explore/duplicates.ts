import { ascendingOrder, countUpTo } from "@foldfarm/core";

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
