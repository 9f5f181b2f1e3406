import { dot } from "@foldfarm/core";
import { CholeskyDecomposition, Matrix } from "ml-matrix";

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

/** The inverse of the covariance's Cholesky factor, as a function, and the log of the covariance's determinant. */
function factor(
  readings: readonly Reading[],
  amplitude: number,
): { whiten: (values: Float64Array) => Float64Array; logDeterminant: number } {
  const covariance = new Matrix(readings.length, readings.length);
  readings.forEach(({ wavelength, variance }, row) => {
    for (let column = 0; column <= row; column++) {
      const value = amplitude ** 2 * kernel(wavelength, readings[column].wavelength);
      covariance.set(row, column, value).set(column, row, value);
    }
    covariance.set(row, row, covariance.get(row, row) + amplitude ** 2 * WHITE + variance);
  });
  const lower = new CholeskyDecomposition(covariance).lowerTriangularMatrix;
  const rows = readings.map((_, row) => Float64Array.from(lower.getRow(row)));
  return {
    // The library's solver does both triangles, down columns, and takes most of an observation's time.
    whiten(values) {
      const solved = new Float64Array(values.length);
      rows.forEach((row, at) => (solved[at] = (values[at] - dot(row, solved, at)) / row[at]));
      return solved;
    },
    logDeterminant: rows.reduce((sum, row, at) => sum + 2 * Math.log(row[at]), 0),
  };
}

const valuesOf = (readings: readonly Reading[]): Float64Array =>
  Float64Array.from(readings, ({ value }) => value);

/** The log likelihood of the readings under a Gaussian process with a mean of zero. */
export function logLikelihood(readings: readonly Reading[], amplitude: number): number {
  const { whiten, logDeterminant } = factor(readings, amplitude);
  const whitened = whiten(valuesOf(readings));
  return -0.5 * (dot(whitened, whitened) + logDeterminant + readings.length * Math.log(2 * Math.PI));
}

/** The posterior mean and variance at each of `wavelengths`, for a Gaussian process with a mean of zero. */
export function posterior(
  readings: readonly Reading[],
  amplitude: number,
  wavelengths: readonly number[],
): Reading[] {
  const { whiten } = factor(readings, amplitude);
  const whitened = whiten(valuesOf(readings));
  return wavelengths.map((wavelength) => {
    const shared = whiten(
      whitened.map((_, at) => amplitude ** 2 * kernel(wavelength, readings[at].wavelength)),
    );
    const prior = amplitude ** 2 * (kernel(wavelength, wavelength) + WHITE);
    return { wavelength, value: dot(shared, whitened), variance: prior - dot(shared, shared) };
  });
}
