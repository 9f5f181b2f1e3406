import { z } from "zod";

/** Any other key is one of the estimator's own parameters. */
export const params = z
  .object({
    /** A digest of the code that the estimator needs, then one of the pickled estimator. */
    $estimator: z.string().regex(/^[0-9a-f]{16}-[0-9a-f]{32}$/),
  })
  .catchall(z.json());

export type EstimatorParams = z.infer<typeof params>;
