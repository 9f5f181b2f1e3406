import type { Predictions, RowIndices } from "@foldfarm/core";

/** Averages seeds and folds one shard at a time. Sums run in call order, so one order gives one result. */
export class PredictionMean {
  private readonly sums: Float64Array;
  private readonly counts: Uint32Array;

  constructor(
    private readonly rows: number,
    private readonly outputs: number,
  ) {
    this.sums = new Float64Array(rows * outputs);
    this.counts = new Uint32Array(rows);
  }

  /** Row-major predictions for `atRows`, or for every row. */
  add(values: Float64Array, atRows?: RowIndices): void {
    const { sums, counts, outputs } = this;
    const rows = atRows?.length ?? this.rows;
    if (values.length !== rows * outputs) {
      throw new RangeError(`Expected ${rows} × ${outputs} predictions, and got ${values.length}.`);
    }
    for (let place = 0, from = 0; place < rows; place++) {
      const row = atRows ? atRows[place] : place;
      counts[row]++;
      for (let to = row * outputs; to < (row + 1) * outputs; to++) sums[to] += values[from++];
    }
  }

  /** Rows that were never added hold zeros and are not `scored`. */
  result(): Predictions {
    const { rows, outputs, counts } = this;
    const values = this.sums.slice();
    for (let row = 0; row < rows; row++) {
      for (let at = row * outputs; at < (row + 1) * outputs; at++) values[at] /= counts[row] || 1;
    }
    return counts.includes(0)
      ? { rows, outputs, values, scored: Uint8Array.from(counts, (count) => Math.min(count, 1)) }
      : { rows, outputs, values };
  }
}
