import type { Shape } from "../learner.ts";
import type { PortfolioTraits, PresetParams } from "../portfolio.ts";

const LARGE_TABLE_ROWS = 100_000;
/** A round builds one histogram for each column of each tree. Up to this many, fine bins cost little. */
const MOST_FINE_HISTOGRAMS = 1000;
/** With this many rows, even fine bins are well filled. */
const ROWS_FOR_FINE_BINS = 50_000;
const COARSE_BINS = 63;
/** Each class's tree mostly splits that class's rows, so its leaves are limited to one for this many of them. */
const CLASS_ROWS_A_LEAF = 8;
const FEWEST_LEAVES = 8;

/** With many columns or classes and few rows, a booster would spend its time on nearly empty bins and leaves. */
function coarsen(params: PresetParams, { rows, columns, outputs }: Shape): PresetParams {
  const trees = outputs > 2 ? outputs : 1;
  if (columns * trees <= MOST_FINE_HISTOGRAMS || rows >= ROWS_FOR_FINE_BINS) return params;
  const most = Math.max(Math.round(rows / trees / CLASS_ROWS_A_LEAF), FEWEST_LEAVES);
  return { ...params, bins: COARSE_BINS, leaves: Math.min(params.leaves as number, most) };
}

/** The rate is doubled on a large table, where a low one gains less and costs more. */
const booster = (learningRate: number, rest: PresetParams) => (rows: number) => ({
  learningRate: rows > LARGE_TABLE_ROWS ? 2 * learningRate : learningRate,
  patience: Math.round(1.6 / learningRate),
  ...rest,
});

export const portfolio: PortfolioTraits = {
  presets: [
    {
      name: "gbdt",
      order: 10,
      quick: true,

      params: booster(0.04, { randomSplits: 1, columnSample: 1, leaves: 48, minLeafRows: 2, l2: 0.3 }),
    },
    {
      name: "gbdt-exact",
      order: 30,
      quick: true,

      params: booster(0.04, {
        randomSplits: 0,
        columnSample: 0.3,
        rowSample: 1,
        leaves: 12,
        categorySmoothing: 30,
      }),
    },
    {
      name: "gbdt-deep",
      order: 40,

      view: "second",
      params: booster(0.03, { randomSplits: 1, columnSample: 0.5, leaves: 160, minLeafRows: 2, l2: 0.5 }),
    },
    {
      name: "gbdt-shallow",
      order: 50,

      view: "second",
      params: booster(0.06, {
        depth: 4,
        leaves: 16,
        rowSample: 1,
        columnSample: 0.8,
        l2: 5,
        randomSplits: 0.8,
      }),
    },
    {
      name: "gbdt-slow",
      order: 60,

      after: "gbdt",
      params: booster(0.015, { randomSplits: 0.7, columnSample: 0.4, leaves: 64, minLeafRows: 3 }),
    },
    {
      name: "gbdt-additive",
      params: booster(0.08, {
        leaves: 3,
        columnSample: 0.25,
        randomSplits: 1,
        minLeafRows: 10,
        l2: 5,
        bins: 63,
      }),
      view: "plain",
    },
    {
      name: "gbdt-tame",
      params: booster(0.025, {
        leaves: 8,
        columnSample: 0.35,
        randomSplits: 0.7,
        minLeafRows: 20,
        l2: 15,
        categorySmoothing: 50,
      }),
    },
    {
      name: "gbdt-greedy",
      view: "plain",
      params: booster(0.04, {
        leaves: 24,
        depth: 6,
        columnSample: 0.7,
        rowSample: 0.8,
        randomSplits: 0,
        minLeafRows: 1,
        l2: 2,
      }),
    },
  ],
  seedGain: 1,
  scout: {
    name: "gbdt-quick",
    params: (rows) => ({
      learningRate: rows > LARGE_TABLE_ROWS ? 0.3 : 0.18,
      patience: 12,
      leaves: 31,
      bins: 127,
      columnSample: 0.5,
    }),
  },
  // Other members' predictions are easy to overfit, so these trees are small and strongly regularised.
  stacker: {
    name: "stack",
    worth: 2,
    params: booster(0.05, { randomSplits: 1, leaves: 12, minLeafRows: 20, columnSample: 0.5, l2: 5 }),
  },
  coarsen,
};
