import { createRng, pack } from "@foldfarm/core";
import { Heap, type TreeKernels } from "@foldfarm/kernels";
import type { Fit, FitRequest } from "../learner.ts";
import { PartStopping } from "../part-stopping.ts";
import { binTraining } from "../trees/binning.ts";
import { BinMatrix } from "../trees/inputs.ts";
import { concatenate, importanceOf, saveTrees } from "../trees/saved.ts";
import { type BoostedTree, Grower } from "./grower.ts";
import { openGbdt, type SavedGbdt } from "./model.ts";
import { objectiveOf } from "./objective.ts";
import { setAside } from "./quantile.ts";
import { Scores } from "./scores.ts";
import type { GbdtParams } from "./params.ts";

function boost(request: FitRequest<GbdtParams>) {
  const { goal, train, valid, rounds, params, seed } = request;
  const objective = objectiveOf(goal, train, params.quantile);
  const { scale, base } = objective;
  const heap = new Heap();
  const kernels = heap.link<TreeKernels>("trees");
  const rng = createRng(seed);
  kernels.seed(rng.below(2 ** 31));
  const binned = binTraining(heap, kernels, train, goal, params.bins, rng);
  const scores = new Scores(heap, kernels, objective, train);
  const grower = new Grower(heap, kernels, binned, goal, params);
  const watched = valid && new Scores(heap, kernels, objective, valid);
  const watchedBins = watched && new BinMatrix(heap, kernels, binned.inputs, watched.stride);
  if (valid) watchedBins?.fill(valid.features);

  const trees: BoostedTree[] = [];
  const curve: number[] = [];
  const byParts = PartStopping.of(request, params.quantile);
  let kept = 0;
  for (let round = 0; round < (rounds ?? params.rounds) && round - kept < params.patience; round++) {
    scores.refresh();
    for (let output = 0; output < base.length; output++) {
      const tree = grower.grow(scores, output);
      trees.push(tree);
      if (!watched || !watchedBins) continue;
      const { stride, rows, leaves } = watched;
      kernels.routeRows(
        grower.nodes.address,
        tree.gains.length,
        watchedBins.bins.address,
        stride,
        rows,
        leaves,
      );
      watched.add(output, grower.values.address);
    }
    if (watched) curve.push(watched.loss());
    if (watched) byParts?.see(round, () => watched.toPredictions());
    if (!watched || kept === 0 || curve[round] < curve[kept - 1]) kept = round + 1;
  }

  trees.length = kept * base.length;
  const values = concatenate(
    Float32Array,
    trees.map((tree) => tree.values),
  );
  const model: SavedGbdt = { goal, scale, base, ...saveTrees(trees, binned.inputs), values };
  const importance = importanceOf(trees, binned.inputs, train.features.columns.length);
  return { model, rounds: kept, curve, importance, partPredictions: byParts?.predictions() };
}

export function fitGbdt(request: FitRequest<GbdtParams>): Fit {
  const { train, params, seed } = request;
  const calibration = params.quantile === undefined ? undefined : setAside(train, params.quantile, seed);
  const { model, partPredictions, ...history } = boost({ ...request, train: calibration?.rest ?? train });
  const shift = calibration?.shiftOf(openGbdt(model)) ?? 0;
  return {
    model: pack({ ...model, scale: { ...model.scale, mean: model.scale.mean + shift } }),
    partPredictions: partPredictions?.map((value) => value + shift),
    ...history,
  };
}
