import type { LearnerSpec } from "../learner.ts";
import { type LayerSettings, params, type TfjsParams } from "./params.ts";

function widthOf(settings: LayerSettings): number {
  if ("layer" in settings) return 2 * settings.layer.units;
  return "units" in settings ? settings.units : "filters" in settings ? settings.filters : 0;
}

export const tfjs: LearnerSpec<TfjsParams> = {
  name: "tfjs",
  version: 1,
  summary: "Your own TensorFlow.js network",
  params,
  engines: ({ backend }) => (backend === "auto" ? ["tfjs-node", "tfjs-wasm"] : [`tfjs-${backend}`]),
  stopsOn: "whole",
  portable: true,
  cost({ rows, columns, outputs }, { layers, epochs }) {
    const widths = [columns, ...layers.map(widthOf).filter(Boolean), outputs];
    const weights = widths.slice(1).reduce((sum, width, place) => sum + width * widths[place], 0);
    return {
      seconds: 2 + rows * Math.min(epochs, 40) * (2e-5 + 5e-10 * weights),
      bytes: 4e8 + 32 * rows * columns + 40 * weights,
    };
  },
  load: async () => (await import("./learner.ts")).learner,
};
