import { classKinds, type LabelMetric } from "./metric.ts";

/** Matthews correlation; 0 when the truth or the prediction is constant. */
export const mcc: LabelMetric = {
  name: "mcc",
  higherIsBetter: true,
  needs: "label",
  suits: classKinds,
  ofConfusion(confusion) {
    const { actual, predicted, total } = confusion;
    const chance = (a: Float64Array, b: Float64Array): number =>
      confusion.sumOverClasses((label) => a[label] * b[label]) / total;
    const actualSpread = total - chance(actual, actual);
    const predictedSpread = total - chance(predicted, predicted);
    if (!confusion.isSome(actualSpread) || !confusion.isSome(predictedSpread)) return 0;
    const hits = confusion.sumOverClasses((label) => confusion.hits(label));
    return (hits - chance(actual, predicted)) / Math.sqrt(actualSpread * predictedSpread);
  },
};
