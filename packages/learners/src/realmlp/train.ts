import { allRows, createRng, InputError } from "@foldfarm/core";
import { Heap } from "@foldfarm/kernels";
import { CHUNK_ROWS, inChunks } from "../dense/chunks.ts";
import { createProduct, createRoundedProduct, roundUp } from "../dense/product.ts";
import { shuffledRows } from "../dense/sample.ts";
import { smoothedPrior, standardise, weightsOf } from "../dense/target.ts";
import type { Dataset, FitRequest } from "../learner.ts";
import { PartStopping } from "../part-stopping.ts";
import { Backward } from "./backward.ts";
import { initialise } from "./initialise.ts";
import { encodeAll, type Inputs } from "./inputs.ts";
import { Network } from "./network.ts";
import { Optimiser } from "./optimiser.ts";
import { averageNetworks, type Head, meanLoss, unsmooth } from "./outputs.ts";
import { fadeFrom, rateAt } from "./presets.ts";
import type { Settings } from "./settings.ts";
import { type Architecture, tensorsOf } from "./weights.ts";

/** Everything about a model that is fixed before training starts. */
export interface Design {
  readonly inputs: Inputs;
  readonly architecture: Architecture;
  readonly head: Head;
}

interface Trained {
  /** Each network's tensors. */
  readonly networks: readonly Float32Array[][];
  readonly rounds: number;
  readonly curve: number[];
  readonly partPredictions?: Float64Array;
}

/** Gives a function that predicts the validation rows with the networks as they then are. */
function validationPredictor(
  network: Network,
  { inputs, architecture, head }: Design,
  valid: Dataset,
  optimisers: readonly Optimiser[],
): () => Float64Array {
  const encoded = encodeAll(inputs, valid.features);
  const rows = allRows(valid.features.rows);
  const networks = optimisers.map(({ result }) => result);
  return () =>
    inChunks(rows.length, architecture.sizes.at(-1)!, (start, count) => {
      network.gather(encoded, rows.subarray(start, start + count));
      return averageNetworks(network, networks, count, head);
    });
}

/**
 * Trains all of the networks an epoch at a time, and keeps the epoch at which their average had the lowest
 * validation loss. A refit follows the same schedule, and stops after `rounds` epochs. `productFor`
 * makes the matrix product of the training steps.
 */
export function trainNetworks(
  request: FitRequest<Settings>,
  design: Design,
  productFor: typeof createProduct,
): Trained {
  const { goal, train, valid, rounds, seed, params } = request;
  const { inputs, architecture, head } = design;
  const heap = new Heap();
  const rng = createRng(seed);
  const capacity = Math.max(params.batchSize, CHUNK_ROWS);
  const depth = roundUp(Math.max(capacity, ...architecture.sizes));
  const size = depth * Math.max(capacity, params.width);
  const network = new Network(heap, architecture, capacity, productFor(heap, size, depth));
  const backward = new Backward(heap, network, head.smoothing);
  const optimisers = Array.from(
    { length: params.networks },
    () => new Optimiser(heap, architecture, backward.gradient, params.weightAverage),
  );
  // The saved model predicts with floats, so the validation rows are not predicted with rounded products either.
  const validator =
    valid && productFor === createRoundedProduct
      ? new Network(heap, architecture, CHUNK_ROWS, createProduct(heap, size, depth))
      : network;
  const predictValid = valid && validationPredictor(validator, design, valid, optimisers);
  const byParts = PartStopping.of(request);

  const encoded = encodeAll(inputs, train.features);
  const [target, rowWeights] = [standardise(train.target, head.scale), weightsOf(train)];
  const [batchTargets, batchWeights] = [backward.targets.view(), backward.rowWeights.view()];
  const order = shuffledRows(target.length, rng);
  const steps = Math.ceil(order.length / params.batchSize);

  // The outputs start at the log of the class shares. That equals training with the logit-adjusted loss, and
  // keeping the prior in the predictions.
  const baseline = goal.kind === "regression" ? [0] : smoothedPrior(goal.classes, train).map(Math.log);
  const sample = order.subarray(0, capacity);
  network.gather(encoded, sample);
  for (const { weights } of optimisers)
    initialise(network, weights, sample.length, params.frequencyDeviation, baseline, rng);

  function runEpoch(optimiser: Optimiser, epoch: number): void {
    rng.shuffle(order);
    for (let step = 0; step < steps; step++) {
      // All batches have about the same size. A short last batch would give its few rows a whole step.
      const rows = order.subarray(
        Math.floor((step * order.length) / steps),
        Math.floor(((step + 1) * order.length) / steps),
      );
      const progress = (epoch + (step + 0.5) / steps) / params.epochs;
      const fade = fadeFrom(0.5, progress);
      network.gather(encoded, rows);
      for (let i = 0; i < rows.length; i++) {
        batchTargets[i] = target[rows[i]];
        batchWeights[i] = rowWeights[rows[i]];
      }
      network.forward(optimiser.weights, rows.length, backward.tape(params.dropout * fade, rng));
      backward.run(optimiser.weights, rows.length);
      optimiser.step(rateAt(params, progress), params.weightDecay * fade);
    }
  }

  const epochs = Math.max(1, Math.min(params.epochs, rounds ?? Infinity));
  const curve: number[] = [];
  let best: { loss: number; rounds: number; networks: Float32Array[][] } | undefined;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const optimiser of optimisers) runEpoch(optimiser, epoch);
    if (!valid && epoch + 1 < epochs) continue;
    const predictions = predictValid?.();
    const loss = valid && predictions ? meanLoss(predictions, goal, valid) : 0;
    if (predictions) curve.push(loss);
    if (predictions) byParts?.see(epoch, () => predictions);
    if (!(loss <= (best?.loss ?? Infinity))) continue;
    const networks = optimisers.map(({ result }) => tensorsOf(result).map((tensor) => tensor.view().slice()));
    best = { loss, rounds: epoch + 1, networks };
  }
  if (!best?.networks.flat().every((tensor) => tensor.every(Number.isFinite))) {
    throw new InputError(`realmlp diverged at a "learningRate" of ${params.learningRate}. Lower it.`);
  }
  const smoothed = byParts?.predictions();
  return {
    networks: best.networks,
    rounds: best.rounds,
    curve,
    partPredictions: smoothed && unsmooth(smoothed, head),
  };
}
