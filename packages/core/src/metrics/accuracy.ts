import { classKinds, type LabelMetric } from "./metric.ts";

export const accuracy: LabelMetric = {
  name: "accuracy",
  higherIsBetter: true,
  needs: "label",
  suits: classKinds,
  ofConfusion: (confusion) => confusion.sumOverClasses((label) => confusion.hits(label)) / confusion.total,
};

/** The mean recall over the classes that occur in the rows. */
export const balancedAccuracy: LabelMetric = {
  name: "balanced_accuracy",
  higherIsBetter: true,
  needs: "label",
  suits: classKinds,
  balanced: true,
  ofConfusion(confusion) {
    let recalls = 0;
    let present = 0;
    for (let label = 0; label < confusion.classes; label++) {
      if (!confusion.isSome(confusion.actual[label])) continue;
      recalls += confusion.hits(label) / confusion.actual[label];
      present++;
    }
    return recalls / present;
  },
};
