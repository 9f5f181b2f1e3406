import type { Confusion } from "./confusion.ts";
import type { LabelMetric } from "./metric.ts";

const POSITIVE = 1;

const traits = { higherIsBetter: true, needs: "label", suits: ["binary"], dependsOnPositive: true } as const;

/** The true positives as a share of `total`. As in scikit-learn, the result is 0 if `total` is 0. */
function hitsOutOf(confusion: Confusion, total: number): number {
  return confusion.isSome(total) ? confusion.hits(POSITIVE) / total : 0;
}

function fBeta(name: string, beta: number): LabelMetric {
  const recallShare = beta ** 2 / (1 + beta ** 2);
  return {
    ...traits,
    name,
    ofConfusion: (confusion) =>
      hitsOutOf(
        confusion,
        recallShare * confusion.actual[POSITIVE] + (1 - recallShare) * confusion.predicted[POSITIVE],
      ),
  };
}

/** `f1`, `f2`, `f0.5`…: the F-score of the positive class alone. */
export function positiveFScore(name: string): LabelMetric | undefined {
  const match = /^f(\d{1,6}(?:\.\d{1,6})?)$/.exec(name);
  return match ? fBeta(name, Number(match[1])) : undefined;
}

/** Calling only the surest row positive would maximise precision, so the threshold is fitted to F0.5. */
export const precision: LabelMetric = {
  ...traits,
  name: "precision",
  decidedBy: fBeta("f0.5", 0.5),
  ofConfusion: (confusion) => hitsOutOf(confusion, confusion.predicted[POSITIVE]),
};

/** Calling every row positive would maximise recall, so the threshold is fitted to F2. */
export const recall: LabelMetric = {
  ...traits,
  name: "recall",
  decidedBy: fBeta("f2", 2),
  ofConfusion: (confusion) => hitsOutOf(confusion, confusion.actual[POSITIVE]),
};
