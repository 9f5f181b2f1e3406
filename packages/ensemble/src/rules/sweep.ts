import { Confusion, type LabelMetric, power, type Target } from "@foldfarm/core";
import { merit } from "../blend-spec.ts";

const STEPS = 96;
/** The smoothing kernel's width is this × the positions' standard deviation × rows^(-1/5). */
const SMOOTHING = 1;
/** A cut moves only for a gain of this many of its standard errors. */
const CAUTION = 0.5;
/**
 * The unsmoothed peak is used if it beats the smoothed one by this many standard errors, which shows that the
 * peak is real.
 */
const SHARP_PEAK = 3;

/**
 * Finds the best place for one cut on a line on which each row has a position. A row takes its `low` label if
 * it is at or below the cut, and its `high` label if above. Rows are put into buckets and the confusion
 * matrix is updated bucket by bucket, so the cost is linear for any metric.
 */
export class Sweep {
  private readonly confusion: Confusion;
  private readonly rows: Uint32Array;
  private readonly positions: Float64Array;
  private readonly low: Int32Array;
  private readonly high: Int32Array;
  private readonly nextInBucket: Int32Array;
  private count = 0;

  constructor(
    private readonly metric: LabelMetric,
    private readonly target: Target,
    private readonly labels: Int32Array,
  ) {
    this.confusion = Confusion.of(labels, target);
    this.rows = new Uint32Array(labels.length);
    this.positions = new Float64Array(labels.length);
    this.low = new Int32Array(labels.length);
    this.high = new Int32Array(labels.length);
    this.nextInBucket = new Int32Array(labels.length);
  }

  /** Lists a row that the next `move` may relabel. */
  offer(row: number, position: number, low: number, high: number): void {
    const at = this.count++;
    this.rows[at] = row;
    this.positions[at] = position;
    this.low[at] = low;
    this.high[at] = high;
  }

  /** Returns the best place for the cut, and relabels the offered rows to match. */
  move(cut: number): number {
    const positions = this.positions.subarray(0, this.count);
    this.count = 0;
    const { least, most, deviation } = describe(positions, cut);
    if (!(most > least)) return cut;
    const step = (most - least) / STEPS;
    const origin = Math.floor((cut - least) / step) + 1;
    const firstInBucket = new Int32Array(STEPS + 3).fill(-1);
    for (let at = 0; at < positions.length; at++) {
      const bucket = Math.max(origin + Math.ceil((positions[at] - cut) / step), 0);
      this.nextInBucket[at] = firstInBucket[bucket];
      firstInBucket[bucket] = at;
      this.relabel(at, this.high[at]);
    }
    const merits = new Float64Array(firstInBucket.length);
    for (let bucket = 0; bucket < merits.length; bucket++) {
      const first = firstInBucket[bucket];
      for (let at = first; at >= 0; at = this.nextInBucket[at]) this.relabel(at, this.low[at]);
      const isUnchanged = first < 0 && bucket > 0;
      merits[bucket] = isUnchanged
        ? merits[bucket - 1]
        : merit(this.metric, this.metric.ofConfusion(this.confusion));
    }
    const bandwidth = (SMOOTHING * deviation * power(positions.length, -0.2)) / step;
    const moved = cut + (choosePeak(merits, origin, bandwidth) - origin) * step;
    for (let at = 0; at < positions.length; at++) if (positions[at] > moved) this.relabel(at, this.high[at]);
    return moved;
  }

  private relabel(at: number, label: number): void {
    const row = this.rows[at];
    const { values, weights } = this.target;
    if (this.labels[row] === label) return;
    this.confusion.move(values[row] | 0, this.labels[row], label, weights ? weights[row] : 1);
    this.labels[row] = label;
  }
}

function describe(positions: Float64Array, cut: number): { least: number; most: number; deviation: number } {
  let least = cut;
  let most = cut;
  let sum = 0;
  let squares = 0;
  for (let at = 0; at < positions.length; at++) {
    const position = positions[at];
    if (position < least) least = position;
    if (position > most) most = position;
    sum += position - cut;
    squares += (position - cut) ** 2;
  }
  const variance = squares / positions.length - (sum / positions.length) ** 2;
  return { least, most, deviation: Math.sqrt(Math.max(variance, 0)) };
}

function smooth(values: Float64Array, bandwidth: number): Float64Array {
  const reach = Math.ceil(2.5 * bandwidth);
  const kernel = new Float64Array(2 * reach + 1).map((_, at) =>
    at === reach ? 1 : Math.exp(-0.5 * ((at - reach) / bandwidth) ** 2),
  );
  const total = kernel.reduce((a, b) => a + b);
  const smoothed = new Float64Array(values.length);
  for (let centre = 0; centre < values.length; centre++) {
    for (let at = 0; at < kernel.length; at++) {
      smoothed[centre] +=
        (kernel[at] / total) * values[Math.min(Math.max(centre + at - reach, 0), values.length - 1)];
    }
  }
  return smoothed;
}

/**
 * A label metric is a jagged function of the cut, so its highest point is mostly luck. This picks a peak of
 * the smoothed curve, and uses the curve's jumps between two places to estimate the noise in their
 * difference.
 */
function choosePeak(merits: Float64Array, origin: number, bandwidth: number): number {
  const variances = new Float64Array(merits.length);
  for (let at = 1; at < merits.length; at++) {
    variances[at] = variances[at - 1] + ((merits[at] - merits[at - 1]) ** 2 || 0);
  }
  const bestFrom = (start: number, curve: Float64Array, caution: number): number => {
    let [best, most] = [start, 1e-12];
    for (let at = 0; at < curve.length; at++) {
      const gain = curve[at] - curve[start] - caution * Math.sqrt(Math.abs(variances[at] - variances[start]));
      if (!(gain > most)) continue;
      best = at;
      most = gain;
    }
    return best;
  };
  return bestFrom(bestFrom(origin, smooth(merits, bandwidth), CAUTION), merits, SHARP_PEAK);
}
