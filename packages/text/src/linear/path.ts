import type { Emphasis, Multiplier } from "../sparse/multiplier.ts";
import { descend, Descent, type LinearProblem } from "./descent.ts";

/** From where text that is only noise does no harm, down to where a name's single row is believed. */
const PENALTIES = [30, 10, 3, 1, 0.3, 0.1, 0.03];

/** A limit on steps keeps the time linear in the rows. */
const MOST_STEPS = 12;
/** As a share of the loss of predicting the mean. */
const LEAST_GAIN = 3e-4;

/**
 * Fits the problems under weaker and weaker penalties, each time from the last solution, and yields the same
 * models after each. The caller stops once held-out rows are no longer predicted better.
 */
export function* weakenPenalty(
  multiplier: Multiplier,
  problems: readonly LinearProblem[],
  emphasis?: Emphasis,
): Generator<readonly Descent[], void> {
  const models = problems.map((problem) => new Descent(problem));
  const [{ loss, targets, weights }] = problems;
  const leastGain = LEAST_GAIN * loss.total(models[0].predictions, targets, weights);
  for (const penalty of PENALTIES) {
    descend(multiplier, models, {
      penalty: penalty * loss.usualCurvature,
      emphasis,
      mostSteps: MOST_STEPS,
      leastGain,
    });
    yield models;
  }
}
