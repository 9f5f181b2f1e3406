import { z } from "zod";

const share = z.number().min(0).max(0.9);

export const params = z.strictObject({
  epochs: z.int().min(1).max(1000).default(16).describe("Most passes over the training rows"),
  patience: z
    .int()
    .min(1)
    .default(4)
    .describe("Stop after this many epochs without a better validation loss"),
  learningRate: z.number().positive().max(1).default(0.1).describe("AdaGrad's step size"),
  wordDropout: share.default(0.4).describe("The share of words that are hidden in training"),
  dropout: share.default(0.1).describe("The share of the filters' responses that are hidden in training"),
});

export type TextCnnParams = z.output<typeof params>;
