import type { Fold, RowIndices } from "@foldfarm/core";
import { buildView, type Examples, fitFold, plainBooster, predictOnce, selectRows } from "@foldfarm/fitting";
import type { Baseline } from "./plausibility.ts";

const MOST_ROWS = 30_000;

const thinned = (rows: RowIndices): RowIndices =>
  rows.filter((_, at) => at % Math.ceil(rows.length / MOST_ROWS) === 0);

/** Trains a quick booster on one fold, to show roughly how good out-of-fold predictions can be. */
export async function measureBaseline(examples: Examples, fold: Fold): Promise<Baseline> {
  const training = plainBooster({ learningRate: 0.15, rounds: 400, patience: 20 });
  const [train, valid] = [fold.train, fold.valid].map((rows) => selectRows(examples, thinned(rows)));
  const { model } = await fitFold(training, 0, buildView(training, 0, { train, valid }));
  return { predictions: await predictOnce(model, valid.features), target: valid.target };
}
