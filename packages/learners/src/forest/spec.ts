import { BUILT_IN, type LearnerSpec } from "../learner.ts";
import { params, type ForestParams, resolveForest } from "./params.ts";

export const forest: LearnerSpec<ForestParams> = {
  name: "forest",
  version: 2,
  summary: "A random forest, or extra trees",
  params,
  engines: () => [BUILT_IN],
  space: {
    randomThresholds: { choose: [false, true] },
    columnSample: { from: 0.1, to: 1 },
    minLeafRows: { from: 1, to: 30, log: true, integer: true },
  },
  portfolio: {
    presets: [
      {
        name: "extra-trees",
        order: 70,

        mostRows: 200_000,
        params: () => ({ trees: 100, randomThresholds: true, columnSample: 0.4 }),
      },
      {
        name: "forest",
        order: 80,

        after: "extra-trees",
        mostRows: 100_000,
        params: () => ({ trees: 100, minLeafRows: 3 }),
      },
    ],
    seedGain: 0.7,
    refitsFrom: 0,
  },
  portable: true,
  cost(shape, settings) {
    const { rows, columns, outputs } = shape;
    const { columnsTried, leastRows } = resolveForest(shape, settings);
    const visits = settings.trees * rows * Math.log2(rows + 2) * (columnsTried + 2);
    return {
      seconds: 0.02 + visits * (1 + outputs / 50) * (settings.randomThresholds ? 9e-9 : 6e-9),
      bytes: rows * (columns + 130) + (60 * settings.trees * rows) / leastRows,
    };
  },
  load: async () => (await import("./learner.ts")).learner,
};
