import { BACKGROUND_ROWS } from "@foldfarm/ingest";
import type { BlendModel } from "../blend-model.ts";
import { sampleBatches } from "../explain/sample-file.ts";
import { fileBatches, type FileOptions } from "../file-batches.ts";
import { type FindReasons, reasonFinder } from "./reasons.ts";

export interface BackgroundOption {
  /** A file of the rows that reasons compare each row with. By default, the training rows saved with the model. */
  readonly background?: string;
}

export async function loadReasons(
  model: BlendModel,
  { background, encoding, tables, moment, signal }: BackgroundOption & FileOptions,
): Promise<FindReasons> {
  if (background === undefined) return reasonFinder(model.predictor);
  const batches = fileBatches(model, background, { encoding, tables, moment, signal });
  return reasonFinder(model.predictor, (await sampleBatches(batches, BACKGROUND_ROWS)).rows);
}
