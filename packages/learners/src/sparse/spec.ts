import { BUILT_IN, type LearnerSpec } from "../learner.ts";
import { params, type SparseParams } from "./params.ts";

export const sparse: LearnerSpec<SparseParams> = {
  name: "sparse",
  version: 1,
  summary: "Logistic or ridge regression on the n-grams of text, and on the other columns",
  params,
  engines: () => [BUILT_IN],
  portfolio: {
    presets: [{ name: "sparse", needs: "text", quick: true, worth: 0.7, params: () => ({}) }],
  },
  portable: true,
  stopsOn: "parts",
  readsText: "also",
  cost: ({ rows, columns, outputs, characters = 0 }) => ({
    seconds:
      0.05 +
      1.5e-7 * characters +
      Math.ceil(outputs / 8) * (1.5e-7 * characters + rows * (columns + 10 * outputs) * 3e-7),
    bytes: 30 * characters + rows * (50 * columns + 70 * outputs),
  }),
  load: async () => (await import("./learner.ts")).learner,
};
