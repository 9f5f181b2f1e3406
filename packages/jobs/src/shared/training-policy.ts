import { outputCount, targetWidth } from "@foldfarm/core";
import { specOf } from "@foldfarm/fitting";
import type { Engine, Training } from "@foldfarm/formats";
import type { Forecast, TableSize } from "../job-kind.ts";

/** About what a series' baseline or lags take for each row and target. */
const SERIES_COST = { seconds: 4e-6, bytes: 400 };

/** The learner's own forecast for one fit on one fold. */
export function forecastTraining({ learner, params, sigma, series }: Training, size: TableSize): Forecast {
  const { rows, foldRows, columns, characters = 0, task } = size;
  const spec = specOf(learner);
  // Most learners fit each regression target on its own, and need two more fits of each for a sigma.
  const [outputs, fits] =
    task.kind === "regression" && !spec.joint
      ? [1, outputCount(task) * (sigma ? 3 : 1)]
      : [outputCount(task), 1];
  const { seconds, bytes } = spec.cost(
    { rows: foldRows, columns, outputs, characters: (characters * foldRows) / rows },
    params,
  );
  const datedRows = series ? rows * targetWidth(task) : 0;
  return {
    seconds: seconds * fits + datedRows * SERIES_COST.seconds,
    // The job also holds the table, and the fold's copy of it.
    bytes: bytes + 8 * rows * columns + datedRows * SERIES_COST.bytes,
  };
}

/** Gives a learner the threads that its worker has reserved, provided that their number cannot change its result. */
export function onThreads(training: Training, threads: number): Training {
  return threads > 1 && specOf(training.learner).threads === "same result"
    ? { ...training, threads }
    : training;
}

/** Where a job that trains a learner runs, and what it costs. */
export const trainingPolicy = {
  role: "worker",
  engine: ({ engine }: Training): Engine => engine,
  forecast: (training: Training, size?: TableSize): Forecast | undefined =>
    size && forecastTraining(training, size),
} as const;
