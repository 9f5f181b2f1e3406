import { experimentSchema } from "@foldfarm/core";
import { annotationSchema, HASH_PATTERN, RUN_ID_PATTERN } from "@foldfarm/formats";
import { z } from "zod";

export const uploadSchema = z.strictObject({ path: z.string(), blob: z.string().regex(HASH_PATTERN) });

/** The body of a request that submits a run. */
export const setupSchema = z.strictObject({
  experiment: experimentSchema,
  uploads: z.array(uploadSchema).describe("The blob of each path in the experiment."),
  spentSeconds: z
    .number()
    .min(0)
    .optional()
    .describe("How much of the budget went on starting and uploading."),
  annotation: annotationSchema.optional(),
  exportOf: z
    .string()
    .regex(RUN_ID_PATTERN)
    .optional()
    .describe("The id of the run that this only writes other files for. It is then not listed as a run."),
});
