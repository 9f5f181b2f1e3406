import { entropy, total } from "./association.ts";

export interface Distance {
  readonly distance: number;
  /**
   * Two samples of the same distribution stay below this distance, even when thousands of columns are
   * compared.
   */
  readonly chanceLimit: number;
}

/** The value of Kolmogorov's distribution that is exceeded about once in 100,000 times. */
const KOLMOGOROV_LIMIT = 2.47;

/**
 * The largest gap between two sorted samples' cumulative distributions. If `first` holds quantiles,
 * `firstCount` is the number of values behind them.
 */
export function kolmogorovSmirnov(
  first: Float64Array,
  second: Float64Array,
  firstCount = first.length,
): Distance {
  let distance = first.length > 0 && second.length > 0 ? 0 : NaN;
  for (let a = 0, b = 0; a < first.length && b < second.length;) {
    const value = Math.min(first[a], second[b]);
    while (a < first.length && first[a] === value) a++;
    while (b < second.length && second[b] === value) b++;
    distance = Math.max(distance, Math.abs(a / first.length - b / second.length));
  }
  return { distance, chanceLimit: KOLMOGOROV_LIMIT * Math.sqrt(1 / firstCount + 1 / second.length) };
}

/**
 * The largest χ² statistic that chance would plausibly give, with a margin for sparse counts and for testing
 * thousands of columns.
 */
export function chiSquaredLimit(freedom: number): number {
  return 1.4 * freedom + 6 * Math.sqrt(2 * freedom) + 8;
}

/**
 * The Jensen–Shannon distance between two lists of counts of the same levels. It is in base 2, so it runs
 * from 0 to 1.
 */
export function jensenShannon(first: Float64Array, second: Float64Array): Distance {
  const [rows, otherRows] = [total(first), total(second)];
  const mixture = first.map((count, level) => count / rows + second[level] / otherRows);
  const divergence =
    rows > 0 && otherRows > 0 ? entropy(mixture) - (entropy(first) + entropy(second)) / 2 : NaN;
  // If the distributions are equal, the divergence is a multiple of χ², with one degree of freedom for each
  // level.
  const levels = mixture.filter((share) => share > 0).length;
  return {
    distance: Math.sqrt(Math.max(divergence, 0)),
    chanceLimit: Math.sqrt((chiSquaredLimit(levels) * (1 / rows + 1 / otherRows)) / (8 * Math.LN2)),
  };
}
