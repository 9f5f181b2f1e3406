import { allRows, createRng, gather, mean, pack, takeRows, unpack } from "@foldfarm/core";
import { calibrate, fitCalibration } from "../dense/calibration.ts";
import { inChunks } from "../dense/chunks.ts";
import { shuffleWeighted } from "../dense/sample.ts";
import {
  fitTargetScale,
  scoreCount,
  scoresToPredictions,
  standardise,
  type TargetScale,
  weightsOf,
} from "../dense/target.ts";
import type { Goal, Learner } from "../learner.ts";
import { learnCovariance } from "./learn.ts";
import type { GpParams } from "./params.ts";
import { fitGrid, placeRows, takePlaces } from "./places.ts";
import { type Evidence, openPosterior, type Process, solveExactly } from "./posterior.ts";
import type { Observations } from "./system.ts";

interface Saved extends Process {
  readonly goal: Goal;
  readonly scale: TargetScale;
  readonly evidence: Evidence;
  /** Turns the means of the classes' indicators into logits. Absent in regression. */
  readonly calibration?: Float32Array;
}

/**
 * With less noise, a regression's equations would be at the mercy of rounding. Classes need more, or the metric
 * would be learnt to make the many easy rows exact, at the cost of the few hard ones.
 */
const LEAST_NOISE = { regression: 3e-4, classification: 0.15 };
/** The probabilities are calibrated on this many training rows, each predicted without itself. */
const CALIBRATED_ROWS = 1500;

/** Each class's indicator, centred, on a scale that gives them a mean variance of 1. Two classes need only one. */
function indicatorsOf(goal: Goal, target: Float64Array, weights: Float64Array): Float32Array[] {
  const count = scoreCount(goal);
  const labels = count === 1 ? [1] : [...Array(count).keys()];
  const shares = labels.map(
    (label) => mean(target.map((value, row) => +(value === label) * weights[row])) / mean(weights),
  );
  const deviation = Math.sqrt(mean(shares.map((share) => share * (1 - share)))) || 1;
  return labels.map((label, at) =>
    Float32Array.from(target, (value) => (+(value === label) - shares[at]) / deviation),
  );
}

/** The evidence for later predictions, and the means of about the last `checked` rows, each without itself. */
function gatherEvidence(
  process: Process,
  known: Observations,
  { exactRows, neighbours }: GpParams,
  checked: number,
): { evidence: Evidence; leftOut: Float64Array } {
  const { rows } = process.places;
  if (rows <= Math.max(exactRows, neighbours)) {
    const { solutions, leftOut } = solveExactly(process, known, checked);
    return { evidence: { solutions }, leftOut };
  }
  const evidence = { known, neighbours };
  if (checked === 0) return { evidence, leftOut: new Float64Array() };
  const means = openPosterior(process, evidence);
  const last = allRows(rows).slice(-checked);
  const leftOut = inChunks(last.length, known.outputs.length, (start, count) => {
    const own = last.subarray(start, start + count);
    return means(takePlaces(process.places, own), own);
  });
  return { evidence, leftOut };
}

export const learner: Learner<GpParams> = {
  fit({ goal, train, params, seed }) {
    const rng = createRng(seed);
    const rows = shuffleWeighted(train, rng);
    const scale = fitTargetScale(goal, train);
    const [target, weights] = [gather(train.target, rows), gather(weightsOf(train), rows)];
    const isRegression = goal.kind === "regression";
    const known: Observations = {
      outputs: isRegression
        ? [Float32Array.from(standardise(target, scale))]
        : indicatorsOf(goal, target, weights),
      ...(train.weights && { weights: Float32Array.from(weights) }),
    };
    const features = takeRows(train.features, rows);
    const grid = fitGrid(features);
    const places = placeRows(grid, features);
    const leastNoise = params.leastNoise ?? LEAST_NOISE[goal.kind];
    const process = {
      grid,
      places,
      covariance: learnCovariance(grid, places, known, { ...params, leastNoise }, rng),
    };
    const { evidence, leftOut } = gatherEvidence(process, known, params, isRegression ? 0 : CALIBRATED_ROWS);
    const checked = leftOut.length / known.outputs.length;
    const calibration = isRegression
      ? undefined
      : fitCalibration(leftOut, known.outputs.length, target.slice(-checked), weights.slice(-checked));
    const saved: Saved = { goal, scale, ...process, evidence, calibration };
    return { model: pack(saved) };
  },

  load(bytes) {
    const { goal, scale, evidence, calibration, ...process } = unpack<Saved>(bytes);
    const means = openPosterior(process, evidence);
    const outputs = scoreCount(goal);
    return {
      predict(table) {
        const scores = inChunks(table.rows, outputs, (start, count) =>
          means(placeRows(process.grid, table, start, count)),
        );
        return scoresToPredictions(
          calibration ? calibrate(scores, outputs, calibration) : scores,
          goal,
          scale,
        );
      },
    };
  },
};
