import { dot } from "@foldfarm/core";
import { polynomialBasis, residualOf, timeOf } from "../series.ts";

const BASELINE_DEGREE = 3;

export function baselineBasis(bins: number, degree = BASELINE_DEGREE): Float64Array[] {
  return polynomialBasis(
    Array.from({ length: bins }, (_, bin) => timeOf(bin, bins)),
    degree,
  );
}

export interface Dip {
  /** The fall in log flux where the template is 1. */
  readonly size: number;
  readonly sigma: number;
  /** The standard deviation of the fit's residuals. */
  readonly scatter: number;
}

/** A floor far below any real detector's noise. It keeps the weights finite for a curve with no noise. */
const LEAST_SCATTER = 1e-9;

/**
 * Returns a function that fits a curve of log flux by least squares, as a baseline minus a multiple of the
 * transit's template.
 */
export function dipFitter(
  template: Float64Array,
  baseline: readonly Float64Array[],
): (logFlux: Float64Array) => Dip {
  const distinct = residualOf(template, baseline);
  const power = dot(distinct, distinct);
  const freedom = template.length - baseline.length - 1;
  return (logFlux) => {
    const rest = residualOf(logFlux, baseline);
    const size = -dot(rest, distinct) / power;
    const squares = Math.max(0, dot(rest, rest) - size * size * power);
    const scatter = Math.max(LEAST_SCATTER, Math.sqrt(squares / freedom));
    return { size, sigma: scatter / Math.sqrt(power), scatter };
  };
}
