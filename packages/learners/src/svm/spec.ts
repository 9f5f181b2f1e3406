import { z } from "zod";
import { BUILT_IN, type LearnerSpec } from "../learner.ts";

const params = z.strictObject({
  kernel: z
    .enum(["rbf", "linear"])
    .default("rbf")
    .describe("Gaussian, by Nyström's approximation, or linear"),
  c: z.number().positive().default(1).describe("The cost of errors against the size of the coefficients"),
  epsilon: z
    .number()
    .min(0)
    .default(0.1)
    .describe("Regression: errors up to this many deviations of the target cost nothing"),
  gamma: z
    .union([z.literal("scale"), z.number().positive()])
    .default("scale")
    .describe("RBF: the kernel is exp(−gamma × distance²). scale is 1 over the columns' total variance"),
  landmarks: z.int().min(1).max(4000).default(500).describe("RBF: training rows that span the approximation"),
  maxRows: z
    .int()
    .min(100)
    .default(200_000)
    .describe("RBF: a larger training set is sampled down to this many rows"),
});

export type SvmParams = z.output<typeof params>;

export const svm: LearnerSpec<SvmParams> = {
  name: "svm",
  version: 1,
  summary: "Support vector machine, linear or RBF, with calibrated probabilities",
  params,
  engines: () => [BUILT_IN],
  space: {
    kernel: { choose: ["rbf", "linear"] },
    c: { from: 0.03, to: 300, log: true },
    gamma: { from: 0.001, to: 1, log: true, when: { kernel: "rbf" } },
  },
  portable: true,
  cost({ rows, columns, outputs }, { kernel, landmarks, maxRows }) {
    const [used, width] = kernel === "rbf" ? [Math.min(rows, maxRows), landmarks] : [rows, columns + 30];
    return {
      seconds:
        (kernel === "rbf" ? 5e-9 * Math.min(rows, landmarks) ** 3 : 0) +
        0.1 +
        used * width * (outputs * 2e-8 + width * 1e-10),
      bytes: rows * (12 * columns + 48) + 4 * used * width + 24 * width * width,
    };
  },
  load: async () => (await import("./learner.ts")).learner,
};
