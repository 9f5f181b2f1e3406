import { InputError, listNames } from "@foldfarm/core";
import type { TrainingTable } from "./inputs.ts";
import type { MomentHints } from "./moment.ts";
import { withTime, type ReadTable } from "./read-table.ts";
import { holdsDates } from "./times.ts";

/** A few later dates in a parent are slips in the data. */
const STRAY_SHARE = 0.01;

function askForTime({ origin }: ReadTable, problem: string): never {
  throw new InputError(
    `${origin} ${problem} Set its "time" to the column that says when each of its rows became known, ` +
      `or to false if all of them are known before any prediction.`,
  );
}

/** A child table whose dates went unnoticed would leak the future, so its time is found even if it is not stated. */
export function findTime(
  table: ReadTable,
  main: TrainingTable,
  { stated, foldTime }: MomentHints,
): ReadTable {
  if (table.settings.time !== undefined || !table.index.hasRepeats) return table;
  const moment = String(stated ?? foldTime ?? "").toLowerCase();
  const namesake = table.columns.find(({ column }) => column.name.toLowerCase() === moment);
  if (namesake) return withTime(table, namesake.column.name);
  const dates = table.columns.filter(({ type }) => type.kind === "date").map(({ column }) => column.name);
  if (dates.length === 1) return withTime(table, dates[0]);
  const mayHaveMoment = stated !== false && (moment !== "" || main.quantities.some(holdsDates));
  if (dates.length > 1 && mayHaveMoment)
    askForTime(table, `has several columns of dates: ${listNames(dates)}.`);
  return table;
}

/**
 * A table with one row for each key is joined as it is. If it has dates after the moment, they may be plans, such as
 * the end of a contract, or they may be what happened next, such as a cancellation. Only the user can tell.
 */
export function checkParentDates(table: ReadTable, moments: Float64Array): void {
  if (table.settings.time !== undefined || table.index.hasRepeats) return;
  const byKey = new Float64Array(table.index.size);
  for (const { column, type } of table.columns) {
    if (type.kind !== "date" || column.kind !== "numeric") continue;
    table.index.keys.forEach((key, row) => key >= 0 && (byKey[key] = column.values[row]));
    const later = table.mainKeys.filter(
      (key, row) => key >= 0 && Math.floor(byKey[key]) > moments[row],
    ).length;
    if (later > STRAY_SHARE * moments.length)
      askForTime(
        table,
        `has dates in ${JSON.stringify(column.name)} that are later than the moment of prediction.`,
      );
  }
}
