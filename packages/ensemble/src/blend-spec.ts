import {
  type CombinerName,
  type EnsembleSettings,
  InputError,
  listNames,
  type Metric,
  quantileOf,
  rmse,
  type RuleName,
  type Task,
} from "@foldfarm/core";

/** What a blend is fitted for, with every automatic choice made. */
export interface BlendSpec {
  readonly metric: Metric;
  /** The members are combined as log(1 + value), and `metric` scores them on that scale. */
  readonly logScale?: true;
  /** Absent for regression. */
  readonly rule?: RuleName;
  /** The combiners to compare, in the order in which they challenge the best one so far. */
  readonly combiners: readonly CombinerName[];
  readonly prune: number;
  readonly seed: number;
  readonly rowsPerGroup?: number;
  /** Members, by index, that the blend may not use. */
  readonly barred?: readonly number[];
  /** Whether these members, given by index, together stay within the blend's size and time limits. */
  readonly fits?: (members: readonly number[]) => boolean;
}

// "best" comes after the plain blends because picking one member is a noisy choice. It is used only if it
// beats them.
const simplestFirst = [
  "mean",
  "rank_mean",
  "by_error",
  "bagged",
  "convex",
  "best",
  "stack",
  "greedy",
  "dirichlet",
] as const;

function suitableCombiners(metric: Metric): CombinerName[] {
  return simplestFirst.filter((name) => name !== "rank_mean" || metric.needs === "score");
}

/** The decision rules that suit a metric and a task. The first is the default. */
function suitableRules(metric: Metric, task: Task): RuleName[] {
  if (task.kind === "regression") return ["sigma_scale"];
  if (metric.needs === "probability") return ["temperature", "argmax"];
  if (metric.needs !== "label") return ["argmax", "temperature"];
  const others = ["multipliers", "argmax", "frequency", "temperature"] as const;
  if (task.classes.length === 2) return ["threshold", ...others];
  if (metric.ordinal) return ["cut_points", ...others];
  return task.kind === "ordinal" ? [...others, "cut_points"] : [...others];
}

/** Refuses ensemble settings that do not fit the metric or the task. It needs no predictions, so call it early. */
export function checkEnsembleSuits(settings: EnsembleSettings, metric: Metric, task: Task): void {
  const check = (key: string, value: string, choices: readonly string[]): void => {
    if (choices.includes(value)) return;
    throw new InputError(
      `"ensemble.${key}" cannot be "${value}" for a ${task.kind} task scored by "${metric.name}". ` +
        `Remove it, or choose from ${listNames(choices)}.`,
    );
  };
  for (const name of settings.combiners ?? []) check("combiners", name, suitableCombiners(metric));
  if (settings.decision) check("decision", settings.decision, suitableRules(metric, task));
  if (settings.review && task.kind === "regression") {
    throw new InputError(
      `"ensemble.review" needs class probabilities, and this task is regression. Remove it.`,
    );
  }
}

export function resolveSpec(settings: EnsembleSettings, stated: Metric, task: Task): BlendSpec {
  const logScale = "logScale" in stated && stated.logScale === true;
  // For a likelihood metric, the means are fitted by squared error, and the sigmas are fitted afterwards.
  const metric = logScale || stated.needs === "distribution" ? rmse : stated;
  // For a smooth metric, `convex` finds the best weights exactly, so the two searches could add nothing.
  const redundant = "smooth" in metric && metric.smooth ? ["greedy", "dirichlet"] : [];
  // `by_error` is for dated series, whose plans ask for it. `bagged` would pull a quantile towards the mean.
  const unasked = [...redundant, "by_error", ...(quantileOf(metric.loss) === undefined ? [] : ["bagged"])];
  return {
    metric,
    ...(logScale && { logScale }),
    ...(task.kind !== "regression" && { rule: settings.decision ?? suitableRules(metric, task)[0] }),
    combiners: suitableCombiners(metric).filter(
      (name) => settings.combiners?.includes(name) ?? !unasked.includes(name),
    ),
    prune: settings.prune,
    seed: settings.seed,
  };
}

/** Flips the sign of a score if needed, so that higher is always better. */
export function merit(metric: Metric, score: number): number {
  return metric.higherIsBetter ? score : -score;
}
