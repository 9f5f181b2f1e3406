import { power, quantileOf } from "@foldfarm/core";
import { BUILT_IN, type LearnerSpec, type Shape } from "../learner.ts";
import { params, type GbdtParams } from "./params.ts";
import { portfolio } from "./portfolio.ts";

/**
 * These constants were fitted on tables of 1,000 to 500,000 rows. The real number of rounds before stopping
 * can differ from the forecast by a factor of three either way.
 */
function cost({ rows, columns, outputs }: Shape, settings: GbdtParams): { seconds: number; bytes: number } {
  const scores = outputs > 2 ? outputs : 1;
  const drawn = Math.ceil(columns * settings.columnSample);
  const leaves = Math.min(settings.leaves, power(2, settings.depth), 1 + rows / settings.minLeafRows / 4);
  const usefulRounds = (0.7 * Math.sqrt(rows / leaves)) / settings.learningRate;
  const rounds = Math.min(settings.rounds, usefulRounds + settings.patience);
  const bins = leaves * drawn * settings.bins;
  const perRow = 6 + 0.1 * leaves + (6 + 0.7 * drawn) * settings.rowSample;
  const treeNanoseconds = (rows * perRow + 3 * bins) * (settings.quantile === undefined ? 1 : 3);
  return {
    seconds: 0.02 + (20 * rows * columns + rounds * scores * treeNanoseconds) / 1e9,
    bytes: rows * (3 * columns + 10 * scores + 70) + 8 * bins + 80 * rounds * scores * leaves,
  };
}

export const gbdt: LearnerSpec<GbdtParams> = {
  name: "gbdt",
  version: 2,
  summary: "Gradient-boosted trees on histograms",
  params,
  engines: () => [BUILT_IN],
  defaultsFor: (loss) => (quantileOf(loss) === undefined ? {} : { quantile: quantileOf(loss) }),
  space: {
    learningRate: { from: 0.02, to: 0.12, log: true },
    leaves: { from: 6, to: 200, log: true, integer: true },
    minLeafRows: { from: 1, to: 60, log: true, integer: true },
    l2: { from: 0.05, to: 30, log: true },
    rowSample: { from: 0.3, to: 1 },
    columnSample: { from: 0.2, to: 1 },
    randomSplits: { choose: [0, 0.5, 0.8, 1] },
    categorySmoothing: { from: 1, to: 100, log: true },
  },
  stopsOn: "parts",
  portfolio,
  portable: true,
  cost,
  load: async () => (await import("./learner.ts")).learner,
};
