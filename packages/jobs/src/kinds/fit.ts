import { type Fold, smoothLoss } from "@foldfarm/core";
import {
  buildView,
  fitFold,
  type FoldData,
  predictOnce,
  selectRows,
  targetSettings,
} from "@foldfarm/fitting";
import type { Hash, Training } from "@foldfarm/formats";
import type { Blobs, JobKind } from "../job-kind.ts";
import type { Reference, Ties } from "../shared/inputs.ts";
import { bytesOf, type ModelBlobs, writeModel } from "../shared/models.ts";
import { readExamples } from "../shared/read-examples.ts";
import { onThreads, trainingPolicy } from "../shared/training-policy.ts";
import { readTextEncoder, type TextInputs } from "../shared/text.ts";
import { keepWarm } from "../shared/warm.ts";

export interface FitJob {
  params: Training & { seed: number; rounds?: number };
  inputs: Ties & {
    table: Hash;
    target: Hash;
    fold?: Hash;
    reference?: Reference;
    pseudo?: Reference;
    /** Both come from the fold's `encodeText` job. The encoder is for the reference and pseudo-labelled rows. */
    textColumns?: Hash;
    text?: TextInputs;
  };
  blobs: ModelBlobs & { oof: Hash; history: Hash };
  facts: {
    loss?: number;
    rounds?: number;
    modelBytes: number;
    /** What the fitted transforms add to `modelBytes`. Cells of release 0.1.0 do not say. */
    transformBytes?: number;
    trainingPrior?: number[];
    textEncoder?: Hash;
  };
}

async function readFold(inputs: FitJob["inputs"], blobs: Blobs): Promise<FoldData> {
  const all = await readExamples(inputs, blobs);
  const read = async (rows?: Reference) => {
    if (!rows) return undefined;
    const { features, target } = await readExamples(rows, blobs);
    const encode = await readTextEncoder(inputs.text, blobs);
    return { features: encode(features), target, weight: rows.weight };
  };
  const further = { reference: await read(inputs.reference), pseudo: await read(inputs.pseudo) };
  if (inputs.fold === undefined) return { train: all, ...further };
  const { train, valid } = await blobs.read<Fold>(inputs.fold);
  return { train: selectRows(all, train), valid: selectRows(all, valid), ...further };
}

const tablesOf = ({ train, valid }: Pick<FoldData, "train" | "valid">) => [train.features, valid?.features];

/** Trains one model on a fold and predicts its validation rows, or trains on all rows if no fold is given. */
export const fit: JobKind<FitJob> = {
  version: 1,
  ...trainingPolicy,
  isCell: true,
  async run({ params, inputs }, blobs, threads) {
    const { seed, rounds: refitRounds, ...training } = params;
    const { transforms } = training;
    const data = await keepWarm(inputs, tablesOf, () => readFold(inputs, blobs));
    const viewInputs = {
      inputs,
      transforms,
      target: targetSettings(training),
      seed: transforms.length > 0 ? seed : undefined,
    };
    const view = await keepWarm(viewInputs, tablesOf, () => buildView(training, seed, data));
    const { model, rounds, history, trainingPrior, partPredictions } = await fitFold(
      onThreads(training, threads),
      seed,
      view,
      refitRounds,
    );

    const oof =
      data.valid &&
      (await predictOnce(model, data.valid.features, { engine: training.engine, known: partPredictions }));
    const lossOf = smoothLoss(data.train.target.task);
    return {
      blobs: {
        ...(await writeModel(model, blobs)),
        oof: await blobs.write(oof ?? null),
        history: await blobs.write(history),
      },
      facts: {
        loss: oof && lossOf.ofValues(oof.values, data.valid.target),
        rounds,
        modelBytes: model.parts.reduce((sum, part) => sum + part.length, 0),
        transformBytes: bytesOf(model.transforms),
        trainingPrior,
        textEncoder: inputs.text?.encoder,
      },
    };
  },
};

/** Does what `fit` does on an inner fold, for a stacked member, and is not counted among the run's cells. */
export const innerFit: JobKind<FitJob> = { ...fit, isCell: undefined };
