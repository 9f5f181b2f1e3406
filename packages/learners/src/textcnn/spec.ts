import { BUILT_IN, type LearnerSpec } from "../learner.ts";
import { params, type TextCnnParams } from "./params.ts";

export const textcnn: LearnerSpec<TextCnnParams> = {
  name: "textcnn",
  version: 1,
  summary: "A small convolutional network over the words of the text columns, which reads no other column",
  params,
  engines: () => [BUILT_IN],
  space: {
    learningRate: { from: 0.03, to: 0.15, log: true },
    wordDropout: { from: 0.2, to: 0.6 },
    dropout: { from: 0, to: 0.3 },
  },
  portfolio: {
    // It is weaker alone than a booster on text scores, but it errs differently from every other member.
    presets: [{ name: "textcnn", needs: "prose", worth: 8, params: () => ({}) }],
    seedGain: 5,
  },
  stopsOn: "parts",
  portable: true,
  readsText: "only",
  cost: ({ rows, outputs, characters = 0 }, { epochs }) => ({
    seconds: 0.05 + epochs * (5e-8 * characters + rows * (1e-5 + 3e-7 * outputs)),
    bytes: 2e7 + 4 * characters + 500 * rows,
  }),
  load: async () => (await import("./learner.ts")).learner,
};
