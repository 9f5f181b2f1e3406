import { InputError, type CategoryColumn } from "@foldfarm/core";
import { formatCount } from "../limits.ts";
import type { Reading } from "./column-type.ts";

const MOST_LISTED_VALUES = 20;
const MOST_LISTED_COLUMNS = 50;

/**
 * Refuses the cells that have one of the levels `codes`, naming each value with the first row that has it.
 * `problem` follows "which", and ends with the remedy.
 */
export function badCells(
  column: CategoryColumn,
  codes: readonly number[],
  reading: Reading,
  problem: string,
): InputError {
  const unlisted = new Set(codes);
  const found: { row: number; value: string }[] = [];
  for (let index = 0; index < column.codes.length && found.length < MOST_LISTED_VALUES; index++) {
    const code = column.codes[index];
    if (!unlisted.delete(code)) continue;
    const value = JSON.stringify(column.levels[code].trim().slice(0, 60));
    found.push({ row: (reading.rowsBefore ?? 0) + index + 1, value });
  }
  const [first, ...rest] = found;
  const others = rest.map(({ row, value }) => `${value} in row ${row}`);
  if (unlisted.size > 0) others.push(`and ${formatCount(unlisted.size)} more`);
  return new InputError(
    `Row ${first.row} of ${reading.origin} has ${first.value} in column ${JSON.stringify(column.name)}, which ${problem}` +
      (others.length > 0 ? ` The same goes for ${others.join(", ")}.` : ""),
  );
}

/** Like `items.map(read)`, but goes on after bad input, so that one error can list the faults of every column. */
export function mapColumns<Item, Result>(
  items: readonly Item[],
  read: (item: Item, index: number) => Result,
): Result[] {
  const problems: string[] = [];
  const results: Result[] = [];
  for (const [index, item] of items.entries()) {
    try {
      results.push(read(item, index));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(error.message);
    }
  }
  if (problems.length === 0) return results;
  const unlisted = problems.splice(MOST_LISTED_COLUMNS).length;
  if (unlisted > 0) problems.push(`Another ${formatCount(unlisted)} columns have bad cells too.`);
  throw new InputError(problems.join("\n"));
}
