import { createRng } from "@foldfarm/core";
import { evenWeights, mix, sum } from "../vectors.ts";
import type { Objective } from "./objective.ts";

const GREEDY_STEPS = 25;
const DIRICHLET_DRAWS = 40;
const REFINING_STEPS = [0.2, 0.1, 0.05, 0.025];

/**
 * The current weights of a search, and their blend. Trying a move towards or away from one member takes a
 * single pass over the rows.
 */
class Walk {
  private readonly blended: Float64Array;
  private readonly trial: Float64Array;

  constructor(
    private readonly objective: Objective,
    public weights: number[],
  ) {
    this.blended = mix(objective.columns, weights);
    this.trial = new Float64Array(this.blended.length);
  }

  /** The merit if `share` of the weight went to `member`. */
  meritAfter(member: number, share: number): number {
    return this.objective.merit(this.shift(member, share, this.trial));
  }

  move(member: number, share: number): void {
    this.shift(member, share, this.blended);
    this.weights = this.weights.map((weight, at) => weight * (1 - share) + (at === member ? share : 0));
  }

  private shift(member: number, share: number, into: Float64Array): Float64Array {
    const { blended } = this;
    const column = this.objective.columns[member];
    for (let at = 0; at < into.length; at++) into[at] = blended[at] * (1 - share) + column[at] * share;
    return into;
  }
}

/** Repeatedly adds the member that helps most, allowing repeats, and returns the best weights seen. */
export function searchGreedily(objective: Objective): number[] {
  const walk = new Walk(objective, evenWeights(objective.columns.length));
  let best = { weights: walk.weights, merit: -Infinity };
  for (let size = 1; size <= GREEDY_STEPS; size++) {
    const merits = objective.columns.map((_, member) => walk.meritAfter(member, 1 / size));
    const merit = Math.max(...merits);
    if (Number.isNaN(merit)) break;
    walk.move(merits.indexOf(merit), 1 / size);
    if (merit >= best.merit) best = { weights: walk.weights, merit };
  }
  return best.weights;
}

function normalise(weights: number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/**
 * Takes the best of some random weights, drawn uniformly, and refines it one member at a time in shrinking
 * steps.
 */
export function searchDirichlet(objective: Objective, seed: number): number[] {
  const { columns } = objective;
  const rng = createRng(seed);
  const blended = new Float64Array(columns[0].length);
  let start = evenWeights(columns.length);
  let best = objective.merit(mix(columns, start, blended));
  for (let draw = 0; draw < DIRICHLET_DRAWS; draw++) {
    const weights = normalise(columns.map(() => -Math.log(1 - rng.uniform())));
    const merit = objective.merit(mix(columns, weights, blended));
    if (merit > best) [start, best] = [weights, merit];
  }
  const walk = new Walk(objective, start);
  const improves = (member: number, share: number): boolean => {
    const merit = walk.meritAfter(member, share);
    if (!(merit > best + 1e-12 * Math.abs(best))) return false;
    best = merit;
    walk.move(member, share);
    return true;
  };
  for (const step of REFINING_STEPS) {
    columns.forEach((_, member) => {
      const towards = (): boolean => improves(member, step);
      const away = (): boolean => {
        const weight = walk.weights[member];
        return weight > 1e-9 && weight < 1 - 1e-9 && improves(member, -Math.min(step, weight / (1 - weight)));
      };
      for (const move of [towards, away]) for (let moves = 0; moves < 1 / step && move(); moves++);
    });
  }
  return normalise(walk.weights.map((weight) => (weight < 1e-9 ? 0 : weight)));
}
