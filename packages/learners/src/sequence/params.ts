import { z } from "zod";

export const params = z.strictObject({
  architecture: z
    .enum(["mlp", "gru_cnn_mlp", "lstm_cnn_mlp", "lstm_cnn_lstm"])
    .default("gru_cnn_mlp")
    .describe("The layers along the sequence, in order. The recurrent ones run both ways"),
  width: z.int().min(1).max(512).default(16).describe("Units in each layer along the sequence"),
  steps: z
    .int()
    .min(1)
    .max(1000)
    .default(8)
    .describe("A longer sequence is averaged down to this many steps"),
  epochs: z
    .int()
    .min(0)
    .default(60)
    .describe(
      "Passes over the training rows. With 0 it predicts 0, which leaves a `residual`'s base as it is",
    ),
  batchSize: z.int().min(1).default(32).describe("Rows in each step"),
  learningRate: z
    .number()
    .positive()
    .default(0.01)
    .describe("Adam's initial learning rate, which decays to 0"),
  weightDecay: z
    .number()
    .min(0)
    .default(0.5)
    .describe("Each step shrinks the weights by this share times the learning rate"),
  perturbation: z
    .number()
    .min(0)
    .max(1)
    .default(0.01)
    .describe("Adversarial weight perturbation, as a share of each layer's size. 0 halves the training time"),
  reversal: z.number().min(0).max(1).default(0.5).describe("The share of batches that run in reverse"),
  noise: z
    .number()
    .min(0)
    .default(0.05)
    .describe("Noise added to the inputs in training, in standard deviations"),
  backend: z
    .enum(["wasm", "node"])
    .default("wasm")
    .describe("Where to train: on WebAssembly, or on tfjs-node"),
});
export type SequenceParams = z.output<typeof params>;
