import { catboost } from "./catboost/spec.ts";
import { constant } from "./constant/spec.ts";
import { estimator } from "./estimator/spec.ts";
import { forest } from "./forest/spec.ts";
import { gbdt } from "./gbdt/spec.ts";
import { gp } from "./gp/spec.ts";
import { knn } from "./knn/spec.ts";
import type { LearnerSpec } from "./learner.ts";
import { lightgbm } from "./lightgbm/spec.ts";
import { linear } from "./linear/spec.ts";
import { realmlp } from "./realmlp/spec.ts";
import { sequence } from "./sequence/spec.ts";
import { sparse } from "./sparse/spec.ts";
import { svm } from "./svm/spec.ts";
import { textcnn } from "./textcnn/spec.ts";
import { tfjs } from "./tfjs/spec.ts";
import { xgboost } from "./xgboost/spec.ts";

/** Listing a learner here offers it to users and enrols it in the contract suite. */
export const learners: readonly LearnerSpec[] = [
  gbdt,
  forest,
  linear,
  realmlp,
  knn,
  svm,
  gp,
  constant,
  sparse,
  textcnn,
  xgboost,
  lightgbm,
  catboost,
  tfjs,
  sequence,
];

export function findLearner(name: string): LearnerSpec | undefined {
  // The estimator is not on offer by name: only the Python package makes such members.
  return [...learners, estimator].find((learner) => learner.name === name);
}
