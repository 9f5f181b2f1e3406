import { z } from "zod";
import type { LearnerSpec } from "../learner.ts";
import { pluginSpec } from "../plugins/spec.ts";
import { ESTIMATOR } from "./caller.ts";

/** Any other key is one of the estimator's own parameters. */
const params = z
  .object({
    /** A digest of the code that the estimator needs, then one of the pickled estimator. */
    $estimator: z.string().regex(/^[0-9a-f]{16}-[0-9a-f]{32}$/),
  })
  .catchall(z.json());

export type EstimatorParams = z.infer<typeof params>;

/** An estimator that a Python program has given as a member. It runs in that program's own environment. */
export const estimator: LearnerSpec<EstimatorParams> = {
  ...(pluginSpec(ESTIMATOR) as LearnerSpec<EstimatorParams>),
  summary: "A scikit-learn estimator from the calling Python program",
  params,
  engines: () => [ESTIMATOR],
  load: async () => (await import("./learner.ts")).learner,
};
