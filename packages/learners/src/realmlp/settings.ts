import { z } from "zod";

const share = z.number().min(0).lt(1);

/** The settings that a preset fills in, each of which the user may override. */
export const settings = z.strictObject({
  epochs: z.int().min(1).describe("Length of the schedule; the best epoch is kept"),
  networks: z.int().min(1).max(64).describe("Networks whose predictions are averaged"),
  layers: z.int().min(1).max(16).describe("Hidden layers"),
  width: z.int().min(8).max(4096).multipleOf(8).describe("Units in each hidden layer"),
  activation: z
    .enum(["selu", "mish", "gelu"])
    .describe("The activation. Each unit learns how far to mix it with the identity"),
  batchSize: z.int().min(1).max(8192).describe("Rows in a step"),
  learningRate: z.number().positive().max(10).describe("Adam's peak learning rate"),
  schedule: z
    .enum(["cycles", "flatCosine"])
    .describe(
      "The learning rate's schedule: four cycles of growing length, or flat for a fifth and then a cosine decay",
    ),
  dropout: share.describe("Share of units dropped, fading over the second half"),
  weightDecay: share.describe("Decoupled weight decay, fading over the second half"),
  labelSmoothing: share.describe("Share of each label spread over all classes"),
  frequencyDeviation: z
    .number()
    .positive()
    .describe("Standard deviation of the initial frequencies of each numeric column's periodic embedding"),
  periodicOutputs: z.int().min(1).max(16).describe("Outputs of each numeric column's periodic embedding"),
  weightAverage: share.describe(
    "Predict with a moving average of the weights, with this decay. 0 turns it off",
  ),
});

export type Settings = z.output<typeof settings>;
