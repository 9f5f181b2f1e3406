/**
 * A convex loss at one point. It is measured in nats of likelihood, so that one tolerance suits every
 * problem.
 */
export interface Evaluation {
  readonly loss: number;
  /** The Newton step, and the fall in loss that the slope predicts for it (`promise`). */
  step(): { readonly move: readonly number[]; readonly promise: number };
}

/**
 * A step that is predicted to lower the loss by less than this is well within the fit's standard error. It is
 * taken without a check, and the search ends.
 */
const TOLERANCE = 0.2;
const MOST_STEPS = 40;

/**
 * Newton's method with step halving. `evaluate` may reuse its buffers, since only the latest evaluation is
 * used.
 */
export function minimise(start: number[], evaluate: (point: number[]) => Evaluation): number[] {
  let point = start;
  let here = evaluate(point);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const { move, promise } = here.step();
    if (!(promise > 0)) break;
    if (promise < TOLERANCE) return point.map((value, at) => value + move[at]);
    const { loss } = here;
    for (let length = 1; ; length /= 2) {
      if (length < 1e-4) return point;
      const trial = point.map((value, at) => value + length * move[at]);
      here = evaluate(trial);
      if (here.loss < loss - 0.1 * length * promise) {
        point = trial;
        break;
      }
    }
  }
  return point;
}
