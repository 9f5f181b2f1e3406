import { InputError, listNames, suggest } from "../errors.ts";
import { describeKind, hasTwoClasses, type Target, type Task } from "../task.ts";
import { accuracy, balancedAccuracy } from "./accuracy.ts";
import { brier } from "./brier.ts";
import { averagePrecision, rocAuc } from "./curves.ts";
import { fScore } from "./f-score.ts";
import { gaussianLikelihood } from "./gaussian.ts";
import { logLoss } from "./log-loss.ts";
import { mapAtK } from "./map-at-k.ts";
import { mcc } from "./mcc.ts";
import type { Metric, ValuesMetric } from "./metric.ts";
import { mape, smape } from "./percentage.ts";
import { positiveFScore, precision, recall } from "./positive-class.ts";
import { qwk } from "./qwk.ts";
import { mae, r2, rmse, rmsle } from "./regression.ts";

/** Metrics whose name carries a parameter. */
interface Family {
  readonly examples: readonly string[];
  readonly parse: (name: string) => Metric | undefined;
}

const registered: readonly (Metric | Family)[] = [
  accuracy,
  balancedAccuracy,
  { examples: ["f1"], parse: positiveFScore },
  precision,
  recall,
  { examples: ["f1_macro", "f2_weighted"], parse: fScore },
  mcc,
  qwk,
  { examples: ["map_at_3"], parse: mapAtK },
  rocAuc,
  averagePrecision,
  logLoss,
  brier,
  rmse,
  rmsle,
  mae,
  mape,
  smape,
  r2,
  { examples: ["gaussian_ll"], parse: gaussianLikelihood },
];

const metricNames = registered.flatMap((entry) => ("parse" in entry ? entry.examples : [entry.name]));

function lookUp(name: string): Metric | undefined {
  return registered
    .map((entry) => ("parse" in entry ? entry.parse(name) : entry))
    .find((metric) => metric?.name === name);
}

export function isBuiltInMetric(name: string): boolean {
  return lookUp(name) !== undefined;
}

export function findMetric(name: string): Metric {
  const metric = lookUp(name);
  if (metric) return metric;
  throw new InputError(`There is no metric ${JSON.stringify(name)}. ${suggest(name, metricNames)}`);
}

/** The built-in metrics, with an example of each family, and the kinds of task that each can score. */
export function listMetrics(): Pick<Metric, "name" | "suits">[] {
  return metricNames.map(findMetric).map(({ name, suits }) => ({ name, suits }));
}

export function defaultMetric(task: Task): Metric {
  return task.kind === "regression" ? rmse : accuracy;
}

/** The loss that measures a task's predictions with the least noise, whatever metric scores the experiment. */
export function smoothLoss(task: Task): ValuesMetric {
  return task.kind === "regression" ? rmse : logLoss;
}

export function isDefaultMetric(name: string): boolean {
  return name === rmse.name || name === accuracy.name;
}

function hasKindFor(metric: Metric, task: Task): boolean {
  return metric.suits.includes(task.kind) || (hasTwoClasses(task) && metric.suits.includes("binary"));
}

/** The registered metrics that can score any predictions of a target, with or without sigma. */
export function suitableMetrics(target: Target): Metric[] {
  return metricNames
    .map(findMetric)
    .filter(({ needs }) => needs !== "distribution")
    .filter((metric) => hasKindFor(metric, target.task) && metric.objection?.(target) === undefined);
}

export function checkMetricSuits(metric: Metric, target: Target): void {
  const { task } = target;
  const refusal = `The metric ${JSON.stringify(metric.name)} cannot score this target`;
  if (!hasKindFor(metric, task)) {
    const found = describeKind(task, (classes) => `, with the classes ${listNames(classes)}`);
    const choices = listNames(suitableMetrics(target).map(({ name }) => name));
    throw new InputError(
      `${refusal}: it is for ${metric.suits.join(" or ")} tasks, and this one is ${found}. Choose from ${choices}.`,
    );
  }
  const objection = metric.objection?.(target);
  if (objection !== undefined) throw new InputError(`${refusal}: ${objection}`);
}
