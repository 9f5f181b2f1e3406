import { power } from "@foldfarm/core";

/** Sizes are counted in steps of about 4%, which is fine enough to tell one unit from another. */
const STEPS_PER_DOUBLING = 16;
/** No more rows than this are looked at in one batch, so a long table costs no more than a short one. */
const MOST_SAMPLED_ROWS = 2048;
/** Stepping by this share of a table spreads a sample evenly, whatever pattern its rows repeat in. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** A summary of how large a column's values are, ignoring signs, zeros and missing values. It can be built in batches. */
export class Sizes {
  /** The lowest and highest values, with their signs. */
  low = Infinity;
  high = -Infinity;
  /** How many values were looked at. */
  sampled = 0;
  private readonly rowsByStep = new Map<number, number>();

  add(values: Float64Array): this {
    const rows = values.length;
    let { low, high } = this;
    for (let row = 0; row < rows; row++) {
      if (values[row] < low) low = values[row];
      if (values[row] > high) high = values[row];
    }
    [this.low, this.high] = [low, high];
    const draws = Math.min(rows, MOST_SAMPLED_ROWS);
    for (let draw = 0; draw < draws; draw++) {
      const size = Math.abs(values[draws === rows ? draw : Math.floor(((draw * GOLDEN_RATIO) % 1) * rows)]);
      if (!(size > 0)) continue;
      const step = Math.round(STEPS_PER_DOUBLING * Math.log2(size));
      this.rowsByStep.set(step, (this.rowsByStep.get(step) ?? 0) + rows / draws);
      this.sampled++;
    }
    return this;
  }

  /** How many clearly different sizes there are. */
  get variety(): number {
    return this.rowsByStep.size;
  }

  /** The smallest size that at least `share` of the values do not exceed. NaN if there are no values. */
  quantile(share: number): number {
    const steps = [...this.rowsByStep].sort(([a], [b]) => a - b);
    const wanted = share * steps.reduce((sum, [, rows]) => sum + rows, 0);
    let passed = 0;
    const [step] = steps.find(([, rows]) => (passed += rows) >= wanted) ?? [NaN];
    return power(2, step / STEPS_PER_DOUBLING);
  }
}
