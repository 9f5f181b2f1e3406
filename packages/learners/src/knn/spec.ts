import { BUILT_IN, type LearnerSpec } from "../learner.ts";
import { params, type KnnParams } from "./params.ts";

export const knn: LearnerSpec<KnnParams> = {
  name: "knn",
  version: 1,
  summary: "k-nearest neighbours on standard scores",
  params,
  engines: () => [BUILT_IN],
  space: {
    neighbours: { from: 2, to: 200, log: true, integer: true },
    weighting: { choose: ["distance", "uniform"] },
  },
  portfolio: {
    presets: [{ name: "knn", order: 100, mostRows: 100_000, params: () => ({ neighbours: 10 }) }],
    refitsFrom: 0,
  },
  portable: true,
  cost: ({ rows, columns }, { candidates }) => ({
    seconds: 0.05 + rows * (Math.sqrt(rows) + Math.min(rows, candidates) / 4) * (columns + 8) * 2.6e-10,
    bytes: rows * (20 * columns + 64),
  }),
  load: async () => (await import("./learner.ts")).learner,
};
