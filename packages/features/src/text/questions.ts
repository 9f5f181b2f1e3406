import { type Target, targetWidth } from "@foldfarm/core";
import { logisticLoss, type Loss, squaredLoss, thresholdsOf } from "@foldfarm/text";
import type { Output } from "../transforms/shared/response.ts";

/** Something about the target that one linear model of the text learns to answer. */
export interface Question {
  /** They set the score's name apart from the other questions'. */
  readonly labels: readonly string[];
  readonly loss: Loss;
  readonly answers: Float64Array;
}

const MOST_THRESHOLDS = 4;

export const isQuantity = ({ task }: Target): boolean =>
  task.kind === "regression" || task.kind === "ordinal";

/** Each quantity as a standard score, or whether the row has each class. */
export function mainQuestions(target: Target, outputs: readonly Output[]): Question[] {
  return outputs.map(({ labels, mean, centred }) => {
    if (!isQuantity(target))
      return { labels, loss: logisticLoss, answers: centred.map((value) => Math.round(value + mean)) };
    const deviation = Math.sqrt(centred.reduce((sum, value) => sum + value * value, 0) / centred.length) || 1;
    return { labels, loss: squaredLoss, answers: centred.map((value) => value / deviation) };
  });
}

/** Whether a single quantity is above each of a few thresholds. */
export function thresholdQuestions({ task, values }: Target): Question[] {
  if (targetWidth(task) > 1) return [];
  return thresholdsOf(values, MOST_THRESHOLDS).map((threshold, at) => ({
    labels: [`threshold ${at + 1}`],
    loss: logisticLoss,
    answers: values.map((value) => Number(value > threshold)),
  }));
}
