import { type Finding, findMetric, positiveClass } from "@foldfarm/core";
import { formatScore, formatShare } from "@foldfarm/core/format";
import type { MetricName, Summary } from "@foldfarm/formats";

/**
 * A class counts as almost never predicted if its number of predictions is below this share of its number of
 * rows.
 */
const NEARLY_NEVER = 0.1;

/** A useless model can have perfect precision or perfect recall, so a run scored by either is told both. */
export function* oneSidedMetric(
  { name, plugin }: MetricName,
  { metrics, task, classes }: Pick<Summary, "metrics" | "task" | "classes">,
): Iterable<Finding> {
  const metric = plugin ? undefined : findMetric(name);
  if (!classes || metric?.needs !== "label" || !metric.decidedBy) return;
  const { predictedShares, trainingShares } = classes;
  const isLopsided = predictedShares.some((share, label) => share < NEARLY_NEVER * trainingShares[label]);
  yield {
    code: "one-sided-metric",
    severity: isLopsided ? "serious" : "note",
    title: isLopsided
      ? `Nearly every row gets the same class, so the ${name} means little.`
      : `The threshold is tuned to ${metric.decidedBy.name}, since ${name} alone would reward a useless one.`,
    text:
      `${JSON.stringify(positiveClass(task))} is predicted for ${formatShare(predictedShares[1])} of the rows and ` +
      `true of ${formatShare(trainingShares[1])}: precision is ${formatScore(metrics.precision ?? 0)} and recall ` +
      `${formatScore(metrics.recall ?? 0)}. For another balance, use an F-score such as "f1", "f0.25" or "f4".`,
  };
}
