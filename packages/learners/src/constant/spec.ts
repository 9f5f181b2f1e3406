import { z } from "zod";
import { BUILT_IN, type LearnerSpec } from "../learner.ts";

export const constant: LearnerSpec = {
  name: "constant",
  version: 1,
  summary: "The target's mean, or the classes' shares: alone a floor, and on a series just its baseline",
  params: z.strictObject({}),
  engines: () => [BUILT_IN],
  portable: true,
  cost: ({ rows }) => ({ seconds: 0.02 + rows * 1e-6, bytes: 16 * rows }),
  load: async () => (await import("./learner.ts")).learner,
};
