import { isShuffled, type Predictions, type Table } from "@foldfarm/core";
import type { Hash, Manifest } from "@foldfarm/formats";
import { applyLayout } from "@foldfarm/ingest";
import type { BlendPredictor } from "../blend-predictor.ts";
import { savedBackground } from "../explain/source-rows.ts";

/** The saved training rows, as the whole blend predicts them and as each fold's models do. */
export interface FoldPredictions {
  readonly tables: ReadonlyMap<Hash, Table>;
  readonly whole: Predictions;
  readonly byFold: readonly Predictions[];
}

/**
 * Undefined unless the folds were shuffled once. Under other folds, how far the models differ on their own training
 * rows says little about new rows, and under repeated folds the out-of-fold predictions are averages already.
 */
export async function predictByFold(
  predictor: BlendPredictor,
  { folds, foldHashes }: Manifest,
): Promise<FoldPredictions | undefined> {
  const background = savedBackground(predictor.layouts);
  if (!background || !folds || !isShuffled(folds) || (folds.repeats ?? 1) > 1) return undefined;
  const tables = new Map<Hash, Table>();
  for (const [hash, layout] of predictor.layouts)
    tables.set(hash, await applyLayout(layout, background.get(hash)!));
  const byFold: Predictions[] = [];
  for (const fold of foldHashes.keys())
    byFold.push(await predictor.predictFold(tables, fold, foldHashes.length));
  return { tables, whole: await predictor.predict(tables), byFold };
}
