import type { Settings } from "./settings.ts";

export const LARGE_TABLE_ROWS = 100_000;

/** RealMLP-TD (Holzmüller, Grinsztajn and Steinwart, 2024). */
const FULL: Settings = {
  epochs: 256,
  networks: 1,
  layers: 3,
  width: 256,
  activation: "selu",
  batchSize: 256,
  learningRate: 0.04,
  schedule: "cycles",
  dropout: 0.15,
  weightDecay: 0.02,
  labelSmoothing: 0.1,
  frequencyDeviation: 0.1,
  periodicOutputs: 3,
  weightAverage: 0,
};

const FULL_REGRESSION: Settings = { ...FULL, activation: "mish", learningRate: 0.2 };

/** For large tables: a few epochs, with several wider networks. */
const SHORT: Settings = {
  ...FULL,
  epochs: 6,
  networks: 8,
  width: 512,
  activation: "gelu",
  learningRate: 0.01,
  schedule: "flatCosine",
  dropout: 0.044,
  frequencyDeviation: 2.33,
  periodicOutputs: 5,
  weightAverage: 0.998,
};

export function resolvePreset(
  given: Partial<Settings> & { recipe: "auto" | "full" | "short" },
  rows: number,
  isRegression: boolean,
): Settings {
  const isShort = given.recipe === "auto" ? rows >= LARGE_TABLE_ROWS : given.recipe === "short";
  return { ...(isShort ? SHORT : isRegression ? FULL_REGRESSION : FULL), ...given };
}

/** A factor that is 1 until `start`, and then falls to 0 along half a cosine. `progress` runs from 0 to 1. */
export function fadeFrom(start: number, progress: number): number {
  return progress < start ? 1 : 0.5 * (1 + Math.cos((Math.PI * (progress - start)) / (1 - start)));
}

export function rateAt({ learningRate, schedule }: Settings, progress: number): number {
  const cycles = 0.5 * (1 - Math.cos(2 * Math.PI * Math.log2(1 + 15 * progress)));
  return learningRate * (schedule === "cycles" ? cycles : fadeFrom(0.2, progress));
}
