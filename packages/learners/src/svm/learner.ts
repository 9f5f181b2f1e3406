import { createRng, gather, pack, takeRows, unpack } from "@foldfarm/core";
import { Heap } from "@foldfarm/kernels";
import { calibrate, fitCalibration } from "../dense/calibration.ts";
import { CHUNK_ROWS, inChunks } from "../dense/chunks.ts";
import { allocateMatrix, encodeRows, encodeTable, type Encoding, fitEncoding } from "../dense/encoding.ts";
import { shuffleWeighted } from "../dense/sample.ts";
import { createScorer, createSolver } from "../dense/solver.ts";
import {
  fitTargetScale,
  scoreCount,
  scoresToPredictions,
  standardise,
  type TargetScale,
  weightsOf,
} from "../dense/target.ts";
import type { Goal, Learner } from "../learner.ts";
import { heldOutMargins } from "./margins.ts";
import { createSimilarities, fitNystrom, type Landmarks } from "./nystrom.ts";
import type { SvmParams } from "./params.ts";

interface Saved {
  readonly goal: Goal;
  readonly scale: TargetScale;
  readonly encoding: Encoding;
  /** Absent for the linear kernel. */
  readonly landmarks?: Landmarks;
  readonly coefficients: Float32Array;
  /** Absent in regression. */
  readonly calibration?: Float32Array;
}

const TOLERANCE = 1e-5;

export const learner: Learner<SvmParams> = {
  fit({ goal, train, params, seed }) {
    const heap = new Heap();
    const isLinear = params.kernel === "linear";
    const rows = shuffleWeighted(train, createRng(seed)).subarray(0, isLinear ? undefined : params.maxRows);
    const scale = fitTargetScale(goal, train);
    const target = standardise(gather(train.target, rows), scale);
    const weights = gather(weightsOf(train), rows);
    const encoding = fitEncoding(train.features);
    const encoded = encodeTable(heap, encoding, takeRows(train.features, rows));
    const nystrom = isLinear ? undefined : fitNystrom(heap, encoded, encoding.numbers.length, params);
    const matrix = nystrom?.features ?? encoded;
    const outputs = scoreCount(goal);
    // The solver halves the squared error but not the squared hinge, so the same `c` needs a different `l2`
    // for each.
    const objective =
      goal.kind === "regression"
        ? ({ loss: "squared", tube: params.epsilon, l2: 0.5 / params.c } as const)
        : ({ loss: "squaredHinge", l2: 1 / params.c } as const);
    const solve = createSolver(heap, { matrix, target, outputs, tolerance: TOLERANCE, ...objective });
    const calibration =
      goal.kind === "regression"
        ? undefined
        : fitCalibration(heldOutMargins(heap, matrix, outputs, weights, solve), outputs, target, weights);
    const solution = solve(weights);
    const coefficients = nystrom?.unwhiten(solution) ?? solution;
    const saved: Saved = { goal, scale, encoding, landmarks: nystrom?.landmarks, coefficients, calibration };
    return { model: pack(saved) };
  },

  load(bytes) {
    const { goal, scale, encoding, landmarks, coefficients, calibration } = unpack<Saved>(bytes);
    const heap = new Heap();
    const queries = allocateMatrix(heap, encoding, CHUNK_ROWS);
    const kernel = landmarks && createSimilarities(heap, queries, landmarks);
    const score = createScorer(heap, kernel?.similarities ?? queries, coefficients);
    const outputs = scoreCount(goal);
    return {
      predict(table) {
        const margins = inChunks(table.rows, outputs, (start, count) => {
          encodeRows(encoding, table, start, count, queries);
          kernel?.compute(0, count);
          return score(0, count);
        });
        return scoresToPredictions(
          calibration ? calibrate(margins, outputs, calibration) : margins,
          goal,
          scale,
        );
      },
    };
  },
};
