import type { BoosterParams } from "../engines/boosting/params.ts";
import { userSettings, type Settings } from "../engines/boosting/settings.ts";
import type { FitRequest, Goal } from "../learner.ts";

const DEFAULTS = { learning_rate: 0.08, max_depth: 6, subsample: 0.65 };

function lossSettings(goal: Goal): Settings {
  if (goal.kind === "regression") return { objective: "reg:squarederror", eval_metric: "rmse" };
  if (goal.classes === 2) return { objective: "binary:logistic", eval_metric: "logloss" };
  return { objective: "multi:softprob", eval_metric: "mlogloss", num_class: goal.classes };
}

export function settingsFor(request: FitRequest<BoosterParams>): Settings {
  return {
    ...DEFAULTS,
    ...lossSettings(request.goal),
    ...userSettings(request, "objective"),
    seed: request.seed,
    nthread: request.threads ?? 1,
    verbosity: 0,
  };
}

export function spell(value: Settings[string]): string {
  if (typeof value === "boolean") return value ? "1" : "0";
  if (!Array.isArray(value)) return String(value);
  return Array.isArray(value[0]) ? JSON.stringify(value) : `(${value.join(",")})`;
}
