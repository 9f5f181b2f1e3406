import type { Block, DenseKernels, Heap } from "@foldfarm/kernels";
import type { Measure } from "../dense/tiles.ts";

/** Distances are measured in batches of this size, which fit in the first-level cache. */
const BATCH = 1024;

/** Keeps the stored rows that are nearest to one query, out of those passed to `offer` so far. */
export class Nearest {
  /** Squared distances, in ascending order. They are infinite where too few rows have been offered yet. */
  readonly distances: Block<Float32Array>;
  readonly places: Block<Int32Array>;
  private readonly kernels: DenseKernels;
  private readonly batch: number;

  constructor(
    heap: Heap,
    private readonly measure: Measure,
    count: number,
  ) {
    this.kernels = heap.link<DenseKernels>("dense");
    this.distances = heap.allocate(Float32Array, count);
    this.places = heap.allocate(Int32Array, count);
    this.batch = heap.allocate(Float32Array, BATCH).address;
  }

  clear(): void {
    this.distances.view().fill(Infinity);
  }

  offer(query: number, start: number, end: number): void {
    const { distances, places, batch } = this;
    for (let first = start; first < end; first += BATCH) {
      const count = Math.min(BATCH, end - first);
      this.measure(query, first, count, batch);
      this.kernels.keepNearest(batch, count, first, distances.address, places.address, places.length);
    }
  }
}
