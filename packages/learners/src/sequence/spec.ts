import type { LearnerSpec } from "../learner.ts";
import { params, type SequenceParams } from "./params.ts";

export const sequence: LearnerSpec<SequenceParams> = {
  name: "sequence",
  version: 1,
  summary: "Networks over numbered columns, which give every target with a sigma",
  params,
  space: {
    learningRate: { from: 0.002, to: 0.03, log: true },
    weightDecay: { from: 0.01, to: 2, log: true },
  },
  engines: ({ backend }) => [`tfjs-${backend}`],
  stopsOn: "parts",
  portable: true,
  joint: true,
  cost: ({ rows, columns, outputs }, { epochs, batchSize, steps, width }) => ({
    seconds:
      1 + epochs * ((rows / batchSize) * steps * 3e-3 + rows * width * (outputs + 8 * steps * width) * 3e-8),
    bytes: 3e8 + 16 * rows * (columns + outputs),
  }),
  load: async () => (await import("./learner.ts")).learner,
};
