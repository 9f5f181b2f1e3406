import type { LearnerSpec } from "../learner.ts";
import { pluginSpec } from "../plugins/spec.ts";
import { ESTIMATOR } from "./caller.ts";
import { type EstimatorParams, params } from "./params.ts";

/** An estimator that a Python program has given as a member. It runs in that program's own environment. */
export const estimator: LearnerSpec<EstimatorParams> = {
  ...(pluginSpec(ESTIMATOR) as LearnerSpec<EstimatorParams>),
  summary: "A scikit-learn estimator from the calling Python program",
  params,
  engines: () => [ESTIMATOR],
  load: async () => (await import("./learner.ts")).learner,
};
