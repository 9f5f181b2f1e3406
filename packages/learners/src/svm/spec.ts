import { power } from "@foldfarm/core";
import { BUILT_IN, type LearnerSpec } from "../learner.ts";
import { params, type SvmParams } from "./params.ts";

export const svm: LearnerSpec<SvmParams> = {
  name: "svm",
  version: 1,
  summary: "Support vector machine, linear or RBF, with calibrated probabilities",
  params,
  engines: () => [BUILT_IN],
  space: {
    kernel: { choose: ["rbf", "linear"] },
    c: { from: 0.03, to: 300, log: true },
    gamma: { from: 0.001, to: 1, log: true, when: { kernel: "rbf" } },
  },
  portfolio: {
    presets: [{ name: "svm", order: 110, mostRows: 20_000, params: () => ({ landmarks: 300 }) }],
  },
  portable: true,
  cost({ rows, columns, outputs }, { kernel, landmarks, maxRows }) {
    const [used, width] = kernel === "rbf" ? [Math.min(rows, maxRows), landmarks] : [rows, columns + 30];
    return {
      seconds:
        (kernel === "rbf" ? 5e-9 * power(Math.min(rows, landmarks), 3) : 0) +
        0.1 +
        used * width * (outputs * 2e-8 + width * 1e-10),
      bytes: rows * (12 * columns + 48) + 4 * used * width + 24 * width * width,
    };
  },
  load: async () => (await import("./learner.ts")).learner,
};
