import { pack, unpack } from "@foldfarm/core";
import {
  type FeatureMatrix,
  fitTableCoding,
  logisticLoss,
  type Loss,
  Multiplier,
  softmaxLoss,
  squaredLoss,
  sumOfProjections,
  type TableBlocks,
  tableBlocks,
  type TableCoding,
  weakenPenalty,
} from "@foldfarm/text";
import {
  fitTargetScale,
  scoresToPredictions,
  standardise,
  type TargetScale,
  weightsOf,
} from "../dense/target.ts";
import type { Dataset, Goal, Learner } from "../learner.ts";
import { trainInRounds } from "../rounds.ts";
import type { SparseParams } from "./params.ts";

interface Saved {
  readonly goal: Goal;
  readonly scale: TargetScale;
  readonly coding: TableCoding;
  readonly intercepts: readonly number[];
  /** For each block of features. */
  readonly weights: readonly Float32Array[];
}

const allOf = ({ texts, columns }: TableBlocks): FeatureMatrix[] => [...texts, ...columns];

function lossAndTargets(
  goal: Goal,
  { target }: Dataset,
  scale: TargetScale,
): { loss: Loss; targets: Float64Array[] } {
  if (goal.kind === "regression") return { loss: squaredLoss, targets: [standardise(target, scale)] };
  if (goal.classes === 2) return { loss: logisticLoss, targets: [target] };
  const targets = Array.from({ length: goal.classes }, (_, label) =>
    target.map((own) => Number(own === label)),
  );
  return { loss: softmaxLoss, targets };
}

function predict(
  { goal, scale, intercepts, weights }: Saved,
  blocks: readonly FeatureMatrix[],
): Float64Array {
  return scoresToPredictions(sumOfProjections(blocks, weights, intercepts), goal, scale);
}

export const learner: Learner<SparseParams> = {
  fit(request) {
    const { goal, train, valid, params } = request;
    const { coding, ...blocks } = fitTableCoding(train.features);
    const multiplier = new Multiplier(allOf(blocks));
    const validBlocks = valid && allOf(tableBlocks(valid.features, coding));
    const scale = fitTargetScale(goal, train);
    const problem = { ...lossAndTargets(goal, train, scale), weights: weightsOf(train) };
    const path = weakenPenalty(multiplier, [problem]);
    const { best, ...fit } = trainInRounds<Saved>(request, {
      rounds: params.rounds,
      patience: 1,
      next() {
        const [{ intercepts, coefficients }] = path.next().value!;
        return { goal, scale, coding, intercepts, weights: multiplier.featureWeights(coefficients) };
      },
      predict: (model) => predict(model, validBlocks!),
    });
    return { model: pack(best), ...fit };
  },

  load(bytes) {
    const saved = unpack<Saved>(bytes);
    return { predict: (table) => predict(saved, allOf(tableBlocks(table, saved.coding))) };
  },
};
