import { NumberList } from "./number-list.ts";

/** Compressed sparse rows: row `r` has the entries from `starts[r]` up to `starts[r + 1]`. */
export interface SparseMatrix {
  readonly rows: number;
  readonly width: number;
  readonly starts: Int32Array;
  readonly columns: Int32Array;
  readonly values: Float32Array;
}

/**
 * A matrix of rows by features, kept as the product of sparse factors. For text they are rows by distinct texts,
 * texts by terms, and terms by features. So a repeated text, and the character n-grams of a repeated word, are
 * stored and multiplied only once.
 */
export type FeatureMatrix = readonly SparseMatrix[];

export const featureCount = (matrix: FeatureMatrix): number => matrix[matrix.length - 1].width;

export class MatrixBuilder {
  private readonly starts = new NumberList(Int32Array);
  private readonly columns = new NumberList(Int32Array);
  private readonly values = new NumberList(Float32Array);

  constructor() {
    this.starts.push(0);
  }

  /** Adds an entry to the open row. */
  add(column: number, value: number): void {
    this.columns.push(column);
    this.values.push(value);
  }

  endRow(): void {
    this.starts.push(this.columns.length);
  }

  finish(width: number): SparseMatrix {
    const { starts, columns, values } = this;
    return {
      rows: starts.length - 1,
      width,
      starts: starts.view(),
      columns: columns.view(),
      values: values.view(),
    };
  }
}

/** A 1 in each row's own column. A row whose code is negative stays empty. */
export function indicatorMatrix(codes: Int32Array, width: number): SparseMatrix {
  const builder = new MatrixBuilder();
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] >= 0) builder.add(codes[row], 1);
    builder.endRow();
  }
  return builder.finish(width);
}

/** The matrix with only its first `count` features. */
export function firstFeatures(matrix: FeatureMatrix, count: number): FeatureMatrix {
  const { rows, width, starts, columns, values } = matrix[matrix.length - 1];
  if (width <= count) return matrix;
  const builder = new MatrixBuilder();
  for (let row = 0; row < rows; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++)
      if (columns[at] < count) builder.add(columns[at], values[at]);
    builder.endRow();
  }
  return matrix.with(-1, builder.finish(count));
}

function multiplyFactor(factor: SparseMatrix, input: Float32Array, count: number): Float32Array {
  const { rows, starts, columns, values } = factor;
  const output = new Float32Array(rows * count);
  const sums = new Float64Array(count);
  for (let row = 0; row < rows; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const value = values[at];
      for (let lane = 0, from = columns[at] * count; lane < count; lane++)
        sums[lane] += value * input[from++];
    }
    for (let lane = 0; lane < count; lane++) {
      output[row * count + lane] = sums[lane];
      sums[lane] = 0;
    }
  }
  return output;
}

/**
 * The matrix times `weights`, which holds `count` values for each feature. The result has `count` values for each
 * row. The weights are not copied, so that predicting one row takes time only for that row's own terms.
 */
export function project(matrix: FeatureMatrix, weights: Float32Array, count: number): Float32Array {
  return matrix.reduceRight((input, factor) => multiplyFactor(factor, input, count), weights);
}

/** A linear model's scores, row-major: its intercepts plus each block's projection. */
export function sumOfProjections(
  blocks: readonly FeatureMatrix[],
  weights: readonly Float32Array[],
  intercepts: readonly number[],
): Float64Array {
  const count = intercepts.length;
  const scores = new Float64Array(blocks[0][0].rows * count).map((_, at) => intercepts[at % count]);
  blocks.forEach((block, index) =>
    project(block, weights[index], count).forEach((term, at) => (scores[at] += term)),
  );
  return scores;
}
