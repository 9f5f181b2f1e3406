import type { Block, Heap, TreeKernels } from "@foldfarm/kernels";
import { findEdges } from "./edges.ts";
import { EDGE_TABLE_FLOATS, edgeTable } from "./inputs.ts";

/** A sample of this size is enough to place 255 quantiles well. */
const MOST_ROWS_FOR_EDGES = 100_000;

/**
 * Caches each column's edges by number of bins. Cells that share a fold get the same column arrays, so they
 * find the edges only once. The bins are not cached: they are quick to assign, and would take a byte a value.
 */
const knownEdges = new WeakMap<Float32Array, Map<number, Float32Array>>();

/** Finds edges and assigns bins for arrays of up to `longest` numbers, in its own scratch space. */
export class Quantiser {
  private readonly values: Block<Float32Array>;
  private readonly spare: Block<Uint8Array>;
  private readonly table: Block<Float32Array>;

  constructor(
    heap: Heap,
    private readonly kernels: TreeKernels,
    longest: number,
  ) {
    this.values = heap.allocate(Float32Array, longest);
    this.spare = heap.allocate(Uint8Array, 4 * longest);
    this.table = heap.allocate(Float32Array, EDGE_TABLE_FLOATS);
  }

  edgesOf(values: Float32Array, bins: number): Float32Array {
    const known = knownEdges.get(values) ?? new Map<number, Float32Array>();
    const edges = known.get(bins) ?? findEdges(this.sortedSample(values), bins);
    knownEdges.set(values, known.set(bins, edges));
    return edges;
  }

  binsOf(values: Float32Array, edges: Float32Array): Uint8Array {
    this.values.view().set(values);
    this.table.view().set(edgeTable(edges));
    this.kernels.assignBins(this.values.address, values.length, this.table.address, this.spare.address);
    return this.spare.view().slice(0, values.length);
  }

  private sortedSample(values: Float32Array): Float32Array {
    const sample = this.values.view();
    const taken = Math.min(values.length, MOST_ROWS_FOR_EDGES);
    const step = values.length / taken;
    let count = 0;
    for (let i = 0; i < taken; i++) {
      // The positions are jittered, so that a periodic pattern in the row order cannot bias the sample.
      const value = values[Math.floor((i + ((i * 159) & 255) / 256) * step)];
      if (!Number.isNaN(value)) sample[count++] = value;
    }
    this.kernels.sortFloats(this.values.address, count, this.spare.address);
    return sample.subarray(0, count);
  }
}
