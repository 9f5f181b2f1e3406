import { BUILT_IN, type LearnerSpec } from "../learner.ts";
import { params, type LinearParams } from "./params.ts";

export const linear: LearnerSpec<LinearParams> = {
  name: "linear",
  version: 1,
  summary: "Regularised logistic regression, or ridge regression",
  params,
  engines: () => [BUILT_IN],
  space: {
    l2: { from: 0.001, to: 1000, log: true },
  },
  portfolio: {
    presets: [{ name: "linear", order: 90, quick: true, params: () => ({ l2: 10 }) }],
  },
  portable: true,
  cost: ({ rows, columns, outputs }) => ({
    seconds: 0.05 + rows * (columns + 30) * (outputs + 1) * 1.2e-8,
    bytes: rows * (8 * columns + 32),
  }),
  load: async () => (await import("./learner.ts")).learner,
};
