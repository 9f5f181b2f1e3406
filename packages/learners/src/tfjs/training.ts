import { createRng, gather, pack, type RowIndices, softmaxRows, type Table, unpack } from "@foldfarm/core";
import type { Scalar, Tensor, Variable } from "@tensorflow/tfjs-core";
import { CHUNK_ROWS, inChunks } from "../dense/chunks.ts";
import { fitTargetScale, standardise, type TargetScale, weightsOf } from "../dense/target.ts";
import { trainUntilBest } from "../engines/stopping.ts";
import { predictionWidth } from "../goal.ts";
import type { Dataset, Fit, FitRequest, Goal, Learner, Model } from "../learner.ts";
import { encodeInputs, fitInputs, type Inputs } from "./inputs.ts";
import { buildNetwork, inScope, type TensorFlow } from "./network.ts";
import type { LayerSettings, TfjsParams } from "./params.ts";

interface Saved {
  readonly goal: Goal;
  readonly layers: readonly LayerSettings[];
  readonly inputs: Inputs;
  readonly scale: TargetScale;
  /** In the order of the network's `getWeights`. */
  readonly weights: readonly Float32Array[];
}

const rowRange = (start: number, count: number): RowIndices =>
  new Uint32Array(count).map((_, i) => start + i);

function inputTensor(tf: TensorFlow, inputs: Inputs, table: Table, rows: RowIndices): Tensor {
  return tf.tensor(encodeInputs(inputs, table, rows), [rows.length, inputs.width]);
}

/** Used in place of `tf.oneHot`, which on WebAssembly writes integers into a tensor of floats. */
function oneHot(labels: Float64Array, classes: number): Float32Array {
  const matrix = new Float32Array(labels.length * classes);
  labels.forEach((label, row) => (matrix[row * classes + label] = 1));
  return matrix;
}

function fit(tf: TensorFlow, request: FitRequest<TfjsParams>): Fit {
  const { goal, train, valid, params, seed } = request;
  const rng = createRng(seed);
  // Initialisers, dropout and noise all use Math.random. It is safe to replace, because this sidecar runs
  // nothing else.
  Math.random = () => rng.uniform();
  const { layers, batchSize } = params;
  const inputs = fitInputs(train.features, layers[0]?.type !== "reshape");
  const scale = fitTargetScale(goal, train);
  const width = predictionWidth(goal);
  const network = buildNetwork(tf, layers, inputs.width, width);

  /** Returns a function that gives the weighted sum of the losses of the given rows. */
  function lossOver(data: Dataset, training: boolean): (rows: RowIndices) => Scalar {
    const target =
      goal.kind === "regression"
        ? new Float32Array(standardise(data.target, scale))
        : oneHot(data.target, width);
    const weights = new Float32Array(weightsOf(data));
    return (rows) => {
      const outputs = network.apply(inputTensor(tf, inputs, data.features, rows), { training }) as Tensor;
      const truth = tf.tensor(gather(target, rows, width), [rows.length, width]);
      const losses =
        goal.kind === "regression"
          ? tf.square(tf.sub(outputs, truth))
          : tf.neg(tf.mul(tf.logSoftmax(outputs), truth));
      return tf.sum(tf.mul(losses, tf.tensor(gather(weights, rows), [rows.length, 1])));
    };
  }
  const trainLoss = lossOver(train, true);
  const validLoss = valid && lossOver(valid, false);
  const optimiser = tf.train.adam(params.learningRate);
  const variables = network.trainableWeights.map((weight) => weight.read() as Variable);
  const order = rowRange(0, train.features.rows);
  let weights: Float32Array[] = [];

  const progress = trainUntilBest({
    rounds: request.rounds ?? params.epochs,
    patience: params.patience,
    step() {
      rng.shuffle(order);
      // All batches have about the same size. A last batch of a few rows would give a noisy step, and upset
      // batch normalisation.
      const size = Math.ceil(order.length / Math.ceil(order.length / batchSize));
      for (let start = 0; start < order.length; start += size) {
        const rows = order.subarray(start, start + size);
        tf.tidy(() => void optimiser.minimize(() => tf.div(trainLoss(rows), size), false, variables));
      }
      if (!variables.every((variable) => variable.dataSync().every(Number.isFinite))) return NaN;
      if (!valid || !validLoss) return undefined;
      let sum = 0;
      for (let start = 0; start < valid.features.rows; start += CHUNK_ROWS) {
        const rows = rowRange(start, Math.min(CHUNK_ROWS, valid.features.rows - start));
        sum += tf.tidy(() => validLoss(rows).dataSync()[0]);
      }
      return (sum / valid.features.rows) * scale.deviation ** 2;
    },
    keep: () => (weights = network.getWeights().map((tensor) => new Float32Array(tensor.dataSync()))),
  });
  return { model: pack({ goal, layers, inputs, scale, weights } satisfies Saved), ...progress };
}

function load(tf: TensorFlow, bytes: Uint8Array): Model {
  const { goal, layers, inputs, scale, weights } = unpack<Saved>(bytes);
  const width = predictionWidth(goal);
  const network = buildNetwork(tf, layers, inputs.width, width);
  tf.tidy(() =>
    network.setWeights(network.getWeights().map(({ shape }, place) => tf.tensor(weights[place], shape))),
  );
  return {
    predict(table) {
      const outputs = inChunks(table.rows, width, (start, count) =>
        tf.tidy(() =>
          (network.apply(inputTensor(tf, inputs, table, rowRange(start, count))) as Tensor).dataSync(),
        ),
      );
      return goal.kind === "regression"
        ? outputs.map((value) => scale.mean + scale.deviation * value)
        : softmaxRows(outputs, width);
    },
    dispose: () => void network.dispose(),
  };
}

export function networkLearner(tf: TensorFlow): Learner<TfjsParams> {
  return { fit: (request) => inScope(tf, () => fit(tf, request)), load: (model) => load(tf, model) };
}
