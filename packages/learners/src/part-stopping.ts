import type { Dataset, FitRequest, Goal } from "./learner.ts";

/** Rounds are looked at this far apart, as a ratio. Near its best, a learner changes little in that time. */
const SPACING = 1.06;
const LEAST_PROBABILITY = 1e-15;

/** Gives the model's predictions for every validation row, as `Model.predict` would. */
type Predict = () => Float64Array;

type RowLoss = (predictions: Float64Array, row: number) => number;

/** One row's log loss or squared error. With `quantile`, it is the pinball loss. */
export function rowLoss(goal: Goal, { target, features }: Dataset, quantile?: number): RowLoss {
  if (goal.kind === "classification") {
    return (probabilities, row) =>
      -Math.log(Math.max(probabilities[row * goal.classes + (target[row] | 0)], LEAST_PROBABILITY));
  }
  const targets = target.length / features.rows;
  return (values, row) => {
    // A row of predictions may go on with sigmas after its values.
    const start = (row * values.length) / features.rows;
    let loss = 0;
    for (let at = 0; at < targets; at++) {
      const error = target[row * targets + at] - values[start + at];
      loss += quantile === undefined ? error * error : error * (quantile - +(error < 0));
    }
    return loss;
  };
}

/**
 * A model that stops at its best validation loss has been tuned to those rows, so its predictions for them look better
 * than they are. This follows the same training run, and keeps for each part of the validation rows the predictions of
 * the round that was best on the other parts.
 */
export class PartStopping {
  private readonly bestLosses: Float64Array;
  private kept?: Float64Array;
  private nextRound = 0;
  /** The latest round, if it fell between two that were looked at. */
  private skipped?: Predict;

  private constructor(
    private readonly valid: Dataset,
    private readonly parts: Uint8Array,
    private readonly lossOf: RowLoss,
  ) {
    const count = parts.reduce((most, part) => Math.max(most, part)) + 1;
    this.bestLosses = new Float64Array(count).fill(Infinity);
  }

  /** Undefined unless the request divides its validation rows into parts. With `quantile`, the loss is the pinball loss. */
  static of({ goal, valid }: FitRequest<unknown>, quantile?: number): PartStopping | undefined {
    if (!valid?.parts) return undefined;
    return new PartStopping(valid, valid.parts, rowLoss(goal, valid, quantile));
  }

  /** Call after every round. `predict` must stay valid until the next call, or until `predictions`. */
  see(round: number, predict: Predict): void {
    this.skipped = round < this.nextRound ? predict : undefined;
    if (this.skipped) return;
    this.nextRound = Math.floor((round + 1) * SPACING);
    this.consider(predict());
  }

  /** For `Fit.partPredictions`. */
  predictions(): Float64Array | undefined {
    if (this.skipped) this.consider(this.skipped());
    this.skipped = undefined;
    return this.kept;
  }

  private consider(predictions: Float64Array): void {
    const { parts, bestLosses } = this;
    const { weights } = this.valid;
    const losses = new Float64Array(bestLosses.length);
    for (let row = 0; row < parts.length; row++) {
      losses[parts[row]] += (weights ? weights[row] : 1) * this.lossOf(predictions, row);
    }
    const improves = Array.from(bestLosses, (best, part) => {
      const onOthers = losses.reduce((sum, loss, other) => (other === part ? sum : sum + loss), 0);
      if (onOthers < best) bestLosses[part] = onOthers;
      return onOthers < best;
    });
    const kept = (this.kept ??= predictions.slice());
    if (!improves.includes(false)) return kept.set(predictions);
    if (!improves.includes(true)) return;
    const width = predictions.length / parts.length;
    for (let row = 0; row < parts.length; row++) {
      if (!improves[parts[row]]) continue;
      for (let at = row * width; at < (row + 1) * width; at++) kept[at] = predictions[at];
    }
  }
}
