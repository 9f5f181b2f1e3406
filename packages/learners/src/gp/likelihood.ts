import type { Block } from "@foldfarm/kernels";
import type { Places } from "./places.ts";
import type { Points, Space } from "./space.ts";
import { type Observations, System } from "./system.ts";
import type { TermSlopes } from "./term-dials.ts";

export interface LikelihoodSlopes {
  readonly byLogNoise: number;
  readonly byLogLevel: number;
  readonly terms: readonly TermSlopes[];
}

/** Differentiates the negative logarithm of a batch's marginal likelihood, averaged over the outputs. */
export class Likelihood {
  private readonly system: System;
  private readonly points: Points;
  private readonly pointSlopes: Points;
  private readonly upper: Block<Float32Array>;
  private readonly sums: Block<Float64Array>;

  constructor(
    private readonly space: Space,
    batchRows: number,
    known: Observations,
  ) {
    this.system = new System(space, batchRows, known);
    this.points = space.allocate(batchRows);
    this.pointSlopes = space.allocate(batchRows);
    this.upper = space.heap.allocate(Float32Array, this.system.matrix.length);
    this.sums = space.heap.allocate(Float64Array, 2);
  }

  /** `places` are those of the known rows numbered `rows`. */
  slopes(places: Places, rows: ArrayLike<number>): LikelihoodSlopes {
    const { space, system, upper } = this;
    const { count, size, stride, matrix } = system;
    space.place(places, this.points);
    system.solve(this.points, rows);
    system.invertFactor(upper);
    space.kernels.multiplyInverse(upper.address, size, 4 * stride, matrix.address);

    // The slope by each covariance is half of: the inverse, less the outer product of the solutions.
    const [slopes, solutions] = [matrix.view(), system.solutions.view()];
    const outputs = solutions.length / stride;
    let [byLogNoise, total] = [0, 0];
    for (let row = 0, start = 0; row < count; row++, start += stride) {
      for (let first = 0; first < solutions.length; first += stride) {
        const factor = solutions[first + row] / outputs;
        for (let other = 0; other < count; other++)
          slopes[start + other] -= factor * solutions[first + other];
      }
      for (let other = 0; other < count; other++) total += slopes[start + other];
      byLogNoise += (slopes[start + row] * system.noiseOf(rows[row])) / 2;
    }
    return {
      byLogNoise,
      byLogLevel: (total * space.covariance.level) / 2,
      terms: space.covariance.terms.map((_, term) => this.termSlopes(term)),
    };
  }

  private termSlopes(term: number): TermSlopes {
    const { space, points, pointSlopes, sums } = this;
    const { count, stride, matrix } = this.system;
    const { axes, categories, kernels } = space;
    const { isRound, variance, smoothness } = space.covariance.terms[term];
    sums.view().fill(0);
    for (let row = 0; row < count; row++) {
      const distances = space.measure(term, points, row, points, count);
      kernels.addSlopes(
        isRound,
        distances,
        count,
        variance,
        smoothness,
        matrix.address + 4 * row * stride,
        sums.address,
      );
      kernels.slopesAlong(
        isRound,
        space.addressOf(points, term, row),
        space.addressOf(points, term),
        4 * stride,
        axes,
        categories,
        distances,
        count,
        space.addressOf(pointSlopes, term, row),
      );
    }
    const found = new Float32Array(sums.view().buffer, space.addressOf(pointSlopes, term));
    const column = (at: number): Float32Array => found.subarray(at * stride, at * stride + count);
    // A row's coordinates appear in both its row and its column of the matrix, so their slopes are not halved.
    const byCoordinates = new Float32Array(axes * count);
    for (let axis = 0; axis < axes; axis++) byCoordinates.set(column(axis), axis * count);
    const [byLogVariance, bySmoothness] = sums.view();
    return {
      byLogVariance: byLogVariance / 2,
      bySmoothness: bySmoothness / 2,
      byCoordinates,
      byPenalties: Float64Array.from({ length: categories }, (_, at) =>
        column(axes + at).reduce((sum, slope) => sum + slope / 2, 0),
      ),
    };
  }
}
