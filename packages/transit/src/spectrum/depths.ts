import { baselineBasis, dipFitter, type Dip } from "../phases/dip.ts";
import { polynomialBasis, residualOf } from "../series.ts";

const DRIFT_DEGREE_IN_WAVELENGTH = 2;

/** Converts a fall in log flux to the share of the light that is blocked. */
export const depthOf = (size: number): number => -Math.expm1(-size);

/** Fits each curve's dip separately, each with its own polynomial baseline. */
export function separateDips(logFluxes: readonly Float64Array[], template: Float64Array): Dip[] {
  return logFluxes.map(dipFitter(template, baselineBasis(template.length)));
}

/**
 * The dips' sizes from one weighted least-squares fit of all curves, in which the gain drifts as a polynomial
 * in time and wavelength.
 *
 * All curves have the same regressors, so that large fit has a shortcut. Take each dip with and without a
 * drift of the curve's own, and smooth the difference between the two over wavelength.
 */
export function jointDips(
  logFluxes: readonly Float64Array[],
  template: Float64Array,
  wavelengths: readonly number[],
  separate: readonly Dip[],
): Float64Array {
  const undrifted = logFluxes.map(dipFitter(template, baselineBasis(template.length, 0)));
  const scales = Float64Array.from(separate, ({ scatter }) => 1 / scatter);
  const changes = scales.map((scale, at) => scale * (separate[at].size - undrifted[at].size));
  const rough = residualOf(changes, polynomialBasis(wavelengths, DRIFT_DEGREE_IN_WAVELENGTH, scales));
  return rough.map((value, at) => separate[at].size - value / scales[at]);
}
