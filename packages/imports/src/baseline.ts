import type { Fold, RowIndices } from "@foldfarm/core";
import { applyTextEncoder, fitTextEncoder } from "@foldfarm/features";
import { buildView, type Examples, fitFold, plainBooster, predictOnce, selectRows } from "@foldfarm/fitting";
import type { Baseline } from "./plausibility.ts";

const MOST_ROWS = 30_000;

const thinned = (rows: RowIndices): RowIndices =>
  rows.filter((_, at) => at % Math.ceil(rows.length / MOST_ROWS) === 0);

/** Without the text, an honest import that learnt from it would look far too good. */
function withTextColumns(train: Examples, valid: Examples): [Examples, Examples] {
  if (!train.features.texts) return [train, valid];
  const { encoder, training } = fitTextEncoder(train);
  return [
    { ...train, features: training },
    { ...valid, features: applyTextEncoder(encoder, valid.features) },
  ];
}

/** Trains a quick booster on one fold, to show roughly how good out-of-fold predictions can be. */
export async function measureBaseline(examples: Examples, fold: Fold): Promise<Baseline> {
  const training = plainBooster({ learningRate: 0.15, rounds: 400, patience: 20 });
  const sampleOf = (rows: RowIndices): Examples => selectRows(examples, thinned(rows));
  const [train, valid] = withTextColumns(sampleOf(fold.train), sampleOf(fold.valid));
  const { model } = await fitFold(training, 0, buildView(training, 0, { train, valid }));
  return { predictions: await predictOnce(model, valid.features), target: valid.target };
}
