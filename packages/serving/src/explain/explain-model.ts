import { allRows } from "@foldfarm/core";
import type { Explanation } from "@foldfarm/formats";
import { BlendModel, type LoadOptions } from "../blend-model.ts";
import { BlendPredictor, type TrainedBlend } from "../blend-predictor.ts";
import { type Batch, fileBatches, type FileOptions } from "../file-batches.ts";
import type { SavedBlobs } from "../text-encoders.ts";
import { type Effort, effortWithin, rowsWithin, secondsFor } from "./effort.ts";
import { explainRows } from "./explain-rows.ts";
import { sampleBatches } from "./sample-file.ts";
import { countOf, pickRows, savedBackground } from "./source-rows.ts";

const THOROUGH: Effort = { predictions: 200_000, leastRows: 500, repeats: 3, plots: 12, plotRows: 300 };
/** For the report, which every run pays for. */
const QUICK: Effort = { predictions: 8000, leastRows: 60, repeats: 1, plots: 6, plotRows: 60 };
const SECONDS = { thorough: 10, quick: 0.15, mostForQuick: 1 };

/** Explains a saved blend on a sample of the rows. */
export async function explainBatches(
  { predictor, manifest: { metric } }: BlendModel,
  batches: AsyncIterable<Batch> | Iterable<Batch>,
  signal?: AbortSignal,
): Promise<Explanation> {
  const effort = effortWithin(SECONDS.thorough, THOROUGH, predictor);
  const sample = await sampleBatches(batches, rowsWithin(effort, predictor));
  return explainRows(predictor, sample, { metric, effort, signal });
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
 * A quick explanation of a run's blend, on the training rows that are saved with it. It uses no labels, because a score
 * on the rows that the models trained on would favour whatever they overfit. Undefined if it would not be quick.
 */
export async function explainTrained(
  trained: TrainedBlend,
  blobs: SavedBlobs,
): Promise<Explanation | undefined> {
  const predictor = await BlendPredictor.load(trained, blobs);
  try {
    const effort = effortWithin(SECONDS.quick, QUICK, predictor);
    const background = savedBackground(predictor.layouts);
    if (!background || secondsFor(effort, predictor) > SECONDS.mostForQuick) return undefined;
    const rows = allRows(Math.min(countOf(background), rowsWithin(effort, predictor)));
    return await explainRows(predictor, { rows: pickRows(background, rows) }, { effort });
  } finally {
    await predictor.dispose();
  }
}
