import { type Experiment, findLookalikes, findMetric, isBuiltInMetric, positiveClass } from "@foldfarm/core";
import type { RunResult } from "@foldfarm/formats";

/**
 * A run's lock, stating what the run took its labels to mean wherever reading the table again would stop and ask.
 * A stored run can then always be exported and blended, whichever release made it.
 */
export function decidedLock({ lock, summary: { task, metric } }: RunResult): Experiment {
  const { data } = lock;
  if (task.kind === "regression" || data.classes) return lock;
  if (findLookalikes(task.classes)) return { ...lock, data: { ...data, classes: [...task.classes] } };
  if (!isBuiltInMetric(metric) || !findMetric(metric).dependsOnPositive) return lock;
  return { ...lock, data: { ...data, positive: data.positive ?? positiveClass(task) } };
}
