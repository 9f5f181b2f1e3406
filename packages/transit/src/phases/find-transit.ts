import { least } from "d3-array";
import { pointNoise } from "../series.ts";
import { baselineBasis, dipFitter, type Dip } from "./dip.ts";
import { fitShape, LIMB_PRIORS } from "./fit-shape.ts";
import { contactsOf, templateOf, type Contacts, type TransitShape } from "./shape.ts";
import { findSteps, type Step } from "./steps.ts";

/**
 * If ingress or egress is lower than this share of the other, it may lie partly or wholly outside the series.
 */
const SHALLOW = 0.7;
const NEAR_END = 0.05;
/**
 * Starting guesses for the middle of a step that may be cut off, as shares of the series inward from its end.
 */
const HIDDEN_STEP_GUESSES = [0.03, 0, -0.1];
/** A contact this near an end has too little baseline beyond it to be trusted. */
const END_MARGIN = 0.02;
const LEAST_SIGNIFICANCE = 7;

export const FLAGS = ["cut_off_start", "cut_off_end", "no_transit", "poor_fit"] as const;
export type Flag = (typeof FLAGS)[number];

export interface Transit {
  readonly shape: TransitShape;
  readonly dip: Dip;
  /**
   * The four contact times, as shares of the series. A contact outside the series is moved to the nearer end.
   */
  readonly contacts: Contacts;
  readonly flags: readonly Flag[];
}

const middleOf = ({ start, end }: Step): number => (start + end) / 2;

function firstGuesses(logFlux: Float64Array): TransitShape[] {
  const { ingress, egress } = findSteps(logFlux);
  const clear = ingress.height > egress.height ? ingress : egress;
  const [entry, exit] = [middleOf(ingress), middleOf(egress)];
  // Drift can make a cut-off step look full height, so a step near either end is suspect too.
  const mayBeCutOff = (step: Step): boolean =>
    step.height < SHALLOW * clear.height || exit <= entry || step.start < NEAR_END || step.end > 1 - NEAR_END;
  const spans = [
    [entry, exit],
    ...(mayBeCutOff(ingress) ? HIDDEN_STEP_GUESSES.map((inward) => [inward, exit]) : []),
    ...(mayBeCutOff(egress) ? HIDDEN_STEP_GUESSES.map((inward) => [entry, 1 - inward]) : []),
  ];
  // For a curve with no transit, every guess may be too short or reversed. The fit then starts from the
  // middle.
  const sensible = spans.filter(([from, to]) => to - from >= 2 / logFlux.length);
  return (sensible.length > 0 ? sensible : [[0.3, 0.7]]).map(([from, to]) => ({
    entry: from,
    exit: to,
    crossing: Math.min(clear.end - clear.start, to - from),
    limb: LIMB_PRIORS.infrared.mean,
  }));
}

/** Finds the transit in the log of a white-light curve. */
export function findTransit(logFlux: Float64Array): Transit {
  // The contacts come from a fitted shape. The steps alone are too rough: smoothing widens them, and limb
  // darkening blurs their inner ends.
  const fits = firstGuesses(logFlux).map((guess) =>
    fitShape(logFlux, guess, ["entry", "exit", "crossing", "limb"], LIMB_PRIORS.infrared),
  );
  const { shape } = least(fits, ({ misfit }) => misfit)!;
  const dip = dipFitter(templateOf(shape, logFlux.length), baselineBasis(logFlux.length))(logFlux);

  const [first, second, third, fourth] = contactsOf(shape).map((time) => Math.max(0, Math.min(1, time)));
  const raised: Record<Flag, boolean> = {
    cut_off_start: first < END_MARGIN,
    cut_off_end: fourth > 1 - END_MARGIN,
    no_transit: dip.size < LEAST_SIGNIFICANCE * dip.sigma,
    poor_fit: dip.scatter > Math.max(2 * pointNoise(logFlux), 0.02 * dip.size),
  };
  const flags = FLAGS.filter((flag) => raised[flag]);
  return { shape, dip, contacts: [first, second, third, fourth], flags };
}

/** Refits only the limb darkening of a transit, for a curve in visible light, where it is stronger. */
export function visibleShape(logFlux: Float64Array, shape: TransitShape): TransitShape {
  return fitShape(logFlux, shape, ["limb"], LIMB_PRIORS.visible).shape;
}
