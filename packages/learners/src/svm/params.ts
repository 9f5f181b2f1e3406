import { z } from "zod";

export const params = z.strictObject({
  kernel: z
    .enum(["rbf", "linear"])
    .default("rbf")
    .describe("Gaussian, by Nyström's approximation, or linear"),
  c: z.number().positive().default(1).describe("The cost of errors. Lower values regularise more"),
  epsilon: z
    .number()
    .min(0)
    .default(0.1)
    .describe("Regression: errors up to this many standard deviations of the target cost nothing"),
  gamma: z
    .union([z.literal("scale"), z.number().positive()])
    .default("scale")
    .describe("RBF: the kernel is exp(−gamma × distance²). `scale` means 1 / the columns' total variance"),
  landmarks: z
    .int()
    .min(1)
    .max(4000)
    .default(500)
    .describe("RBF: how many training rows the kernel is approximated from"),
  maxRows: z
    .int()
    .min(100)
    .default(200_000)
    .describe("RBF: a larger training set is sampled down to this many rows"),
});

export type SvmParams = z.output<typeof params>;
