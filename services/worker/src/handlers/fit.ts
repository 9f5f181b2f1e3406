import { type Fold, logLoss, rmse } from "@foldfarm/core";
import { buildView, type Examples, fitFold, type FoldData, predictOnce, selectRows } from "@foldfarm/fitting";
import type { Blobs, Handler, Hash, Job, Reference, Ties } from "@foldfarm/formats";
import { withTies } from "@foldfarm/validation";
import { keepWarm } from "./warm.ts";

export async function readExamples(
  { table, target, ...ties }: Ties & { table: Hash; target: Hash },
  blobs: Blobs,
): Promise<Examples> {
  return { features: await blobs.read(table), target: await withTies(await blobs.read(target), ties, blobs) };
}

async function readFold(inputs: Job<"fit">["inputs"], blobs: Blobs): Promise<FoldData> {
  const all = await readExamples(inputs, blobs);
  const read = async (rows?: Reference) =>
    rows && { ...(await readExamples(rows, blobs)), weight: rows.weight };
  const further = { reference: await read(inputs.reference), pseudo: await read(inputs.pseudo) };
  if (inputs.fold === undefined) return { train: all, ...further };
  const { train, valid } = await blobs.read<Fold>(inputs.fold);
  return { train: selectRows(all, train), valid: selectRows(all, valid), ...further };
}

const tablesOf = ({ train, valid }: Pick<FoldData, "train" | "valid">) => [train.features, valid?.features];

export const fit: Handler<"fit"> & Handler<"innerFit"> = async (
  { params, inputs }: Job<"fit" | "innerFit">,
  blobs: Blobs,
) => {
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
  const { model, rounds, history, trainingPrior, partPredictions } = await fitFold(
    training,
    seed,
    view,
    refitRounds,
  );

  const oof = data.valid && (await predictOnce(model, data.valid.features, partPredictions));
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
