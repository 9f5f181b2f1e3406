import { createRng, pack } from "@foldfarm/core";
import { FOREST_FIELDS, Heap, NODE_WORDS, type TreeKernels, writeFields } from "@foldfarm/kernels";
import { fitTargetScale, standardise, weightsOf } from "../dense/target.ts";
import type { Fit, FitRequest } from "../learner.ts";
import { binTraining } from "../trees/binning.ts";
import { concatenate, importanceOf, saveTrees } from "../trees/saved.ts";
import { ENTRY_WORDS, type SavedForest } from "./model.ts";
import { type ForestParams, resolveForest } from "./params.ts";

const MOST_BINS = 255;

export function fitForest({ goal, train, params, seed }: FitRequest<ForestParams>): Fit {
  const heap = new Heap();
  const kernels = heap.link<TreeKernels>("trees");
  const rng = createRng(seed);
  kernels.seed(rng.below(2 ** 31));
  const { inputs, stride, bins, categoryFlags } = binTraining(heap, kernels, train, goal, MOST_BINS, rng);
  const scale = fitTargetScale(goal, train);
  const isRegression = goal.kind === "regression";
  const outputs = isRegression ? 1 : goal.classes;
  const weights = new Float64Array(stride);
  weights.set(weightsOf(train));
  const amounts = isRegression
    ? standardise(train.target, scale).map((value, row) => value * weights[row])
    : weights;

  const reserve = (bytes: number): number => heap.allocate(Uint8Array, bytes).address;
  const sumsBytes = 16 + 16 * Math.ceil(outputs / 2);
  const nodes = heap.allocate(Int32Array, stride * NODE_WORDS);
  const gains = heap.allocate(Float32Array, stride);
  const entries = heap.allocate(Int32Array, stride * ENTRY_WORDS);
  const forest = writeFields(heap, FOREST_FIELDS, {
    ...resolveForest({ rows: train.features.rows, columns: inputs.length, outputs }, params),
    bins: bins.address,
    stride,
    columns: inputs.length,
    categoryFlags: categoryFlags.address,
    columnOrder: heap.copy(Int32Array.from(inputs.keys())).address,
    outputs,
    slots: isRegression ? reserve(4 * stride) : heap.copy(new Uint32Array(train.target)).address,
    amounts: heap.copy(amounts).address,
    weights: heap.copy(weights).address,
    draws: reserve(stride),
    shares: reserve(24 * stride),
    sumsBytes,
    tallies: reserve((MOST_BINS + 1) * sumsBytes),
    totals: reserve(sumsBytes),
    leftSums: reserve(sumsBytes),
    rows: reserve(4 * stride),
    spare: reserve(4 * stride),
    pending: reserve(16 * stride),
    mostDepth: params.depth,
    isBootstrap: Number(!params.randomThresholds),
    isRandom: Number(params.randomThresholds),
    nodes: nodes.address,
    gains: gains.address,
    entries: entries.address,
  });

  const trees = Array.from({ length: params.trees }, () => {
    const splits = kernels.growForestTree(forest);
    return {
      nodes: nodes.view().slice(0, splits * NODE_WORDS),
      gains: gains.view().slice(0, splits),
      entries: entries.view().slice(0, kernels.countEntries() * ENTRY_WORDS),
    };
  });
  const model: SavedForest = {
    goal,
    scale,
    ...saveTrees(trees, inputs),
    entries: concatenate(
      Int32Array,
      trees.map((tree) => tree.entries),
    ),
    entryCounts: Int32Array.from(trees, (tree) => tree.entries.length / ENTRY_WORDS),
  };
  return { model: pack(model), importance: importanceOf(trees, inputs, train.features.columns.length) };
}
