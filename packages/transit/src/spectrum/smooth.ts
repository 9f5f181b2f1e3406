import { power } from "@foldfarm/core";
import { greatest, range, sum } from "d3-array";
import { logLikelihood, posterior, type Reading } from "./gaussian-process.ts";

/** The amplitudes to try. They double from 2 ppm to 0.8%. */
const AMPLITUDES = range(13).map((step) => 2e-6 * power(2, step));
/**
 * The search for an amplitude merges this many neighbouring readings, so it costs less than the final fit.
 */
const MERGED = 6;

/** The mean of readings, each weighted by its precision. */
function merge(readings: readonly Reading[]): Reading {
  const precision = sum(readings, ({ variance }) => 1 / variance);
  return {
    wavelength: sum(readings, ({ wavelength, variance }) => wavelength / variance) / precision,
    value: sum(readings, ({ value, variance }) => value / variance) / precision,
    variance: 1 / precision,
  };
}

/**
 * Smooths the readings with a Gaussian process centred on their mean, at the amplitude with the highest
 * likelihood.
 */
export function smoothSpectrum(
  readings: readonly Reading[],
  wavelengths: readonly number[],
): { spectrum: Reading[]; amplitude: number } {
  const level = merge(readings).value;
  const centred = readings.map((reading) => ({ ...reading, value: reading.value - level }));
  const coarse = range(0, centred.length, MERGED).map((start) => merge(centred.slice(start, start + MERGED)));
  const amplitude = greatest(AMPLITUDES, (candidate) => logLikelihood(coarse, candidate))!;
  const spectrum = posterior(centred, amplitude, wavelengths);
  return { spectrum: spectrum.map((reading) => ({ ...reading, value: reading.value + level })), amplitude };
}
