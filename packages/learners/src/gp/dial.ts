import { power } from "@foldfarm/core";

const MEAN_DECAY = 0.8;
const SQUARE_DECAY = 0.97;

/** Some of a covariance's parameters. Each has a normal prior around its first value, and is learnt by Adam. */
export class Dial {
  readonly values: Float64Array;
  /** The loss's slopes. The caller adds to them, and `turn` clears them. */
  readonly slopes: Float64Array;
  private readonly means: Float64Array;
  private readonly squares: Float64Array;
  private turns = 0;

  /** With a `deviation` of 0, the values stay as they start. */
  constructor(
    length: number,
    private readonly start: number,
    private readonly deviation: number,
  ) {
    this.values = new Float64Array(length).fill(start);
    this.slopes = new Float64Array(length);
    this.means = new Float64Array(length);
    this.squares = new Float64Array(length);
  }

  /** `evidence` multiplies the slopes, so that those of a batch stand for all rows against the prior. */
  turn(rate: number, evidence: number): void {
    const { values, slopes, means, squares, start, deviation } = this;
    this.turns++;
    const correction = Math.sqrt(1 - power(SQUARE_DECAY, this.turns)) / (1 - power(MEAN_DECAY, this.turns));
    const step = rate * Math.min(deviation, 1) * correction;
    for (let at = 0; at < values.length && deviation > 0; at++) {
      const slope = evidence * slopes[at] + (values[at] - start) / (deviation * deviation);
      means[at] += (1 - MEAN_DECAY) * (slope - means[at]);
      squares[at] += (1 - SQUARE_DECAY) * (slope * slope - squares[at]);
      values[at] -= (step * means[at]) / (Math.sqrt(squares[at]) + 1e-6);
    }
    slopes.fill(0);
  }
}
