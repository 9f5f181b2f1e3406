import { type Fold, type Predictions, swapClasses } from "@foldfarm/core";
import { PredictionMean } from "@foldfarm/ensemble";
import type { Blobs, Handler, Hash, NamedPredictions, Parts } from "@foldfarm/formats";

/** One part at a time, in order, so that memory does not grow with the seeds and the sum is always the same. */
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

export const average: Handler<"average"> = async ({ params: { rows, outputs, logScale }, inputs }, blobs) => {
  const mean = await addParts(new PredictionMean(rows, outputs, logScale), inputs.parts, blobs);
  return { blobs: { predictions: await blobs.write(mean.result()) }, facts: {} };
};

export const swap: Handler<"swap"> = async ({ inputs }, blobs) => {
  const predictions = swapClasses(await blobs.read<Predictions>(inputs.predictions));
  return { blobs: { predictions: await blobs.write(predictions) }, facts: {} };
};
