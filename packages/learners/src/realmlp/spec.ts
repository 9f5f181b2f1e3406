import { BUILT_IN, type LearnerSpec } from "../learner.ts";
import { resolvePreset } from "./presets.ts";
import { params, type RealMlpParams } from "./params.ts";
import { portfolio } from "./portfolio.ts";

/** The time that products take for each weight and each row of training. */
const SECONDS_A_WEIGHT = { int16: 1e-10, builtin: 1.8e-10, openblas: 0.7e-10 };

export const realmlp: LearnerSpec<RealMlpParams> = {
  name: "realmlp",
  version: 1,
  summary: "RealMLP: a multilayer perceptron with periodic embeddings and tuned defaults",
  params,
  // Smoothing helps only where the metric looks at labels, not at probabilities.
  defaultsFor: (loss) => (loss === "log" ? { labelSmoothing: 0 } : {}),
  engines: ({ backend }) => [backend === "openblas" ? backend : BUILT_IN],
  space: {
    learningRate: { from: 0.02, to: 0.3, log: true },
    width: { choose: [64, 128, 256] },
    activation: { choose: ["selu", "mish", "gelu"] },
    dropout: { from: 0, to: 0.3 },
    weightDecay: { from: 0.002, to: 0.05, log: true },
    frequencyDeviation: { from: 0.05, to: 5, log: true },
  },
  stopsOn: "parts",
  portfolio,
  portable: true,
  cost({ rows, columns, outputs }, given) {
    const { epochs, networks, layers, width, periodicOutputs } = resolvePreset(given, rows, outputs === 1);
    const weights = networks * width * (columns * (periodicOutputs + 1) + (layers - 1) * width + outputs);
    const inProducts = weights * SECONDS_A_WEIGHT[given.backend];
    const elsewhere = networks * (1e-8 * layers * width + 5e-8 * columns);
    return {
      seconds: 0.1 + epochs * rows * (inProducts + elsewhere),
      bytes: rows * (10 * columns + 32) + 64 * weights,
    };
  },
  load: async () => (await import("./learner.ts")).learner,
};
