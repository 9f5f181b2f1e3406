import { pack, unpack } from "@foldfarm/core";
import { Heap } from "@foldfarm/kernels";
import { CHUNK_ROWS, inChunks } from "../dense/chunks.ts";
import { allocateMatrix, encodeRows, encodeTable, type Encoding, fitEncoding } from "../dense/encoding.ts";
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
import type { LinearParams } from "./params.ts";

interface Saved {
  readonly goal: Goal;
  readonly scale: TargetScale;
  readonly encoding: Encoding;
  readonly coefficients: Float32Array;
}

const TOLERANCE = 1e-7;

export const learner: Learner<LinearParams> = {
  fit({ goal, train, params }) {
    const heap = new Heap();
    const encoding = fitEncoding(train.features);
    const scale = fitTargetScale(goal, train);
    const solve = createSolver(heap, {
      matrix: encodeTable(heap, encoding, train.features),
      target: standardise(train.target, scale),
      outputs: scoreCount(goal),
      loss: goal.kind === "regression" ? "squared" : "logistic",
      l2: params.l2,
      tolerance: TOLERANCE,
    });
    const coefficients = solve(weightsOf(train));
    return { model: pack({ goal, scale, encoding, coefficients } satisfies Saved) };
  },

  load(bytes) {
    const { goal, scale, encoding, coefficients } = unpack<Saved>(bytes);
    const heap = new Heap();
    const matrix = allocateMatrix(heap, encoding, CHUNK_ROWS);
    const score = createScorer(heap, matrix, coefficients);
    return {
      predict(table) {
        const scores = inChunks(table.rows, scoreCount(goal), (start, count) => {
          encodeRows(encoding, table, start, count, matrix);
          return score(0, count);
        });
        return scoresToPredictions(scores, goal, scale);
      },
    };
  },
};
