import type { Block, Heap } from "@foldfarm/kernels";
import type { Matrix } from "../dense/encoding.ts";
import { roundUp } from "../dense/product.ts";
import { createMeasure, NO_ROW, TILE_ROWS, tileRows, type Tiles } from "../dense/tiles.ts";
import { Nearest } from "./nearest.ts";

/**
 * The training rows in groups. Some rows are chosen at random as pivots, and each row joins its nearest
 * pivot.
 */
export interface Partition {
  readonly pivots: Tiles;
  readonly stored: Tiles;
  /** Where each pivot's group starts among the stored rows, and then where the last one ends. */
  readonly starts: Int32Array;
}

/** Groups the rows, which must be in a random order. `order` gives the original row for each stored place. */
export function partitionRows(
  heap: Heap,
  matrix: Matrix,
  numbers: number,
  rows: Uint32Array,
  candidates: number,
): { partition: Partition; order: Int32Array } {
  const groups = rows.length <= candidates ? 1 : Math.ceil(Math.sqrt(rows.length));
  const pivots = tileRows(matrix, numbers, rows.subarray(0, groups));
  const nearest = new Nearest(heap, createMeasure(heap, matrix, pivots), 1);
  const sizes = new Int32Array(groups);
  const found = nearest.places.view();
  const groupOf = rows.map((row) => {
    nearest.clear();
    nearest.offer(row, 0, groups);
    sizes[found[0]]++;
    return found[0];
  });
  const starts = new Int32Array(groups + 1);
  sizes.forEach((size, group) => (starts[group + 1] = starts[group] + roundUp(size, TILE_ROWS)));
  const order = new Int32Array(starts[groups]).fill(NO_ROW);
  const next = starts.slice();
  rows.forEach((row, i) => (order[next[groupOf[i]]++] = row));
  return { partition: { pivots, stored: tileRows(matrix, numbers, order), starts }, order };
}

export interface Search {
  /** Finds a query's neighbours in the nearest groups, looking at about `candidates` rows. */
  find(query: number): void;
  readonly distances: Block<Float32Array>;
  readonly places: Block<Int32Array>;
}

export function createSearch(
  heap: Heap,
  queries: Matrix,
  { pivots, stored, starts }: Partition,
  neighbours: number,
  candidates: number,
): Search {
  const groups = starts.length - 1;
  // Rank twice as many groups as it would take to hold `candidates` rows, if all were of average size.
  const probes = Math.min(groups, Math.ceil((2 * candidates * groups) / starts[groups]));
  const nearestGroups = new Nearest(heap, createMeasure(heap, queries, pivots), probes);
  const nearest = new Nearest(heap, createMeasure(heap, queries, stored), neighbours);
  return {
    distances: nearest.distances,
    places: nearest.places,
    find(query) {
      nearestGroups.clear();
      nearestGroups.offer(query, 0, groups);
      nearest.clear();
      let left = candidates;
      for (const group of nearestGroups.places.view()) {
        // A group exceeds `candidates` only if it is full of duplicates. Its rows are in a random order, so
        // the first ones are a fair sample.
        const size = Math.min(starts[group + 1] - starts[group], candidates);
        nearest.offer(query, starts[group], starts[group] + size);
        if ((left -= size) <= 0) break;
      }
    },
  };
}
