import { listNames } from "../errors.ts";
import { classKinds, type LabelMetric } from "./metric.ts";

/**
 * Quadratic weighted kappa. The distance between two classes is the difference of their positions in the
 * task's class order.
 */
export const qwk: LabelMetric = {
  name: "qwk",
  higherIsBetter: true,
  needs: "label",
  suits: classKinds,
  ordinal: true,
  objection({ task }) {
    if (task.kind !== "multiclass") return undefined;
    const ascend = task.classes.every(
      (label, at) => at === 0 || Number(label) > Number(task.classes[at - 1]),
    );
    return ascend
      ? undefined
      : `the classes ${listNames(task.classes)} have no known order. Make the task ordinal, with its classes in order.`;
  },
  ofConfusion({ classes, cells, actual, predicted, total }) {
    let observed = 0;
    let expected = 0;
    for (let truth = 0; truth < classes; truth++) {
      for (let label = 0; label < classes; label++) {
        const cost = (truth - label) * (truth - label);
        observed += cost * cells[truth * classes + label];
        expected += cost * actual[truth] * predicted[label];
      }
    }
    return 1 - (observed * total) / expected;
  },
};
