import type { Fold, Predictions } from "@foldfarm/core";
import { PredictionMean } from "@foldfarm/ensemble";
import type { Hash } from "@foldfarm/formats";
import type { Blobs } from "../job-kind.ts";
import type { NamedPredictions, Parts } from "./inputs.ts";

/** Adds predictions to a mean one at a time and in order, so that memory stays flat and rounding is repeatable. */
export async function addParts(mean: PredictionMean, parts: Parts, blobs: Blobs): Promise<PredictionMean> {
  const folds = new Map<Hash, Fold["valid"]>();
  for (const { predictions, fold } of parts) {
    if (fold !== undefined && !folds.has(fold)) folds.set(fold, (await blobs.read<Fold>(fold)).valid);
    const { values, sigma } = await blobs.read<Predictions>(predictions);
    mean.add(values, fold === undefined ? undefined : folds.get(fold), sigma);
  }
  return mean;
}

export async function readMembers(
  members: readonly NamedPredictions[],
  blobs: Blobs,
): Promise<Map<string, Predictions>> {
  const read = new Map<string, Predictions>();
  for (const { name, predictions } of members) read.set(name, await blobs.read(predictions));
  return read;
}
