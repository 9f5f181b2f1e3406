import { type Block, Heap, SPARSE_LANES, type SparseKernels } from "@foldfarm/kernels";
import { featureCount, type FeatureMatrix, type SparseMatrix } from "./matrix.ts";

interface Factor {
  /** The kernels' leading arguments. */
  readonly matrix: readonly [starts: number, columns: number, values: number, rows: number];
  /** Interleaved vectors with a value for each of the factor's rows, and for each of its columns. */
  readonly byRow: Block<Float32Array>;
  readonly byColumn: Block<Float32Array>;
}

/** Factors by which Xᵀ v is multiplied. Each block has one for each feature and vector, as in `featureWeights`. */
export type Emphasis = readonly Float32Array[];

/** Multiplies many vectors by a feature matrix X, eight at a time. X is the given blocks side by side. */
export class Multiplier {
  readonly rows: number;
  private readonly heap = new Heap();
  private readonly kernels = this.heap.link<SparseKernels>("sparse");
  private readonly byRow: Block<Float32Array>;
  private readonly chains: readonly Factor[][];

  constructor(readonly blocks: readonly FeatureMatrix[]) {
    this.rows = blocks[0][0].rows;
    this.byRow = this.heap.allocate(Float32Array, this.rows * SPARSE_LANES);
    this.chains = blocks.map((block) => {
      const chain: Factor[] = [];
      for (const factor of block) chain.push(this.load(factor, chain.at(-1)?.byColumn ?? this.byRow));
      return chain;
    });
  }

  /** Replaces each vector v, which has a value for each row, by X Xᵀ v. */
  applyGram(vectors: readonly Float64Array[], emphasis?: Emphasis): void {
    for (let first = 0; first < vectors.length; first += SPARSE_LANES) {
      const batch = this.spreadToFeatures(vectors, first, emphasis);
      const result = this.byRow.view().fill(0);
      for (const chain of this.chains) {
        for (const { matrix, byRow, byColumn } of chain.toReversed()) {
          if (byRow !== this.byRow) byRow.view().fill(0);
          this.kernels.addProduct(...matrix, byColumn.address, byRow.address);
        }
      }
      batch.forEach((vector, lane) => {
        for (let row = 0; row < vector.length; row++) vector[row] = result[row * SPARSE_LANES + lane];
      });
    }
  }

  /** Xᵀ v for each vector v. Each block's share is returned in the form that `project` takes. */
  featureWeights(vectors: readonly Float64Array[], emphasis?: Emphasis): Float32Array[] {
    const count = vectors.length;
    const weights = this.blocks.map((block) => new Float32Array(featureCount(block) * count));
    for (let first = 0; first < count; first += SPARSE_LANES) {
      const batch = this.spreadToFeatures(vectors, first, emphasis);
      this.chains.forEach((chain, block) => {
        const [from, to] = [chain[chain.length - 1].byColumn.view(), weights[block]];
        for (let feature = 0; feature * count < to.length; feature++) {
          for (let lane = 0; lane < batch.length; lane++)
            to[feature * count + first + lane] = from[feature * SPARSE_LANES + lane];
        }
      });
    }
    return weights;
  }

  private load({ rows, width, starts, columns, values }: SparseMatrix, byRow: Block<Float32Array>): Factor {
    const { heap } = this;
    return {
      matrix: [heap.copy(starts).address, heap.copy(columns).address, heap.copy(values).address, rows],
      byRow,
      byColumn: heap.allocate(Float32Array, width * SPARSE_LANES),
    };
  }

  /** Leaves Xᵀ v at the end of each block's chain, for the batch of vectors from `first`, which it returns. */
  private spreadToFeatures(
    vectors: readonly Float64Array[],
    first: number,
    emphasis?: Emphasis,
  ): Float64Array[] {
    const [batch, count] = [vectors.slice(first, first + SPARSE_LANES), vectors.length];
    const input = this.byRow.view().fill(0);
    batch.forEach((vector, lane) => {
      for (let row = 0; row < vector.length; row++) input[row * SPARSE_LANES + lane] = vector[row];
    });
    for (const { matrix, byRow, byColumn } of this.chains.flat()) {
      byColumn.view().fill(0);
      this.kernels.addTransposedProduct(...matrix, byRow.address, byColumn.address);
    }
    emphasis?.forEach((factors, block) => {
      const values = this.chains[block][this.chains[block].length - 1].byColumn.view();
      for (let feature = 0; feature * count < factors.length; feature++) {
        for (let lane = 0; lane < batch.length; lane++)
          values[feature * SPARSE_LANES + lane] *= factors[feature * count + first + lane];
      }
    });
    return batch;
  }
}
