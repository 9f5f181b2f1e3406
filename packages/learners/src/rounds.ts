import { mean } from "@foldfarm/core";
import { trainUntilBest } from "./engines/stopping.ts";
import type { Fit, FitRequest } from "./learner.ts";
import { PartStopping, rowLoss } from "./part-stopping.ts";

interface Rounds<Model> {
  readonly rounds: number;
  readonly patience: number;
  /** Trains one more round, and returns a model that later rounds leave as it is. */
  readonly next: (earlier?: Model) => Model;
  /** A model's predictions for the validation rows. */
  readonly predict: (model: Model) => Float64Array;
}

/** Early stopping for a learner whose every round gives a whole new model. */
export function trainInRounds<Model>(
  request: FitRequest<unknown>,
  { rounds, patience, next, predict }: Rounds<Model>,
): Omit<Fit, "model"> & { best: Model } {
  const { goal, valid } = request;
  let latest: Model | undefined;
  let best: Model | undefined;
  let predictions: Float64Array;
  const fit = trainUntilBest({
    rounds: Math.min(request.rounds ?? rounds, rounds),
    patience,
    step() {
      latest = next(latest);
      if (!valid) return undefined;
      predictions = predict(latest);
      const lossOf = rowLoss(goal, valid);
      return mean(valid.target.map((_, row) => (valid.weights?.[row] ?? 1) * lossOf(predictions, row)));
    },
    keep: () => (best = latest),
    byParts: PartStopping.of(request),
    predict: () => predictions,
  });
  return { ...fit, best: best! };
}
