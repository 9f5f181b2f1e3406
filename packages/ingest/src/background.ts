import { createRng, allRows, takeRows } from "@foldfarm/core";
import { renameLevels } from "@foldfarm/data";
import type { SourceRows } from "./layout.ts";

/** With this many rows, a column's mean effect is known to within about a twentieth of its spread. */
export const BACKGROUND_ROWS = 500;

/** A random sample of the rows, in a random order that is the same every time. It keeps only the levels that it uses. */
export function backgroundOf(sources: SourceRows): SourceRows {
  const rng = createRng(0);
  const order = allRows(sources.rows);
  const rows = Math.min(BACKGROUND_ROWS, sources.rows);
  for (let place = 0; place < rows; place++) {
    const other = place + rng.below(sources.rows - place);
    [order[place], order[other]] = [order[other], order[place]];
  }
  const columns = takeRows(sources, order.subarray(0, rows)).columns.map((column) =>
    column.kind === "category" ? renameLevels(column, (level) => level) : column,
  );
  return { rows, columns };
}
