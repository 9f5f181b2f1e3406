import { z } from "zod";

const share = z.number().min(0).lt(1);

/** What a recipe settles, and the user may override. */
export const settings = z.strictObject({
  epochs: z.int().min(1).describe("Length of the schedule; the best epoch is kept"),
  networks: z.int().min(1).max(64).describe("Networks whose predictions are averaged"),
  layers: z.int().min(1).max(16).describe("Hidden layers"),
  width: z.int().min(8).max(4096).multipleOf(8).describe("Units in each hidden layer"),
  activation: z.enum(["selu", "mish", "gelu"]).describe("What each unit learns to mix with the identity"),
  batchSize: z.int().min(1).max(8192).describe("Rows in a step"),
  learningRate: z.number().positive().max(10).describe("Adam's highest rate"),
  schedule: z
    .enum(["cycles", "flatCosine"])
    .describe("Four lengthening cycles, or flat for a fifth and then a cosine"),
  dropout: share.describe("Share of units dropped, fading over the second half"),
  weightDecay: share.describe("Decoupled weight decay, fading over the second half"),
  labelSmoothing: share.describe("Share of each label spread over all classes"),
  frequencyDeviation: z
    .number()
    .positive()
    .describe("Spread of the first frequencies of a number's embedding"),
  periodicOutputs: z.int().min(1).max(16).describe("Learnt values for each number, beside the number itself"),
  weightAverage: share.describe("Decay of the moving average of weights that predicts; 0 for none"),
});

export type Settings = z.output<typeof settings>;
