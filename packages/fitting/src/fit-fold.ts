import { targetWidth } from "@foldfarm/core";
import type { History, Training } from "@foldfarm/formats";
import { type Fit, type FitRequest, givesSigma, goalOf } from "@foldfarm/learners";
import { datasetOf, type Examples, priorOf } from "./datasets.ts";
import { type FoldModel, specOf } from "./fold-model.ts";
import { fitWithHonestStopping } from "./stopping.ts";
import type { View } from "./view.ts";

export interface FittedFold {
  readonly model: FoldModel;
  readonly rounds?: number;
  readonly history: History;
  /** The class shares that the learner saw. */
  readonly trainingPrior?: number[];
  /** Validation predictions that the learner already made while stopping early, for each of the model's parts. */
  readonly partPredictions: readonly (Float64Array | undefined)[];
}

/** One sigma below and above the median of a normal distribution. */
const SIGMA_QUANTILES = [0.1587, 0.8413];

function importanceOf(fits: readonly Fit[], { features }: Examples): History["importance"] {
  const shares = features.columns.map(() => 0);
  for (const { importance = [] } of fits) {
    const total = importance.reduce((sum, value) => sum + value, 0);
    if (total > 0) importance.forEach((value, column) => (shares[column] += value / total / fits.length));
  }
  return shares.flatMap((share, column) =>
    share > 0 ? [{ column: features.columns[column].name, share }] : [],
  );
}

export async function fitFold(
  training: Training,
  seed: number,
  view: View,
  rounds?: number,
): Promise<FittedFold> {
  const { train, valid, scale, transforms, thinning } = view;
  const { task } = train.target;
  const spec = specOf(training.learner);
  const learner = await spec.load(training.engine.version);
  const goal = goalOf(task);

  const shares = priorOf(train.target);
  const balancing =
    training.classWeight === "balanced"
      ? shares?.map((share) => (share > 0 ? 1 / (shares.length * share) : 1))
      : undefined;
  const tilt = thinning?.map((factor, label) => factor * (balancing?.[label] ?? 1)) ?? balancing;

  const sigma = training.sigma && !training.rescale && givesSigma(spec);
  const variants = [{}, ...(sigma && !spec.joint ? SIGMA_QUANTILES.map((quantile) => ({ quantile })) : [])];
  const columns = spec.joint ? [undefined] : [...Array(targetWidth(task)).keys()];
  const fit = (request: FitRequest<unknown>) =>
    training.honestStopping
      ? fitWithHonestStopping(learner, spec, request, train.target.times)
      : learner.fit(request);
  const fits: Fit[] = [];
  for (const variant of variants)
    for (const column of columns) {
      fits.push(
        await fit({
          goal,
          train: datasetOf(train, column, balancing),
          // Weight the classes as in training. Otherwise early stopping would punish the class balance that we asked for.
          valid: valid && datasetOf(valid, column, tilt),
          rounds,
          params: spec.params.parse({ ...training.params, ...variant }),
          seed,
          engine: training.engine.name,
          ...(training.threads && { threads: training.threads }),
        }),
      );
    }

  const kept = fits.flatMap((fit) => fit.rounds ?? []);
  const parts = fits.map((fit) => fit.model);
  return {
    model: {
      learner: training.learner,
      version: training.version,
      parts,
      transforms,
      scale,
      ...(tilt && { tilt }),
      ...(sigma && { sigma }),
    },
    rounds: kept.length > 0 ? Math.max(...kept) : undefined,
    history: { curve: fits[0].curve ?? [], importance: importanceOf(fits, train) },
    trainingPrior: shares?.map((share, label) => share * (balancing?.[label] ?? 1)),
    partPredictions: fits.map((fit) => fit.partPredictions),
  };
}
