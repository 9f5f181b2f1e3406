import type { ColumnImportance } from "@foldfarm/formats";
import type { BlendPredictor } from "../blend-predictor.ts";
import type { Batch } from "../file-batches.ts";
import { type Effort, effortWithin, rowsWithin } from "./effort.ts";
import { explainRows } from "./explain-rows.ts";
import { sampleBatches } from "./sample-file.ts";
import { countOf, savedBackground } from "./source-rows.ts";

const EFFORT: Effort = { predictions: 20_000, leastRows: 100, repeats: 1, plots: 0, plotRows: 0 };
const SECONDS = 1;

/**
 * How far the predictions depend on each of the user's columns, without labels. It is measured on the saved training
 * rows, because a column that has gone blank in later rows would look unimportant there. A model that was saved
 * without such rows is measured on `batch`, and gets no importances if that is a single row.
 */
export async function quickImportance(
  predictor: BlendPredictor,
  batch: Batch,
): Promise<readonly ColumnImportance[]> {
  const sources = savedBackground(predictor.layouts) ?? batch.sources;
  if (countOf(sources) < 2) return [];
  const effort = effortWithin(SECONDS, EFFORT, predictor);
  const sample = await sampleBatches([{ tables: new Map(), sources }], rowsWithin(effort, predictor));
  return (await explainRows(predictor, sample, { effort })).importance;
}
