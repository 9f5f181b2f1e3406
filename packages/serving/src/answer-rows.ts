import type { Predictions } from "@foldfarm/core";
import type { BlendModel } from "./blend-model.ts";
import type { Batch } from "./file-batches.ts";
import type { Intervals } from "./intervals/saved-intervals.ts";
import { checkLevel } from "./intervals/scores.ts";

/** What to give besides each row's prediction. */
export interface AnswerOptions {
  /** The share of rows whose true value should be inside their interval, or whose class should be in their set. */
  readonly interval?: number;
}

/** All that was asked for about some rows, before it becomes records or columns. */
export interface AnsweredRows extends Intervals {
  readonly predictions: Predictions;
}

export function checkAnswerOptions({ interval }: AnswerOptions): void {
  if (interval !== undefined) checkLevel(interval);
}

export async function answerRows(
  model: BlendModel,
  { tables }: Batch,
  { interval }: AnswerOptions,
): Promise<AnsweredRows> {
  const predictions = await model.predict(tables);
  return {
    predictions,
    ...(interval !== undefined && (await model.intervals(predictions, tables, interval))),
  };
}
