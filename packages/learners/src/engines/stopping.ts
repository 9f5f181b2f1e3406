import { InputError } from "@foldfarm/core";
import type { Fit } from "../learner.ts";
import type { PartStopping } from "../part-stopping.ts";

interface Schedule {
  readonly rounds: number;
  readonly patience: number;
  /**
   * Trains one more round. Returns the validation loss, undefined if there are no validation rows, or NaN to
   * stop.
   */
  readonly step: (round: number) => number | undefined;
  /** Called whenever the model is the best so far. */
  readonly keep?: () => void;
  /** With `predict`, which gives the current model's predictions for the validation rows. */
  readonly byParts?: PartStopping;
  readonly predict?: () => Float64Array;
}

/** Trains until the validation loss has not fallen for `patience` rounds. Gives the best number of rounds. */
export function trainUntilBest(
  schedule: Schedule,
): Pick<Fit, "curve" | "partPredictions"> & { rounds: number } {
  const { rounds, patience, step, keep, byParts, predict } = schedule;
  const curve: number[] = [];
  let [best, bestLoss] = [0, Infinity];
  for (let round = 0; round < rounds && round - best < patience; round++) {
    const loss = step(round);
    if (loss !== undefined && !Number.isFinite(loss)) break;
    if (loss !== undefined) curve.push(loss);
    if (loss !== undefined && predict) byParts?.see(round, predict);
    if (loss === undefined || loss < bestLoss) {
      [best, bestLoss] = [round + 1, loss ?? Infinity];
      keep?.();
    }
  }
  if (best === 0) throw new InputError("Training diverged in its first round. Lower the learning rate.");
  return {
    rounds: best,
    curve: curve.length > 0 ? curve : undefined,
    partPredictions: byParts?.predictions(),
  };
}
