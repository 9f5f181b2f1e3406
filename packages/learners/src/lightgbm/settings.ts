import type { BoosterParams } from "../engines/boosting/params.ts";
import { userSettings, type Settings } from "../engines/boosting/settings.ts";
import type { FitRequest, Goal } from "../learner.ts";

const CLASSIFICATION = { learning_rate: 0.04, num_leaves: 50, min_data_in_leaf: 40, bagging_fraction: 0.75 };
const REGRESSION = { learning_rate: 0.05, num_leaves: 100, min_data_in_leaf: 3, bagging_fraction: 0.7 };

function defaultsFor(goal: Goal): Settings {
  if (goal.kind === "regression") return { ...REGRESSION, objective: "regression", metric: "l2" };
  if (goal.classes === 2) return { ...CLASSIFICATION, objective: "binary", metric: "binary_logloss" };
  return { ...CLASSIFICATION, objective: "multiclass", metric: "multi_logloss", num_class: goal.classes };
}

export function settingsFor(request: FitRequest<BoosterParams>): Settings {
  const given = userSettings(request, "objective");
  const categories = request.train.features.columns.flatMap(({ kind }, place) =>
    kind === "category" ? [place] : [],
  );
  return {
    ...defaultsFor(request.goal),
    // GOSS samples rows in its own way, and refuses bagging.
    bagging_freq: given.data_sample_strategy === "goss" ? 0 : 1,
    ...given,
    ...(categories.length > 0 && { categorical_feature: categories }),
    seed: request.seed,
    num_threads: request.threads ?? 1,
    deterministic: true,
    // Otherwise LightGBM would choose a histogram layout by timing both, which can differ from run to run.
    force_row_wise: !given.force_col_wise,
    verbosity: -1,
  };
}

export function spell(settings: Settings): string {
  // LightGBM writes a list as its items joined by commas. A list of lists keeps its inner brackets.
  const spellValue = (value: Settings[string]): string =>
    Array.isArray(value) ? JSON.stringify(value).slice(1, -1) : String(value);
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${spellValue(value)}`)
    .join(" ");
}
