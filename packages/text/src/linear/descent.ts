import { dot } from "@foldfarm/core";
import type { Emphasis, Multiplier } from "../sparse/multiplier.ts";
import type { Loss, Outputs } from "./losses.ts";

export interface LinearProblem {
  readonly loss: Loss;
  readonly targets: Outputs;
  /** A row of weight 0 is not learnt from, but is scored like any other. */
  readonly weights: Float64Array;
}

const dotAll = (a: Outputs, b: Outputs): number => a.reduce((sum, vector, at) => sum + dot(vector, b[at]), 0);

function addScaled(sums: Outputs, factor: number, terms: Outputs): void {
  sums.forEach((sum, at) => {
    const term = terms[at];
    for (let row = 0; row < sum.length; row++) sum[row] += factor * term[row];
  });
}

/** Sets each direction to `keep` times itself less the gradient. */
function turn(directions: Outputs, keep: number, gradients: Outputs): void {
  directions.forEach((direction, at) => {
    const gradient = gradients[at];
    for (let row = 0; row < direction.length; row++) direction[row] = keep * direction[row] - gradient[row];
  });
}

/**
 * Fits one L2-penalised linear model by conjugate gradients.
 *
 * Text has far more features than rows, so every vector of feature weights w is kept as a value for each row, a,
 * where w = Xᵀa. A step then needs the features only for one product with X Xᵀ, which many models can share.
 */
export class Descent {
  /** The scores of a row with no features. They predict the targets' means. */
  readonly intercepts: readonly number[];
  /** The model's weights are Xᵀ times these. */
  readonly coefficients: Outputs;
  readonly scores: Outputs;
  readonly predictions: Outputs;
  /** What the last step took off the objective. */
  gain = 0;
  private readonly gradient: Outputs;
  private readonly direction: Outputs;
  /** X Xᵀ times the gradient and the direction: how each would move the scores. */
  private readonly gradientScores: Outputs;
  private readonly directionScores: Outputs;
  private lastSquaredGradient = 0;
  private overlap = 0;

  constructor(private readonly problem: LinearProblem) {
    const { loss, targets, weights } = problem;
    const zeros = (): Outputs => targets.map(() => new Float64Array(weights.length));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    this.intercepts = targets.map((target) => loss.scoreOf(total > 0 ? dot(target, weights) / total : 0));
    this.scores = zeros().map((scores, at) => scores.fill(this.intercepts[at]));
    [this.coefficients, this.predictions, this.gradient] = [zeros(), zeros(), zeros()];
    [this.direction, this.gradientScores, this.directionScores] = [zeros(), zeros(), zeros()];
    loss.predict(this.scores, this.predictions);
  }

  /** Forgets the earlier directions, which suited another penalty. */
  restart(): void {
    this.lastSquaredGradient = 0;
  }

  /** Returns the vectors that must be multiplied by X Xᵀ, in place, before `finishStep`. */
  startStep(penalty: number): Outputs {
    const { targets, weights } = this.problem;
    this.gradient.forEach((gradient, at) => {
      const [predictions, target, coefficients] = [this.predictions[at], targets[at], this.coefficients[at]];
      for (let row = 0; row < gradient.length; row++)
        gradient[row] = weights[row] * (predictions[row] - target[row]) + penalty * coefficients[row];
    });
    this.overlap = dotAll(this.gradient, this.gradientScores);
    this.gradientScores.forEach((vector, at) => vector.set(this.gradient[at]));
    return this.gradientScores;
  }

  finishStep(penalty: number): void {
    const { loss, weights } = this.problem;
    const { gradient, gradientScores, direction, directionScores } = this;
    // The Polak-Ribière rule, which falls back to the plain gradient where the old direction no longer helps.
    const squaredGradient = dotAll(gradient, gradientScores);
    const keep =
      this.lastSquaredGradient > 0 ? (squaredGradient - this.overlap) / this.lastSquaredGradient : 0;
    this.lastSquaredGradient = squaredGradient;
    turn(direction, Math.max(keep, 0), gradient);
    turn(directionScores, Math.max(keep, 0), gradientScores);

    const slope = dotAll(gradient, directionScores);
    const curvature =
      loss.curvature(this.predictions, directionScores, weights) +
      penalty * dotAll(direction, directionScores);
    this.gain = 0;
    if (!(curvature > 0)) return;
    const length = -Math.sign(slope) * Math.min(Math.abs(slope) / curvature, this.longestStep());
    this.gain = -length * (slope + (length * curvature) / 2);
    addScaled(this.coefficients, length, direction);
    addScaled(this.scores, length, directionScores);
    loss.predict(this.scores, this.predictions);
  }

  private longestStep(): number {
    const { loss, weights } = this.problem;
    if (loss.longestMove === Infinity) return Infinity;
    let fastest = 0;
    for (const moves of this.directionScores) {
      for (let row = 0; row < moves.length; row++)
        if (weights[row] > 0 && Math.abs(moves[row]) > fastest) fastest = Math.abs(moves[row]);
    }
    return loss.longestMove / fastest;
  }
}

export interface Stage {
  readonly penalty: number;
  readonly emphasis?: Emphasis;
  readonly mostSteps: number;
  /** It stops once no model's step gains more than this. */
  readonly leastGain: number;
}

/** Moves the models towards the least weighted loss plus `penalty` / 2 times their squared weights. */
export function descend(
  multiplier: Multiplier,
  models: readonly Descent[],
  { penalty, emphasis, mostSteps, leastGain }: Stage,
): void {
  for (const model of models) model.restart();
  for (let step = 0; step < mostSteps; step++) {
    multiplier.applyGram(
      models.flatMap((model) => model.startStep(penalty)),
      emphasis,
    );
    for (const model of models) model.finishStep(penalty);
    if (step >= 2 && models.every(({ gain }) => gain <= leastGain)) return;
  }
}
