/** A convex loss at one point, in nats of likelihood, so that one tolerance suits every problem. */
export interface Evaluation {
  readonly loss: number;
  /** The move to the minimum of the local quadratic, and the fall in loss that its slope promises. */
  step(): { readonly move: readonly number[]; readonly promise: number };
}

/** A step that promises less is well inside the fit's standard error. It is taken unchecked, and is the last. */
const TOLERANCE = 0.2;
const MOST_STEPS = 40;

/** Newton's method with step halving. An evaluation need stay valid only until the next one. */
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
