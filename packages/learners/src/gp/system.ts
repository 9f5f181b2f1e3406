import type { Block } from "@foldfarm/kernels";
import { roundUp } from "../dense/product.ts";
import { type Points, type Space, strideFor } from "./space.ts";

/** What is known of some training rows. */
export interface Observations {
  /** The standardised targets, or centred class indicators: one array for each output. */
  readonly outputs: readonly Float32Array[];
  readonly weights?: Float32Array;
}

/** The covariance matrix of some training rows, with their noise, and the equations that it solves. */
export class System {
  /** The number of rows, rounded up to whole tiles. The extra rows are those of an identity matrix. */
  readonly size: number;
  readonly stride: number;
  readonly matrix: Block<Float32Array>;
  /** For each output, the inverse of the matrix times its values. Each takes `stride` floats. */
  readonly solutions: Block<Float32Array>;

  constructor(
    private readonly space: Space,
    readonly count: number,
    private readonly known: Observations,
  ) {
    this.size = roundUp(count, 4);
    this.stride = strideFor(count);
    this.matrix = space.heap.allocate(Float32Array, this.size * this.stride);
    this.solutions = space.heap.allocate(Float32Array, known.outputs.length * this.stride);
  }

  noiseOf(row: number): number {
    return this.space.covariance.noise / (this.known.weights?.[row] ?? 1);
  }

  /** Leaves Cholesky's factor in `matrix`. `rows` are the numbers that `points` have among the known rows. */
  solve(points: Points, rows: ArrayLike<number>): void {
    const { space, count, size, stride, matrix, solutions } = this;
    const { level, noise } = space.covariance;
    const values = matrix.view();
    values.fill(level, 0, count * stride).fill(0, count * stride);
    for (let row = 0; row < size; row++) {
      if (row < count) space.addTerms(points, row, points, row + 1, matrix.address + 4 * row * stride);
      values[row * stride + row] += row < count ? this.noiseOf(rows[row]) : 1;
    }
    space.kernels.factor(matrix.address, size, 4 * stride, noise / 10);
    const solved = solutions.view();
    this.known.outputs.forEach((output, at) => {
      for (let row = 0; row < count; row++) solved[at * stride + row] = output[rows[row]];
      space.kernels.solve(matrix.address, count, 4 * stride, solutions.address + 4 * at * stride);
    });
  }

  /**
   * Writes the transpose of the factor's inverse to `result`, which has this matrix's stride. With `first`, a
   * multiple of 4, it writes only the corner from that row and column on.
   */
  invertFactor(result: Block<Float32Array>, first = 0): void {
    const { space, size, stride, matrix } = this;
    result.view().fill(0);
    space.kernels.invertFactor(
      matrix.address + 4 * first * (stride + 1),
      size - first,
      4 * stride,
      result.address,
    );
  }
}
