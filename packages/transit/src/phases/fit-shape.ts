import { dot } from "@foldfarm/core";
import { levenbergMarquardt } from "ml-levenberg-marquardt";
import { residualOf } from "../series.ts";
import { baselineBasis, dipFitter } from "./dip.ts";
import { templateOf, type TransitShape } from "./shape.ts";

/**
 * Priors on `limb`. Limb darkening is weaker in the infrared. They matter only for a noisy or shallow curve.
 */
export const LIMB_PRIORS = { infrared: { mean: 0.2, sigma: 0.1 }, visible: { mean: 0.45, sigma: 0.15 } };
/**
 * The prior's sigma for how far a cut-off ingress or egress lies outside the series, as a share of the
 * series.
 */
const OVERHANG_SIGMA = 0.1;
const ITERATIONS = 20;

type Field = keyof TransitShape;

export interface ShapeFit {
  readonly shape: TransitShape;
  /** The sum of squared residuals. It can be compared only between fits of the same curve. */
  readonly misfit: number;
}

/**
 * Fits the `free` fields of a shape by Levenberg–Marquardt. The baseline and the dip's size are linear, so
 * they are solved exactly at each step.
 */
export function fitShape(
  logFlux: Float64Array,
  guess: TransitShape,
  free: readonly Field[],
  limbPrior: { mean: number; sigma: number },
): ShapeFit {
  const bins = logFlux.length;
  const baseline = baselineBasis(bins);
  const bounds: Record<Field, [number, number]> = {
    entry: [-0.4, 1],
    exit: [0, 1.4],
    crossing: [0.5 / bins, 0.4],
    limb: [-0.5, 0.95],
  };
  const shapeOf = (values: number[]): TransitShape => {
    const shape = { ...guess, ...Object.fromEntries(free.map((field, at) => [field, values[at]])) };
    return { ...shape, exit: Math.max(shape.exit, shape.entry + Math.max(shape.crossing, 2 / bins)) };
  };
  // Residuals are divided by the curve's own spread, so that one damping value suits transits of any depth.
  const detrended = residualOf(logFlux, baseline);
  const unit = Math.sqrt(dot(detrended, detrended) / bins) || 1;

  const residualsOf = (values: number[]): ((at: number) => number) => {
    const shape = shapeOf(values);
    const template = templateOf(shape, bins);
    const { size, scatter } = dipFitter(template, baseline)(detrended);
    const rest = residualOf(
      template.map((dip, bin) => detrended[bin] + size * dip),
      baseline,
    );
    const overhang = Math.max(0, -shape.entry) + Math.max(0, shape.exit - 1);
    const priors = [(shape.limb - limbPrior.mean) / limbPrior.sigma, overhang / OVERHANG_SIGMA];
    return (at) => (at < bins ? rest[at] : scatter * priors[at - bins]) / unit;
  };
  const places = Array.from({ length: bins + 2 }, (_, at) => at);
  const fit = levenbergMarquardt({ x: places, y: places.map(() => 0) }, residualsOf, {
    initialValues: free.map((field) => guess[field]),
    minValues: free.map((field) => bounds[field][0]),
    maxValues: free.map((field) => bounds[field][1]),
    damping: 10,
    gradientDifference: 1e-5,
    errorTolerance: 0,
    maxIterations: ITERATIONS,
  });
  return { shape: shapeOf(fit.parameterValues), misfit: fit.parameterError };
}
