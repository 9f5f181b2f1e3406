import type { Settings } from "@foldfarm/formats";

/** A learner's settings in the portfolio. */
export interface Recipe {
  readonly name: string;
  readonly learner: string;
  readonly params: Settings;
  /** What it is expected to add to a blend before anything is known of the table, on a scale where 1 is much. */
  readonly worth: number;
  /** Only once this recipe has finished, which shows whether its family suits the table. */
  readonly after?: string;
  readonly mostRows?: number;
}

/** Quick enough to go first, and to try each view with. */
export const SCOUT: Recipe = {
  name: "gbdt-quick",
  learner: "gbdt",
  params: { learningRate: 0.15, patience: 15, bins: 127 },
  worth: 1,
};

export const RECIPES: readonly Recipe[] = [
  { name: "gbdt", learner: "gbdt", params: {}, worth: 1 },
  { name: "linear", learner: "linear", params: {}, worth: 0.1 },
];

/** Without a budget. */
export const QUICK = ["gbdt", "linear"];
