import { z } from "zod";

const size = z.int().min(1).max(8192);
const rate = z.number().min(0).lt(1);
const activation = z.enum([
  "linear",
  "relu",
  "relu6",
  "elu",
  "selu",
  "gelu",
  "swish",
  "mish",
  "sigmoid",
  "softplus",
  "tanh",
]);
const padding = z.enum(["valid", "same"]).optional();
const weighted = {
  activation: activation.optional(),
  useBias: z.boolean().optional(),
  kernelInitializer: z
    .enum(["glorotNormal", "glorotUniform", "heNormal", "heUniform", "leCunNormal", "leCunUniform", "zeros"])
    .optional(),
};
const recurrent = z.strictObject({
  type: z.enum(["simpleRNN", "gru", "lstm"]),
  units: size,
  returnSequences: z.boolean().optional(),
  dropout: rate.optional(),
  ...weighted,
});

/**
 * One layer. `type` names a function of `tf.layers`, and the other keys are its options. They are all plain
 * data, so a layer cannot load code or files.
 */
const layer = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("dense"), units: size, ...weighted }),
  z.strictObject({ type: z.literal("activation"), activation }),
  z.strictObject({ type: z.literal("leakyReLU"), alpha: z.number().min(0).optional() }),
  z.strictObject({ type: z.literal("dropout"), rate }),
  z.strictObject({ type: z.literal("gaussianNoise"), stddev: z.number().positive() }),
  z.strictObject({ type: z.literal("batchNormalization"), momentum: rate.optional() }),
  z.strictObject({
    type: z.literal("reshape"),
    targetShape: z
      .array(size.or(z.literal(-1)))
      .min(1)
      .max(2),
  }),
  z.strictObject({ type: z.literal("conv1d"), filters: size, kernelSize: size, padding, ...weighted }),
  z.strictObject({ type: z.enum(["maxPooling1d", "averagePooling1d"]), poolSize: size, padding }),
  z.strictObject({
    type: z.enum(["layerNormalization", "flatten", "globalAveragePooling1d", "globalMaxPooling1d"]),
  }),
  recurrent,
  z.strictObject({
    type: z.literal("bidirectional"),
    layer: recurrent,
    mergeMode: z.enum(["concat", "sum", "ave", "mul"]).default("concat"),
  }),
]);
export type LayerSettings = z.output<typeof layer>;

export const params = z.strictObject({
  layers: z
    .array(layer)
    .max(100)
    .default([
      { type: "dense", units: 128, activation: "relu" },
      { type: "dense", units: 128, activation: "relu" },
    ])
    .describe("The hidden layers, in order. The output layer is added to suit the task"),
  epochs: z.int().min(1).default(100).describe("Most passes over the training rows"),
  patience: z.int().min(1).default(8).describe("Epochs without a better loss before stopping"),
  batchSize: z.int().min(1).default(256).describe("Rows in each step"),
  learningRate: z.number().positive().default(0.003).describe("Adam's learning rate"),
  backend: z
    .enum(["auto", "node", "wasm"])
    .default("auto")
    .describe("Where to train. `auto` takes tfjs-node if the workers have it"),
});
export type TfjsParams = z.output<typeof params>;
