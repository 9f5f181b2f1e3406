import { type Cholesky, dot, factorCholesky, solveLower } from "@foldfarm/core";

/** A value at a wavelength in µm, with the variance of its error. */
export interface Reading {
  readonly wavelength: number;
  readonly value: number;
  readonly variance: number;
}

const rbf = (gap: number, length: number): number => Math.exp(-0.5 * (gap / length) ** 2);

/**
 * The covariance between two wavelengths, for a spectrum of amplitude 1. Its terms model narrow lines, broad
 * bands and an overall slope.
 */
function kernel(a: number, b: number): number {
  const gap = Math.abs(a - b);
  const matern = (Math.sqrt(3) * gap) / 0.2;
  return (
    0.05 * rbf(gap, 0.03) +
    0.3 * rbf(gap, 0.1) +
    0.3 * rbf(gap, 0.4) +
    0.05 * Math.exp(-2 * Math.sin((Math.PI * gap) / 0.7) ** 2) +
    0.2 * (1 + matern) * Math.exp(-matern) +
    0.1 * (a - 3) * (b - 3)
  );
}

/** The variance of the true spectrum's white noise from one channel to the next, for an amplitude of 1. */
const WHITE = 0.002;

/** The Cholesky factor of the readings' covariance. */
function factorCovariance(readings: readonly Reading[], amplitude: number): Cholesky {
  const size = readings.length;
  const covariance = new Float64Array(size * size);
  readings.forEach(({ wavelength, variance }, row) => {
    for (let column = 0; column <= row; column++) {
      covariance[row * size + column] = amplitude ** 2 * kernel(wavelength, readings[column].wavelength);
    }
    const diagonal = row * size + row;
    covariance[diagonal] = covariance[diagonal] + amplitude ** 2 * WHITE + variance;
  });
  return factorCholesky(covariance, size);
}

function logDeterminant({ size, lower }: Cholesky): number {
  let sum = 0;
  for (let row = 0; row < size; row++) sum += 2 * Math.log(lower[row * size + row]);
  return sum;
}

const valuesOf = (readings: readonly Reading[]): Float64Array =>
  Float64Array.from(readings, ({ value }) => value);

/** The log likelihood of the readings under a Gaussian process with a mean of zero. */
export function logLikelihood(readings: readonly Reading[], amplitude: number): number {
  const factor = factorCovariance(readings, amplitude);
  const whitened = solveLower(factor, valuesOf(readings));
  return -0.5 * (dot(whitened, whitened) + logDeterminant(factor) + readings.length * Math.log(2 * Math.PI));
}

/** The posterior mean and variance at each of `wavelengths`, for a Gaussian process with a mean of zero. */
export function posterior(
  readings: readonly Reading[],
  amplitude: number,
  wavelengths: readonly number[],
): Reading[] {
  const factor = factorCovariance(readings, amplitude);
  const whitened = solveLower(factor, valuesOf(readings));
  return wavelengths.map((wavelength) => {
    const shared = solveLower(
      factor,
      whitened.map((_, at) => amplitude ** 2 * kernel(wavelength, readings[at].wavelength)),
    );
    const prior = amplitude ** 2 * (kernel(wavelength, wavelength) + WHITE);
    return { wavelength, value: dot(shared, whitened), variance: prior - dot(shared, shared) };
  });
}
