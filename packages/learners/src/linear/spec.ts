import { z } from "zod";
import { BUILT_IN, type LearnerSpec } from "../learner.ts";

const params = z.strictObject({
  l2: z
    .number()
    .positive()
    .default(1)
    .describe("Penalty on the coefficients of standardised columns: ridge's alpha, or 1/C"),
});

export type LinearParams = z.output<typeof params>;

export const linear: LearnerSpec<LinearParams> = {
  name: "linear",
  version: 1,
  summary: "Regularised logistic regression, or ridge regression",
  params,
  engines: () => [BUILT_IN],
  space: {
    l2: { from: 0.001, to: 1000, log: true },
  },
  portable: true,
  cost: ({ rows, columns, outputs }) => ({
    seconds: 0.05 + rows * (columns + 30) * (outputs + 1) * 1.2e-8,
    bytes: rows * (8 * columns + 32),
  }),
  load: async () => (await import("./learner.ts")).learner,
};
