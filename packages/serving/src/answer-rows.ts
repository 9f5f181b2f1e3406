import type { Predictions } from "@foldfarm/core";
import type { BlendModel } from "./blend-model.ts";
import type { Batch } from "./file-batches.ts";
import type { Intervals } from "./intervals/saved-intervals.ts";
import { checkLevel } from "./intervals/scores.ts";
import { checkReasonCount, type FindReasons, type Reasons } from "./reasons/reasons.ts";

/** What to give besides each row's prediction. */
export interface AnswerOptions {
  /** The share of rows whose true value should be inside their interval, or whose class should be in their set. */
  readonly interval?: number;
  /** How many of each row's largest contributions to give. */
  readonly reasons?: number;
  readonly signal?: AbortSignal;
}

/** All that was asked for about some rows, before it becomes records or columns. */
export interface AnsweredRows extends Intervals {
  readonly predictions: Predictions;
  readonly reasons?: readonly (readonly Reasons[])[];
}

export function checkAnswerOptions({ interval, reasons }: AnswerOptions): void {
  if (interval !== undefined) checkLevel(interval);
  if (reasons !== undefined) checkReasonCount(reasons);
}

export async function answerRows(
  model: BlendModel,
  findReasons: FindReasons,
  { tables, sources }: Batch,
  { interval, reasons, signal }: AnswerOptions,
): Promise<AnsweredRows> {
  const predictions = await model.predict(tables);
  return {
    predictions,
    ...(interval !== undefined && (await model.intervals(predictions, tables, interval))),
    ...(reasons !== undefined && { reasons: await findReasons(sources, predictions, reasons, signal) }),
  };
}
