import { outputCount } from "../task.ts";
import { classKinds, type ValuesMetric } from "./metric.ts";

/** The squared error of the probabilities, summed over the classes. As in scikit-learn, it is halved for two. */
export const brier: ValuesMetric = {
  name: "brier",
  higherIsBetter: false,
  needs: "probability",
  suits: classKinds,
  loss: "log",
  smooth: true,
  ofValues(probabilities, { task, values, weights }) {
    const classes = outputCount(task);
    let sum = 0;
    let total = 0;
    for (let row = 0, at = 0; row < values.length; row++) {
      const weight = weights ? weights[row] : 1;
      for (let label = 0; label < classes; label++) {
        const error = probabilities[at++] - Number(label === values[row]);
        sum += weight * error * error;
      }
      total += weight;
    }
    return sum / total / (classes === 2 ? 2 : 1);
  },
};
