import { type Predictions, type RowIndices, toLogScale } from "@foldfarm/core";
import { multiply } from "./vectors.ts";

/**
 * Averages predictions over seeds and folds, one shard at a time. Sums run in call order, so the same order
 * always gives the same bytes.
 */
export class PredictionMean {
  private readonly sums: Float64Array;
  private readonly counts: Uint32Array;
  private variances?: Float64Array;
  private isEmpty = true;

  constructor(
    private readonly rows: number,
    private readonly outputs: number,
    /**
     * Average log(1 + value), for members that were trained on it. Otherwise the highest fold would dominate
     * the mean.
     */
    private readonly logScale = false,
  ) {
    this.sums = new Float64Array(rows * outputs);
    this.counts = new Uint32Array(rows);
  }

  /** Row-major predictions for `atRows`, or for every row. Either every call has a `sigma`, or none has. */
  add(values: Float64Array, atRows?: RowIndices, sigma?: Float64Array): void {
    const rows = atRows?.length ?? this.rows;
    if (values.length !== rows * this.outputs) {
      throw new RangeError(`Expected ${rows} × ${this.outputs} predictions, and got ${values.length}.`);
    }
    if (this.isEmpty && sigma) this.variances = new Float64Array(this.sums.length);
    this.isEmpty = false;
    const sigmas = this.variances ? values.length : 0;
    if ((sigma?.length ?? 0) !== sigmas)
      throw new RangeError(`Expected ${sigmas} sigmas, and got ${sigma?.length ?? 0}.`);
    for (let place = 0; place < rows; place++) this.counts[atRows ? atRows[place] : place]++;
    this.addTo(this.sums, this.logScale ? toLogScale(values) : values, atRows);
    if (this.variances && sigma) this.addTo(this.variances, multiply(sigma, sigma), atRows);
  }

  /**
   * The mean predictions. Rows that were never added hold zeros and are not `scored`. Sigma is the root of
   * the mean variance, and leaves out the spread between shards: a test row has more shards than an OOF row,
   * and both must get sigmas of the same scale.
   */
  result(): Predictions {
    const { rows, outputs, counts, variances } = this;
    return {
      rows,
      outputs,
      values: this.logScale ? this.meanOf(this.sums).map(Math.expm1) : this.meanOf(this.sums),
      ...(variances && { sigma: this.meanOf(variances).map(Math.sqrt) }),
      ...(counts.includes(0) && { scored: Uint8Array.from(counts, (count) => Math.min(count, 1)) }),
    };
  }

  private addTo(sums: Float64Array, values: Float64Array, atRows?: RowIndices): void {
    const { outputs } = this;
    for (let place = 0, from = 0; from < values.length; place++) {
      const start = (atRows ? atRows[place] : place) * outputs;
      for (let to = start; to < start + outputs; to++) sums[to] += values[from++];
    }
  }

  private meanOf(sums: Float64Array): Float64Array {
    const { rows, outputs, counts } = this;
    const means = new Float64Array(sums.length);
    for (let row = 0, at = 0; row < rows; row++) {
      for (const end = at + outputs; at < end; at++) means[at] = sums[at] / (counts[row] || 1);
    }
    return means;
  }
}
