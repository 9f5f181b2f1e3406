import type { Settings } from "@foldfarm/formats";

/** A learner's settings in the portfolio. */
export interface Recipe {
  readonly name: string;
  readonly learner: string;
  /** Given the rows that a fold trains on. */
  readonly params: (rows: number) => Settings;
  /** The percentage of a blend's loss that it typically removes, if its family suits the table. */
  readonly worth: number;
  /** By default the view that scouted best. A second one makes members err differently. */
  readonly view?: "second";
  /** It waits for this recipe, whose result shows whether its family suits the table. */
  readonly after?: string;
  readonly mostRows?: number;
}

/** Quick enough to go first, and to try each view with. */
export const SCOUT: Recipe = {
  name: "gbdt-quick",
  learner: "gbdt",
  params: (rows) => ({
    learningRate: rows > 100_000 ? 0.3 : 0.18,
    patience: 12,
    leaves: 31,
    bins: 127,
    columnSample: 0.5,
  }),
  worth: 5,
};

/** A narrow network at a high rate learns most of what the full recipe does, in a fiftieth of the time. */
const net = (width: number, learningRate: number, rowsSeen: number) => (rows: number) => ({
  recipe: "full",
  width,
  learningRate,
  epochs: Math.min(Math.max(Math.round(rowsSeen / rows), Math.ceil(rowsSeen / 100_000)), rowsSeen / 6250),
  activation: "gelu",
  schedule: "flatCosine",
  dropout: 0.1,
  frequencyDeviation: 0.7,
  weightAverage: 0.99,
});

/** Lower rates pay less and cost more on a large table. */
const booster = (learningRate: number, rest: Settings) => (rows: number) => ({
  learningRate: rows > 100_000 ? 2 * learningRate : learningRate,
  patience: Math.round(1.6 / learningRate),
  ...rest,
});

export const RECIPES: readonly Recipe[] = [
  {
    name: "gbdt",
    learner: "gbdt",
    worth: 4,
    params: booster(0.04, { randomSplits: 1, columnSample: 1, leaves: 48, minLeafRows: 2, l2: 0.3 }),
  },
  { name: "realmlp", learner: "realmlp", worth: 3, params: net(64, 0.25, 400_000) },
  {
    name: "gbdt-exact",
    learner: "gbdt",
    worth: 1,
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
    learner: "gbdt",
    worth: 2,
    view: "second",
    params: booster(0.03, { randomSplits: 1, columnSample: 0.5, leaves: 160, minLeafRows: 2, l2: 0.5 }),
  },
  {
    name: "gbdt-shallow",
    learner: "gbdt",
    worth: 0.3,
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
    learner: "gbdt",
    worth: 1.5,
    after: "gbdt",
    params: booster(0.015, { randomSplits: 0.7, columnSample: 0.4, leaves: 64, minLeafRows: 3 }),
  },
  {
    name: "extra-trees",
    learner: "forest",
    worth: 1.2,
    mostRows: 200_000,
    params: () => ({ trees: 100, randomThresholds: true, columnSample: 0.4 }),
  },
  {
    name: "forest",
    learner: "forest",
    worth: 0.2,
    after: "extra-trees",
    mostRows: 100_000,
    params: () => ({ trees: 100, minLeafRows: 3 }),
  },
  { name: "linear", learner: "linear", worth: 0.15, params: () => ({ l2: 10 }) },
  { name: "knn", learner: "knn", worth: 0.15, mostRows: 100_000, params: () => ({ neighbours: 10 }) },
  { name: "svm", learner: "svm", worth: 0.15, mostRows: 20_000, params: () => ({ landmarks: 300 }) },
  {
    name: "realmlp-second",
    learner: "realmlp",
    worth: 0.8,
    view: "second",
    after: "realmlp",
    params: (rows) => ({ ...net(64, 0.25, 400_000)(rows), frequencyDeviation: 3 }),
  },
  { name: "realmlp-long", learner: "realmlp", worth: 4, after: "realmlp", params: net(128, 0.15, 1_000_000) },
  { name: "realmlp-full", learner: "realmlp", worth: 3, after: "realmlp-long", params: () => ({}) },
  { name: "catboost", learner: "catboost", worth: 2, params: () => ({}) },
  { name: "lightgbm", learner: "lightgbm", worth: 0.7, params: () => ({}) },
  { name: "xgboost", learner: "xgboost", worth: 0.7, view: "second", params: () => ({}) },
];

/** Learns from the leading members' predictions beside the features, so it must be hard to overfit. */
export const STACKER: Recipe = {
  name: "stack",
  learner: "gbdt",
  worth: 2,
  params: booster(0.05, { randomSplits: 1, leaves: 12, minLeafRows: 20, columnSample: 0.5, l2: 5 }),
};

/** Without a budget. */
export const QUICK = ["gbdt", "realmlp", "gbdt-exact", "linear"];

/** The percentage of a member's own loss that a second seed typically removes. */
export const SEED_GAINS: Readonly<Record<string, number>> = {
  realmlp: 3.5,
  gbdt: 1,
  forest: 0.7,
  catboost: 0.5,
  lightgbm: 0.5,
  xgboost: 0.5,
};
