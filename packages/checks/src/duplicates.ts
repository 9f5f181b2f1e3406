import { ascendingOrder, type Column, countAmong, type Finding, hashRows, sortNumbers } from "@foldfarm/core";
import { formatCount, formatShare, plural } from "@foldfarm/core/format";
import { gathered } from "./gathered.ts";

const WARNING_SHARE = 0.01;
/**
 * If this share of the duplicate rows disagree about the target, they are different rows that happen to look
 * alike.
 */
const COINCIDENT_SHARE = 0.75;

/** A hash of each row. With no columns the result is empty, so that no row counts as a repeat of another. */
export function rowHashes(
  columns: readonly Column<Float32Array | Float64Array>[],
  rows: number,
): Float64Array {
  const cells = columns.map((column) => (column.kind === "numeric" ? column.values : column.codes));
  return hashRows(cells, columns.length > 0 ? rows : 0);
}

/**
 * `duplicates` counts the rows that repeat an earlier row. `conflicts` counts all rows in sets of equal rows
 * whose targets differ.
 */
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
  return countAmong(sortNumbers(hashes.slice()), sortNumbers(trainHashes.slice()));
}

export function duplicateFindings(
  { rows, duplicates, conflicts }: Record<"rows" | "duplicates" | "conflicts", number>,
  areKeptTogether = false,
): Finding[] {
  const mayFlatter = duplicates / rows >= WARNING_SHARE && conflicts < COINCIDENT_SHARE * duplicates;
  const effect = areKeptTogether
    ? "The folds keep copies together."
    : "Copies in different folds can make the score too good.";
  return gathered(
    "duplicate-rows",
    mayFlatter && !areKeptTogether ? "warning" : "note",
    "Rows that repeat another's features:",
    duplicates > 0 ? [`${formatCount(duplicates)} (${formatShare(duplicates / rows)})`] : [],
    conflicts > 0 ? `${effect} ${plural(conflicts, "row")} have a copy with a different target.` : effect,
  );
}
