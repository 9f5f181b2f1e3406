import { outputCount } from "../task.ts";
import { classKinds, type ValuesMetric } from "./metric.ts";

export const logLoss: ValuesMetric = {
  name: "log_loss",
  higherIsBetter: false,
  needs: "probability",
  suits: classKinds,
  loss: "log",
  smooth: true,
  ofValues(probabilities, { task, values, weights }) {
    const classes = outputCount(task);
    let sum = 0;
    let total = 0;
    for (let row = 0; row < values.length; row++) {
      const weight = weights ? weights[row] : 1;
      // Unclamped, one confident miss makes the whole loss infinite.
      sum -= weight * Math.log(Math.max(probabilities[row * classes + (values[row] | 0)], Number.EPSILON));
      total += weight;
    }
    return sum / total;
  },
};
