import type { LearnerSpec } from "../learner.ts";
import { pluginEngine } from "./folders.ts";
import { params, type PluginParams } from "./params.ts";

/**
 * The spec of a plug-in learner. Only workers need to have the plug-in, so it is they who check its
 * parameters.
 */
export function pluginSpec(name: string): LearnerSpec<PluginParams> {
  return {
    name,
    version: 1,
    summary: "A plug-in installed on the workers",
    params,
    engines: () => [pluginEngine(name)],
    portable: false,
    threads: "may change the result",
    // A plug-in's cost is unknown, so it is assumed to be about a booster's.
    cost: ({ rows, columns, outputs }) => ({
      seconds: 1 + 1e-6 * rows * columns * outputs,
      bytes: 2e8 + 32 * rows * (columns + outputs),
    }),
    load: async (version) => (await import("./learner.ts")).loadLearnerPlugin(name, version),
  };
}
