import type { Target } from "@foldfarm/core";
import type { BlendSpec } from "../blend-spec.ts";
import { fitTemperature } from "../combiners/logistic.ts";
import type { Decision } from "../decision.ts";
import { Pool } from "../pool.ts";
import { fitCutPoints } from "./cut-points.ts";
import { fitFactors } from "./factors.ts";
import { fitMultipliers, matchFrequencies } from "./multipliers.ts";

/** The temperature is a single number, so a sample of this many values is enough to fit it. */
const TEMPERATURE_VALUES = 40_000;

export function fitRule({ rule, metric }: BlendSpec, values: Float64Array, target: Target): Decision {
  if (metric.relativeTo === "truth") return { rule: "factor", factors: fitFactors(values, target) };
  if (rule === undefined || rule === "sigma_scale") return { rule: "none" };
  if (rule === "temperature") {
    return { rule, temperature: fitTemperature(new Pool(target, [values]).thin(TEMPERATURE_VALUES)) };
  }
  if (rule === "argmax" || metric.needs !== "label") return { rule: "argmax" };
  const aim = metric.decidedBy ?? metric;
  switch (rule) {
    case "frequency":
      return { rule, multipliers: matchFrequencies(values, target) };
    case "cut_points":
      return { rule, cutPoints: fitCutPoints(values, target, aim) };
    case "multipliers":
      return { rule, multipliers: fitMultipliers(values, target, aim) };
    case "threshold": {
      const [negative, positive] = fitMultipliers(values, target, aim);
      return { rule, threshold: negative / (negative + positive) };
    }
  }
}
