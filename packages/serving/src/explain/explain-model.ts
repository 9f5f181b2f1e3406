import { allRows } from "@foldfarm/core";
import type { Explanation } from "@foldfarm/formats";
import { BlendModel, type LoadOptions } from "../blend-model.ts";
import { BlendPredictor, type TrainedBlend } from "../blend-predictor.ts";
import { type Batch, fileBatches, type FileOptions } from "../file-batches.ts";
import type { SavedBlobs } from "../text-encoders.ts";
import { type Effort, explainRows, rowsWithin } from "./explain-rows.ts";
import { sampleBatches } from "./sample-file.ts";
import { countOf, pickRows, savedBackground } from "./source-rows.ts";

/** A few seconds for a default blend. */
const THOROUGH: Effort = { predictions: 200_000, leastRows: 500, repeats: 3, plots: 12, plotRows: 300 };
/** Every run pays for this, so it is about a tenth of a second. */
const QUICK: Effort = { predictions: 8000, leastRows: 50, repeats: 1, plots: 6, plotRows: 60 };

/** Explains a saved blend on a sample of the rows. */
export async function explainBatches(
  { predictor, manifest: { metric } }: BlendModel,
  batches: AsyncIterable<Batch> | Iterable<Batch>,
  signal?: AbortSignal,
): Promise<Explanation> {
  const sample = await sampleBatches(batches, rowsWithin(THOROUGH, predictor));
  return explainRows(predictor, sample, { metric, effort: THOROUGH, signal });
}

/** Explains the blend in a run's folder on a file of any length, with or without labels. */
export async function explainFile(
  folder: string,
  path: string,
  options: LoadOptions & FileOptions = {},
): Promise<Explanation> {
  const model = await BlendModel.load(folder, options);
  try {
    return await explainBatches(
      model,
      fileBatches(model, path, options, { withTarget: true }),
      options.signal,
    );
  } finally {
    await model.dispose();
  }
}

/**
 * A quick explanation on the training rows that were saved with a blend, or undefined if none were. It uses no labels,
 * because a score on the rows that the models trained on would favour whatever they overfit.
 */
export async function explainBackground(predictor: BlendPredictor): Promise<Explanation | undefined> {
  const background = savedBackground(predictor.layouts);
  if (!background) return undefined;
  const rows = pickRows(background, allRows(Math.min(countOf(background), rowsWithin(QUICK, predictor))));
  return explainRows(predictor, { rows }, { effort: QUICK });
}

/** `explainBackground` for a blend that is not in an artifact yet. */
export async function explainTrained(
  trained: TrainedBlend,
  blobs: SavedBlobs,
): Promise<Explanation | undefined> {
  const predictor = await BlendPredictor.load(trained, blobs);
  try {
    return await explainBackground(predictor);
  } finally {
    await predictor.dispose();
  }
}
