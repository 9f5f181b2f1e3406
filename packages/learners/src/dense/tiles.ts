import type { DenseKernels, Heap } from "@foldfarm/kernels";
import type { Matrix } from "./encoding.ts";
import { roundUp } from "./product.ts";

export const TILE_ROWS = 16;
/** Marks an empty place in a list of rows to store. Its distance from every row is infinite. */
export const NO_ROW = -1;

/** Rows laid out for the distance kernel. */
export interface Tiles {
  /** The number of numeric columns, not counting the intercept. */
  readonly numbers: number;
  /**
   * The tiles. Floats are stored by their bits, so that they can share one array with the slots' integers.
   */
  readonly words: Int32Array;
}

const INFINITY_BITS = new Int32Array(Float32Array.of(Infinity).buffer)[0];

/**
 * Lays out the given rows in tiles. There is always one numeric column, which marks empty places as infinite.
 */
export function tileRows(matrix: Matrix, numberCount: number, rows: ArrayLike<number>): Tiles {
  const { width, slotCount } = matrix;
  const numbers = Math.max(numberCount, 1);
  const columns = numbers + slotCount;
  const { buffer, byteOffset, length } = matrix.dense.view();
  const [dense, slots] = [new Int32Array(buffer, byteOffset, length), matrix.slots.view()];
  const places = roundUp(rows.length, TILE_ROWS);
  const words = new Int32Array(places * columns);
  for (let place = 0; place < places; place++) {
    const lane = place % TILE_ROWS;
    let at = (place - lane) * columns + lane;
    const row = place < rows.length ? rows[place] : NO_ROW;
    if (row === NO_ROW) {
      words[at] = INFINITY_BITS;
      continue;
    }
    for (let i = 1; i <= numbers; i++, at += TILE_ROWS) words[at] = dense[row * width + i];
    for (let i = 0; i < slotCount; i++, at += TILE_ROWS) words[at] = slots[row * slotCount + i];
  }
  return { numbers, words };
}

/**
 * Writes to the address `to` the squared distances from query `row` to `count` stored rows, starting at
 * `first`. `first` must be a multiple of `TILE_ROWS`.
 */
export type Measure = (row: number, first: number, count: number, to: number) => void;

export function createMeasure(heap: Heap, queries: Matrix, { numbers, words }: Tiles): Measure {
  const { width, slotCount } = queries;
  const kernels = heap.link<DenseKernels>("dense");
  const [dense, slots, tiles] = [queries.dense.address, queries.slots.address, heap.copy(words).address];
  return (row, first, count, to) =>
    kernels.measureDistances(
      dense + 4 * (row * width + 1),
      slots + 4 * row * slotCount,
      numbers,
      slotCount,
      tiles + 4 * first * (numbers + slotCount),
      Math.ceil(count / TILE_ROWS),
      to,
    );
}
