import { type Fold, logLoss, readGroups, rmse } from "@foldfarm/core";
import type { Blobs, FoldColumns, Handler, Job, Reference } from "@foldfarm/formats";
import {
  buildView,
  type Examples,
  fitFold,
  type FoldData,
  predictOnce,
  selectRows,
} from "@foldfarm/pipeline";
import { keepWarm } from "./warm.ts";

export async function readExamples(
  { table, target }: { table: string; target: string },
  blobs: Blobs,
): Promise<Examples> {
  return { features: await blobs.read(table), target: await blobs.read(target) };
}

async function readFold(inputs: Job<"fit">["inputs"], blobs: Blobs): Promise<FoldData> {
  const { features, target } = await readExamples(inputs, blobs);
  const groups = inputs.groups && readGroups((await blobs.read<FoldColumns>(inputs.groups))[0]).ids;
  const all = { features, target: groups ? { ...target, groups } : target };
  const read = async (rows?: Reference) =>
    rows && { ...(await readExamples(rows, blobs)), weight: rows.weight };
  const further = { reference: await read(inputs.reference), pseudo: await read(inputs.pseudo) };
  if (inputs.fold === undefined) return { train: all, ...further };
  const { train, valid } = await blobs.read<Fold>(inputs.fold);
  return { train: selectRows(all, train), valid: selectRows(all, valid), ...further };
}

const tablesOf = ({ train, valid }: Pick<FoldData, "train" | "valid">) => [train.features, valid?.features];

export const fit: Handler<"fit"> = async ({ params, inputs }, blobs) => {
  const { seed, rounds: refitRounds, ...training } = params;
  const { transforms, logTarget, relativeTo, baseColumns, relative, rescale, sigma } = training;
  const data = await keepWarm(inputs, tablesOf, () => readFold(inputs, blobs));
  const viewInputs = {
    inputs,
    transforms,
    logTarget,
    relativeTo,
    baseColumns,
    relative,
    rescale,
    sigma,
    seed: transforms.length > 0 ? seed : undefined,
  };
  const view = await keepWarm(viewInputs, tablesOf, () => buildView(training, seed, data));
  const { model, rounds, history, trainingPrior } = await fitFold(training, seed, view, refitRounds);

  // From the model as it was saved, by the path that test rows take.
  const oof = data.valid && (await predictOnce(model, data.valid.features));
  const lossOf = data.train.target.task.kind === "regression" ? rmse : logLoss;
  return {
    blobs: {
      model: await blobs.write(model),
      oof: await blobs.write(oof ?? null),
      history: await blobs.write(history),
    },
    facts: {
      loss: oof && lossOf.ofValues(oof.values, data.valid.target),
      rounds,
      modelBytes: model.parts.reduce((sum, part) => sum + part.length, 0),
      trainingPrior,
    },
  };
};
