import { InputError, messageOf } from "@foldfarm/core";
import type * as Core from "@tensorflow/tfjs-core";
import type * as Layers from "@tensorflow/tfjs-layers";
import type { LayerSettings } from "./params.ts";

/** tfjs-node brings its own copy of the library, so the library is passed in and never imported. */
export type TensorFlow = Pick<
  typeof Core & typeof Layers,
  | "div"
  | "engine"
  | "input"
  | "layers"
  | "logSoftmax"
  | "model"
  | "mul"
  | "neg"
  | "square"
  | "sub"
  | "sum"
  | "tensor"
  | "tidy"
  | "train"
>;

type Layer = Layers.layers.Layer;

const product = (sizes: readonly number[]): number => sizes.reduce((total, size) => total * size, 1);

function createLayer(tf: TensorFlow, { type, ...options }: LayerSettings, inputShape: number[]): Layer {
  const create = tf.layers[type] as (options: object) => Layer;
  if ("layer" in options) return create({ ...options, layer: createLayer(tf, options.layer, inputShape) });
  if ("targetShape" in options) {
    // A size of -1 is resolved here, because TensorFlow.js would leave it unknown to the layers that follow.
    const inferred = Math.floor(product(inputShape) / Math.abs(product(options.targetShape)));
    return create({ targetShape: options.targetShape.map((size) => (size < 0 ? inferred : size)) });
  }
  return create(options);
}

/**
 * Builds the user's layers, then a linear layer of `outputs` units that gives logits or the standardised
 * target.
 */
export function buildNetwork(
  tf: TensorFlow,
  layers: readonly LayerSettings[],
  inputs: number,
  outputs: number,
): Layers.LayersModel {
  const start = tf.input({ shape: [inputs] });
  let end = start;
  const append = (layer: Layer): Layers.SymbolicTensor => (end = layer.apply(end) as Layers.SymbolicTensor);
  layers.forEach((settings, place) => {
    const shape = end.shape.slice(1) as number[];
    try {
      if (append(createLayer(tf, settings, shape)).shape.some((size) => size !== null && size < 1)) {
        throw new Error("Its output would be empty.");
      }
    } catch (error) {
      throw new InputError(
        `"layers[${place}]" (${settings.type}) cannot take an input of ${shape.join(" × ")}. ${messageOf(error)}`,
      );
    }
  });
  if (end.shape.length > 2) append(tf.layers.flatten());
  append(tf.layers.dense({ units: outputs }));
  return tf.model({ inputs: start, outputs: end });
}

/** Frees every tensor and variable that `work` leaves behind, even if it fails half-way through a network. */
export function inScope<Result>(tf: TensorFlow, work: () => Result): Result {
  const { registeredVariables } = tf.engine();
  const before = new Set(Object.keys(registeredVariables));
  tf.engine().startScope();
  try {
    return work();
  } finally {
    tf.engine().endScope();
    for (const [name, variable] of Object.entries(registeredVariables)) {
      if (!before.has(name)) variable.dispose();
    }
  }
}
