import type { RowIndices } from "../table.ts";
import { type Target, targetWidth } from "../task.ts";

/**
 * A fold's training and validation rows. Each list is ascending, they share no row, and some rows may be in
 * neither.
 */
export interface Fold {
  readonly train: RowIndices;
  readonly valid: RowIndices;
}

/** One number for each row of the table: its class, or its first regression target. */
export function leadingValues({ task, values }: Target): Float64Array {
  const width = targetWidth(task);
  return width === 1 ? values : new Float64Array(values.length / width).map((_, row) => values[row * width]);
}

/**
 * Filters row indices. A typed array's own `filter` builds a plain list first, and is several times slower.
 */
export function keepRows(rows: RowIndices, keep: (row: number) => boolean): RowIndices {
  const kept = new Uint32Array(rows.length);
  let count = 0;
  for (let place = 0; place < rows.length; place++) if (keep(rows[place])) kept[count++] = rows[place];
  return kept.slice(0, count);
}

/** Each fold validates the rows that `foldOf` gives it, and trains on the rest of `rows`. */
export function foldsFrom(foldOf: Int32Array, count: number, rows: RowIndices): Fold[] {
  return Array.from({ length: count }, (_, fold) => ({
    train: keepRows(rows, (row) => foldOf[row] !== fold),
    valid: keepRows(rows, (row) => foldOf[row] === fold),
  }));
}
