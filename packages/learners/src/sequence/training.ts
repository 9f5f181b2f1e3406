import { createRng, gather, pack, type RowIndices, unpack } from "@foldfarm/core";
import type { Tensor } from "@tensorflow/tfjs-core";
import { inChunks } from "../dense/chunks.ts";
import { fitTargetScale, type TargetScale, weightsOf } from "../dense/target.ts";
import { trainUntilBest } from "../engines/stopping.ts";
import type { Dataset, Fit, FitRequest, Learner } from "../learner.ts";
import { PartStopping } from "../part-stopping.ts";
import { encode, type Encoded, fitSequenceInputs } from "./inputs.ts";
import { createNetwork, type Design, type NextWeights, type TensorFlow } from "./network.ts";
import { adam, perturbed, type Weights } from "./optimiser.ts";
import { mediansAndSigmas, pinballGradient } from "./quantiles.ts";
import type { SequenceParams } from "./params.ts";

interface Saved {
  readonly design: Design;
  readonly scales: readonly TargetScale[];
  readonly weights: Weights;
}

const rowRange = (start: number, count: number): RowIndices =>
  new Uint32Array(count).map((_, at) => start + at);
const rowWeights = (data: Dataset) =>
  weightsOf({ ...data, target: data.target.subarray(0, data.features.rows) });

/**
 * Runs `work`, and returns its tensors' values. They are read outside `tf.tidy`, which would otherwise search
 * each returned array for tensors, one element at a time.
 */
function compute(tf: TensorFlow, work: () => Tensor[]): Float32Array[] {
  const tensors = tf.tidy(work);
  const values = tensors.map((tensor) => tensor.dataSync<"float32">());
  tf.dispose(tensors);
  return values;
}

function batchOf({ inputs }: Design, { sequences, scalars }: Encoded, rows: RowIndices): Encoded {
  return {
    sequences: gather(sequences, rows, inputs.steps * (inputs.sequences.length + 1)),
    scalars: gather(scalars, rows, inputs.scalars.width),
  };
}

/**
 * Each target's scale. With `epochs: 0`, it makes the network predict 0, with the target's RMS as its sigma.
 */
function fitScales({ goal, train, params }: FitRequest<SequenceParams>, outputs: number): TargetScale[] {
  return Array.from({ length: outputs }, (_, output) => {
    const target = new Float64Array(train.features.rows).map(
      (_, row) => train.target[row * outputs + output],
    );
    const scale = fitTargetScale(goal, { ...train, target });
    return params.epochs > 0 ? scale : { mean: 0, deviation: Math.hypot(scale.mean, scale.deviation) };
  });
}

/** Each row's values and then their sigmas, in the targets' units. */
function predict(
  tf: TensorFlow,
  { design, scales, weights }: Saved,
  encoded: Encoded,
  rows: number,
): Float64Array {
  const network = createNetwork(tf, design);
  const { outputs } = design;
  const scores = inChunks(rows, 2 * outputs, (start, count) => {
    let array = 0;
    const next: NextWeights = (shape) => tf.tensor(weights[array++], shape);
    const [heads] = compute(tf, () => [network(next, batchOf(design, encoded, rowRange(start, count)))]);
    return mediansAndSigmas(heads, outputs);
  });
  return scores.map((score, at) => {
    const { mean, deviation } = scales[at % outputs];
    return score * deviation + (at % (2 * outputs) < outputs ? mean : 0);
  });
}

/** `both` holds each row's values and then their sigmas. */
function meanSquaredError(both: Float64Array, valid: Dataset, outputs: number): number {
  const weights = rowWeights(valid);
  return valid.target.reduce((sum, truth, at) => {
    const row = Math.floor(at / outputs);
    return sum + (weights[row] * (truth - both[at + row * outputs]) ** 2) / valid.target.length;
  }, 0);
}

function fit(tf: TensorFlow, request: FitRequest<SequenceParams>): Fit {
  const { train, valid, params, seed } = request;
  const { architecture, width, epochs, batchSize, perturbation, noise } = params;
  const { rows } = train.features;
  const rng = createRng(seed);
  const outputs = train.target.length / rows;
  const design = { architecture, width, outputs, inputs: fitSequenceInputs(train.features, params.steps) };
  const [network, encoded, scales] = [
    createNetwork(tf, design),
    encode(design.inputs, train.features),
    fitScales(request, outputs),
  ];
  const truth = train.target.map(
    (value, at) => (value - scales[at % outputs].mean) / scales[at % outputs].deviation,
  );
  const shares = rowWeights(train);

  const [weights, shapes]: [Float32Array[], number[][]] = [[], []];
  const draw: NextWeights = (shape, deviation) => {
    shapes.push(shape);
    weights.push(
      new Float32Array(shape.reduce((size, side) => size * side)).map(() => deviation * rng.normal()),
    );
    return tf.zeros(shape);
  };
  tf.tidy(() => void network(draw, batchOf(design, encoded, rowRange(0, 1))));
  const model: Saved = { design, scales, weights };
  let best = pack(model);
  if (epochs === 0) return { model: best };

  function gradientOver(taken: RowIndices): Weights {
    const { sequences, scalars } = batchOf(design, encoded, taken);
    const noisy = (values: Float32Array) => values.map((value) => value + noise * rng.normal());
    const [batch, reversed] = [
      { sequences: noisy(sequences), scalars: noisy(scalars) },
      rng.uniform() < params.reversal,
    ];
    // The loss's gradient is computed in one plain loop. In TensorFlow.js it would take dozens of operations.
    const gradientsOf = tf.grads((...arrays: Tensor[]) => {
      const heads = network(() => arrays.shift()!, batch, reversed);
      const slope = pinballGradient(
        heads.dataSync<"float32">(),
        gather(truth, taken, outputs),
        gather(shares, taken),
      );
      return tf.sum(tf.mul(heads, tf.tensor(slope, heads.shape)));
    });
    const at = (point: Weights): Weights =>
      compute(tf, () => gradientsOf(point.map((values, array) => tf.tensor(values, shapes[array]))));
    return perturbation > 0 ? at(perturbed(weights, at(weights), perturbation)) : at(weights);
  }

  const update = adam(weights, params.weightDecay);
  const encodedValid = valid && encode(design.inputs, valid.features);
  let validPredictions: Float64Array;
  const order = rowRange(0, rows);
  const size = Math.ceil(rows / Math.ceil(rows / batchSize));
  const progress = trainUntilBest({
    rounds: request.rounds ?? epochs,
    // Every epoch is trained, because the learning rate keeps falling and the best epoch is usually a late
    // one.
    patience: Infinity,
    step(epoch) {
      rng.shuffle(order);
      for (let start = 0; start < rows; start += size) {
        const done = (epoch + start / rows) / epochs;
        update(
          gradientOver(order.subarray(start, start + size)),
          (params.learningRate * (1 + Math.cos(Math.PI * done))) / 2,
        );
      }
      if (!valid || !encodedValid) return undefined;
      validPredictions = predict(tf, model, encodedValid, valid.features.rows);
      return meanSquaredError(validPredictions, valid, outputs);
    },
    byParts: PartStopping.of(request),
    predict: () => validPredictions,
    keep: () => (best = pack(model)),
  });
  return { model: best, ...progress };
}

export function sequenceLearner(tf: TensorFlow): Learner<SequenceParams> {
  return {
    fit: (request) => fit(tf, request),
    load(bytes) {
      const saved = unpack<Saved>(bytes);
      return { predict: (table) => predict(tf, saved, encode(saved.design.inputs, table), table.rows) };
    },
  };
}
