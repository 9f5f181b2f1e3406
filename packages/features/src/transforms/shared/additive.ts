import type { Groups } from "./groups.ts";
import { groupSums, type Response } from "./response.ts";

const SMOOTHING = 8;

/**
 * The part of the target that is still unexplained after fitting a mean for each bin, one column at a time.
 */
export class Residuals {
  private readonly outputs: Float64Array[];
  private readonly weights: Float64Array;
  private variance = 0;

  constructor({ outputs, weights }: Response) {
    this.outputs = outputs.map(({ centred }) => centred.slice());
    this.weights = weights;
    this.measure();
  }

  /**
   * How much a mean for each of these bins would reduce the squared error, beyond what chance would give. The
   * unit is the residual variance, which is about what one bin gains by chance.
   */
  gain(bins: Groups): number {
    const totals = groupSums(bins, this.weights);
    let fall = 0;
    for (const values of this.outputs) {
      groupSums(bins, this.weights, values).forEach(
        (sum, bin) => (fall += sum ** 2 / (totals[bin] + SMOOTHING)),
      );
    }
    const used = totals.reduce((sum, total) => sum + total / (total + SMOOTHING), 0);
    return this.variance > 0 ? fall / this.variance - used : 0;
  }

  /** Subtracts `rate` times each bin's mean. */
  fit(bins: Groups, rate: number): void {
    const { codes } = bins;
    const totals = groupSums(bins, this.weights);
    for (const values of this.outputs) {
      const steps = groupSums(bins, this.weights, values).map(
        (sum, bin) => (rate * sum) / (totals[bin] + SMOOTHING),
      );
      for (let row = 0; row < codes.length; row++) values[row] -= steps[codes[row]];
    }
    this.measure();
  }

  private measure(): void {
    const { weights } = this;
    let squares = 0;
    for (const values of this.outputs) {
      for (let row = 0; row < values.length; row++) squares += weights[row] * values[row] ** 2;
    }
    this.variance = squares / weights.length;
  }
}
