import { mean } from "../vectors.ts";
import type { RelativeTo, ValuesMetric } from "./metric.ts";
import { columnMeans } from "./regression.ts";

/** One prediction's error as a fraction, so 0.1 is 10%. Predicting 0 for 0 is no error. */
export function relativeError(predicted: number, truth: number, relativeTo: RelativeTo): number {
  if (predicted === truth) return 0;
  const size = relativeTo === "truth" ? Math.abs(truth) : (Math.abs(truth) + Math.abs(predicted)) / 2;
  return Math.abs(predicted - truth) / size;
}

function percentageError(name: string, relativeTo: RelativeTo): ValuesMetric {
  return {
    name,
    higherIsBetter: false,
    needs: "value",
    suits: ["regression"],
    loss: "absolute",
    relativeTo,
    ofValues(predicted, target) {
      const errors = new Float64Array(predicted.length);
      for (let at = 0; at < errors.length; at++) {
        errors[at] = relativeError(predicted[at], target.values[at], relativeTo);
      }
      return mean(columnMeans(errors, target));
    },
  };
}

export const mape: ValuesMetric = {
  ...percentageError("mape", "truth"),
  objection({ values }) {
    const zeros = values.reduce((count, value) => count + Number(value === 0), 0);
    return zeros === 0
      ? undefined
      : `it divides each error by the true value, and the target is 0 in ${zeros} of ${values.length} values. ` +
          `Use "smape" or "mae", or if 0 means missing, list it under "data.missing".`;
  },
};

export const smape: ValuesMetric = percentageError("smape", "both");
