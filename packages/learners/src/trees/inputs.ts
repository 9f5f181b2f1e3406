import type { CategoryColumn, NumericColumn, Table } from "@foldfarm/core";
import type { Block, Heap, TreeKernels } from "@foldfarm/kernels";

/** How one column of a table becomes a bin, one byte, for each row. Models save this. Bin 0 means missing. */
export type Input =
  /** A number's bin is 1 + the number of edges below it. */
  | { readonly source: number; readonly edges: Float32Array }
  /** A category's bin is `levelBins[code + 1]`. */
  | { readonly source: number; readonly levelBins: Uint8Array };

const EDGE_SLOTS = 256;
const EDGES_IN_VECTORS = 16;
export const EDGE_TABLE_FLOATS = EDGE_SLOTS + EDGE_SLOTS / EDGES_IN_VECTORS;

/**
 * Lays out the edges as the `assignBins` kernel expects: padded with infinity, then every 16th edge again.
 */
export function edgeTable(edges: Float32Array): Float32Array {
  const table = new Float32Array(EDGE_TABLE_FLOATS).fill(Infinity);
  table.set(edges);
  for (let slot = EDGE_SLOTS; slot < table.length; slot++) {
    table[slot] = table[(slot - EDGE_SLOTS + 1) * EDGES_IN_VECTORS - 1];
  }
  return table;
}

/** The row count rounded up to a multiple of 64, because the kernels process rows in blocks of 64. */
export function strideFor(rows: number): number {
  return Math.max(Math.ceil(rows / 64), 1) * 64;
}

/** Space for the bins of up to `stride` rows, one input after another. */
export class BinMatrix {
  readonly bins: Block<Uint8Array>;
  private readonly staged: Block<Float32Array>;
  private readonly tables: readonly number[];

  constructor(
    heap: Heap,
    private readonly kernels: TreeKernels,
    private readonly inputs: readonly Input[],
    readonly stride: number,
  ) {
    this.bins = heap.allocate(Uint8Array, stride * inputs.length);
    this.staged = heap.allocate(Float32Array, stride);
    this.tables = inputs.map((input) => ("edges" in input ? heap.copy(edgeTable(input.edges)).address : 0));
  }

  fill(table: Table, first = 0, count = table.rows): void {
    const bins = this.bins.view();
    const staged = this.staged.view();
    for (let index = 0; index < this.inputs.length; index++) {
      const input = this.inputs[index];
      const start = index * this.stride;
      if ("edges" in input) {
        const { values } = table.columns[input.source] as NumericColumn;
        staged.set(count === values.length ? values : values.subarray(first, first + count));
        this.kernels.assignBins(this.staged.address, count, this.tables[index], this.bins.address + start);
      } else {
        const { codes } = table.columns[input.source] as CategoryColumn;
        const { levelBins } = input;
        for (let row = 0; row < count; row++) bins[start + row] = levelBins[codes[first + row] + 1];
      }
    }
  }
}
