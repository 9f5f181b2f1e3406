import type { Table } from "@foldfarm/core";
import type { Block, Heap } from "@foldfarm/kernels";
import { CHUNK_ROWS } from "./chunks.ts";
import { roundUp } from "./product.ts";
import { fitScaling, type Scaling } from "./scaling.ts";

/**
 * A one-hot encoded column. Each row sets one of its `states` indicators. Indicators are numbered across the
 * whole encoding, and this column's start at `first`.
 */
interface Slot {
  readonly column: number;
  readonly first: number;
  readonly states: number;
}

/**
 * How a table becomes standard scores and one-hot indicators, fitted on training rows. A row stores only the
 * index of the indicator that is set, so a category costs the same for any number of levels. A numeric column
 * that had missing values or outliers also gets a slot, which marks those rows for the model.
 */
export interface Encoding {
  readonly numbers: readonly (Scaling & { readonly column: number })[];
  readonly slots: readonly Slot[];
  /** The floats in a row: a 1 for the intercept, then the numbers, then zeros up to a multiple of 8. */
  readonly width: number;
  /** The number of indicators in all slots together. */
  readonly states: number;
}

/**
 * Encoded rows in a heap. A slot holds `width` plus its indicator's number, which is the index of its
 * coefficient.
 */
export interface Matrix {
  readonly rows: number;
  readonly width: number;
  readonly slotCount: number;
  readonly states: number;
  readonly dense: Block<Float32Array>;
  readonly slots: Block<Int32Array>;
}

const [ORDINARY, MISSING, BELOW, ABOVE, NUMBER_STATES] = [0, 1, 2, 3, 4];

export function fitEncoding(table: Table): Encoding {
  const numbers: Encoding["numbers"][number][] = [];
  const slots: Slot[] = [];
  let first = 0;
  table.columns.forEach((source, column) => {
    let states: number;
    if (source.kind === "category") states = source.levels.length + 1;
    else {
      const scaling = fitScaling(source.values);
      if (scaling.factor === 0 && !scaling.irregular) return;
      numbers.push({ column, ...scaling });
      if (!scaling.irregular) return;
      states = NUMBER_STATES;
    }
    slots.push({ column, first, states });
    first += states;
  });
  return { numbers, slots, width: roundUp(numbers.length + 1), states: first };
}

function allocate(heap: Heap, rows: number, width: number, slotCount: number, states: number): Matrix {
  const [dense, slots] = [
    heap.allocate(Float32Array, rows * width),
    heap.allocate(Int32Array, rows * slotCount),
  ];
  const values = dense.view();
  for (let row = 0; row < rows; row++) values[row * width] = 1;
  return { rows, width, slotCount, states, dense, slots };
}

export function allocateMatrix(heap: Heap, { width, slots, states }: Encoding, rows: number): Matrix {
  return allocate(heap, rows, width, slots.length, states);
}

/** A matrix without slots, and with only its intercept filled in. */
export function allocateDense(heap: Heap, rows: number, width: number): Matrix {
  return allocate(heap, rows, width, 0, 0);
}

/** Encodes `count` rows of `table`, starting at row `start`, into the first rows of `matrix`. */
export function encodeRows(
  encoding: Encoding,
  table: Table,
  start: number,
  count: number,
  matrix: Matrix,
): void {
  const { width, slotCount } = matrix;
  const [dense, slots] = [matrix.dense.view(), matrix.slots.view()];
  // Columns are transposed into rows one chunk at a time, so that the rows being written stay in the cache.
  for (let top = 0; top < count; top += CHUNK_ROWS) {
    const end = Math.min(top + CHUNK_ROWS, count);
    encoding.numbers.forEach(({ column, low, high, mean, factor }, place) => {
      const source = table.columns[column];
      if (source.kind !== "numeric") return;
      const { values } = source;
      for (let row = top, at = top * width + place + 1; row < end; row++, at += width) {
        const value = values[start + row];
        dense[at] = Number.isNaN(value)
          ? 0
          : ((value < low ? low : value > high ? high : value) - mean) * factor;
      }
    });
    let number = 0;
    encoding.slots.forEach(({ column, first }, place) => {
      const source = table.columns[column];
      const base = width + first;
      if (source.kind === "category") {
        for (let row = top; row < end; row++)
          slots[row * slotCount + place] = base + source.codes[start + row] + 1;
        return;
      }
      while (encoding.numbers[number].column !== column) number++;
      const { low, high } = encoding.numbers[number];
      for (let row = top; row < end; row++) {
        const value = source.values[start + row];
        const state = Number.isNaN(value) ? MISSING : value < low ? BELOW : value > high ? ABOVE : ORDINARY;
        slots[row * slotCount + place] = base + state;
      }
    });
  }
}

export function encodeTable(heap: Heap, encoding: Encoding, table: Table): Matrix {
  const matrix = allocateMatrix(heap, encoding, table.rows);
  encodeRows(encoding, table, 0, table.rows, matrix);
  return matrix;
}
