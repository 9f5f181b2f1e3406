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

function overwrite(into: Predictions, { rows, outputs, values, sigma, scored }: Predictions): void {
  for (let row = 0, start = 0; row < rows; row++, start += outputs) {
    if (scored?.[row] === 0) continue;
    into.values.set(values.subarray(start, start + outputs), start);
    if (sigma) into.sigma?.set(sigma.subarray(start, start + outputs), start);
  }
}

export const average: Handler<"average"> = async ({ params: { rows, outputs, logScale }, inputs }, blobs) => {
  const meanOf = async (parts: Parts) =>
    (await addParts(new PredictionMean(rows, outputs, logScale), parts, blobs)).result();
  const mean = await meanOf(inputs.parts);
  if (inputs.overrides) overwrite(mean, await meanOf(inputs.overrides));
  return { blobs: { predictions: await blobs.write(mean) }, facts: {} };
};

export const swap: Handler<"swap"> = async ({ inputs }, blobs) => {
  const predictions = swapClasses(await blobs.read<Predictions>(inputs.predictions));
  return { blobs: { predictions: await blobs.write(predictions) }, facts: {} };
};
