import { mean, range, sum } from "d3-array";
import type { LightCurve } from "../calibration/calibrate.ts";
import { findTransit, visibleShape, type Flag } from "../phases/find-transit.ts";
import { findSpikes, repair } from "../phases/repair.ts";
import { templateOf, type Contacts } from "../phases/shape.ts";
import { depthOf, jointDips, separateDips } from "./depths.ts";
import { spectrumFeatures, transitFeatures, type Features } from "./features.ts";
import { smoothSpectrum } from "./smooth.ts";

/** One observation's results, as plain data. Each array has a value for each channel, FGS1 first. */
export interface ObservationResult {
  readonly contacts: Contacts;
  readonly flags: readonly Flag[];
  readonly features: Readonly<Features>;
  /** The base spectrum, which is `signal` smoothed by the Gaussian process. */
  readonly base: Float64Array;
  /** The base spectrum's standard error. It covers noise, but not bias. */
  readonly sigma: Float64Array;
  /** Depths from fitting each channel separately, with its own baseline. */
  readonly signal: Float64Array;
  /** Depths from the joint fit of the transit and a gain drift. */
  readonly transit: Float64Array;
  /** 1, or 0 for a channel with no light. In such a channel, `signal` and `transit` are copies of `base`. */
  readonly mask: Float64Array;
  /** Wavelengths in µm. */
  readonly position: Float64Array;
}

const FGS1_WAVELENGTH = 0.7;

export const hasLight = (curve: LightCurve): boolean => curve.every((flux) => flux > 0);

const whiteOf = (curves: readonly LightCurve[]): LightCurve =>
  curves[0].map((_, bin) => sum(curves, (curve) => curve[bin]));

/** Repairs spikes in place, and counts them. */
export function repairCurves([fgs, ...airs]: readonly LightCurve[]): number {
  let count = 0;
  for (const curve of [fgs, ...airs]) {
    const spikes = findSpikes(curve);
    repair(curve, spikes);
    count += spikes.length;
  }
  // A glitch across a whole frame can be too faint to see in any one channel, so their sum is checked too.
  const glitches = findSpikes(whiteOf(airs));
  for (const curve of airs) repair(curve, glitches);
  return count + glitches.length;
}

/**
 * Estimates the spectrum from repaired light curves. FGS1 and at least half of the AIRS curves must pass
 * `hasLight`.
 */
export function estimateSpectrum(
  [fgs, ...airs]: readonly LightCurve[],
  wavelengths: readonly number[],
): ObservationResult {
  const lit = range(airs.length).filter((channel) => hasLight(airs[channel]));
  const white = whiteOf(lit.map((channel) => airs[channel])).map(Math.log);
  const transit = findTransit(white);

  const template = templateOf(transit.shape, white.length);
  const logFluxes = lit.map((channel) => airs[channel].map(Math.log));
  const litWavelengths = lit.map((channel) => wavelengths[channel]);
  const separate = separateDips(logFluxes, template);
  const joint = jointDips(logFluxes, template, litWavelengths, separate);
  const readings = separate.map(({ size, sigma }, at) => ({
    wavelength: litWavelengths[at],
    value: depthOf(size),
    variance: sigma ** 2,
  }));
  const { spectrum, amplitude } = smoothSpectrum(readings, wavelengths);

  const visible = fgs.map(Math.log);
  const fgsShape = visibleShape(visible, transit.shape);
  const [fgsDip] = separateDips([visible], templateOf(fgsShape, visible.length));

  const base = Float64Array.of(depthOf(fgsDip.size), ...spectrum.map(({ value }) => value));
  // The Gaussian process treats the spectrum's mean level as known, so that level's error is added here.
  const sigmas = spectrum.map(({ variance }) => Math.sqrt(variance + transit.dip.sigma ** 2));
  const [signal, jointDepths, mask] = [
    base.slice(),
    base.slice(),
    new Float64Array(base.length).fill(1, 0, 1),
  ];
  lit.forEach((channel, at) => {
    signal[channel + 1] = readings[at].value;
    jointDepths[channel + 1] = depthOf(joint[at]);
    mask[channel + 1] = 1;
  });
  return {
    contacts: transit.contacts,
    flags: transit.flags,
    features: {
      ...transitFeatures(transit, white),
      fgs_depth: base[0],
      fgs_sigma: fgsDip.sigma,
      fgs_limb: fgsShape.limb,
      fgs_log_flux: mean(visible)!,
      gp_amplitude: amplitude,
      ...spectrumFeatures("gp", base.subarray(1)),
      ...spectrumFeatures("joint", jointDepths.subarray(1)),
      masked_channels: airs.length - lit.length,
    },
    base,
    sigma: Float64Array.of(fgsDip.sigma, ...sigmas),
    signal,
    transit: jointDepths,
    mask,
    position: Float64Array.of(FGS1_WAVELENGTH, ...wavelengths),
  };
}
