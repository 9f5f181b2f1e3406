import type { LearnerSpec } from "../learner.ts";
import { pluginEngine } from "./folders.ts";
import { params, type PluginParams } from "./params.ts";

/** Stands for a learner that only workers need have. They check its parameters. */
export function pluginSpec(name: string): LearnerSpec<PluginParams> {
  return {
    name,
    version: 1,
    summary: "A plug-in installed on the workers",
    params,
    engines: () => [pluginEngine(name)],
    portable: false,
    // Nothing is known of a plug-in's cost, so it is taken for a booster's.
    cost: ({ rows, columns, outputs }) => ({
      seconds: 1 + 1e-6 * rows * columns * outputs,
      bytes: 2e8 + 32 * rows * (columns + outputs),
    }),
    load: async () => (await import("./learner.ts")).loadLearnerPlugin(name),
  };
}
