import {
  ascendingOrder,
  gather,
  type ImportMember,
  InputError,
  outputCount,
  type Predictions,
  type RowIndices,
  softmaxRows,
  type Task,
  taskWords,
} from "@foldfarm/core";
import type { MetricFacts } from "@foldfarm/formats";
import type { FoundMember } from "./find-members.ts";

type Holds = NonNullable<ImportMember["holds"]>;

export interface Reading {
  /** Names the member in a message. */
  readonly origin: string;
  readonly task: Task;
  readonly holds: Holds;
  readonly places: RowIndices;
  /** 1 for each of our rows that needs a prediction. Absent when all do. */
  readonly scored?: Uint8Array;
}

/** Rounding to two decimals moves a sum by less than this for each class. */
const SUM_TOLERANCE = 0.006;

/** Infers what the columns hold if the user did not say. Only a metric of order accepts logits or ranks unasked. */
export function inferHolds({ columns }: FoundMember, metric: MetricFacts): Holds {
  const isProbability = (value: number) => !(value < 0 || value > 1);
  if (metric.needs !== "score" || columns.every(({ values }) => values.every(isProbability)))
    return "probabilities";
  const isLogit = (value: number) => !(Math.abs(value) > 30);
  return columns[0].values.some((value) => value < 0) && columns[0].values.every(isLogit)
    ? "logits"
    : "ranks";
}

/** Each value's rank, scaled to lie between 0 and 1. Equal values share a rank. */
function uniformRanks(values: Float64Array): Float64Array {
  const order = ascendingOrder(values);
  const ranks = new Float64Array(values.length);
  for (let start = 0, end = 0; start < order.length; start = end) {
    do end++;
    while (end < order.length && values[order[end]] === values[order[start]]);
    for (let at = start; at < end; at++) ranks[order[at]] = (start + end) / 2 / order.length;
  }
  return ranks;
}

/** Makes probabilities of the row that begins at `start`, or says what is wrong with it. */
function toProbabilities(
  values: Float64Array,
  start: number,
  classes: number,
  holds: Holds,
): string | undefined {
  const end = start + classes;
  if (holds === "logits") {
    softmaxRows(values.subarray(start, end), classes);
    return undefined;
  }
  let sum = 0;
  // Go backwards, so that an error quotes the user's value. With one column, the first value is our own 1 - p.
  for (let at = end - 1; at >= start; at--) {
    if (values[at] < 0 || values[at] > 1)
      return `${values[at]}, which is not a probability. If it holds logits or ranks, say so with "holds"`;
    sum += values[at];
  }
  if (Math.abs(sum - 1) > Math.min(SUM_TOLERANCE * classes, 0.2))
    return `probabilities that sum to ${sum.toPrecision(3)}, so its columns are not one model's classes. Save one model's, summing to 1`;
  // Leave a sum that is almost 1 alone, so that foldfarm's own predictions are imported bit for bit.
  if (Math.abs(sum - 1) > 1e-6) for (let at = start; at < end; at++) values[at] /= sum;
  return undefined;
}

export function readPredictions(
  member: FoundMember,
  { origin, task, holds, places, scored }: Reading,
): Predictions {
  const outputs = outputCount(task);
  const isSingle = member.columns.length < outputs;
  if (holds !== "probabilities" && (task.kind === "regression" || (holds === "ranks" && !isSingle))) {
    throw new InputError(`${origin} cannot hold ${holds} for this task. Save ${taskWords(task).outputs}.`);
  }
  const columns = member.columns.map(({ values }) => gather(values, places));
  const scaled = holds === "ranks" ? columns.map(uniformRanks) : columns;
  const values = new Float64Array(places.length * outputs);
  for (let index = 0; index < places.length; index++) {
    if (scored?.[index] === 0) continue;
    const start = index * outputs;
    let problem: string | undefined;
    for (let column = 0; column < columns.length; column++) {
      if (Number.isNaN(columns[column][index])) problem = "no prediction. Give one for every row";
      values[start + column + +isSingle] = scaled[column][index];
    }
    if (isSingle && holds !== "logits") values[start] = 1 - values[start + 1];
    if (task.kind !== "regression") problem ??= toProbabilities(values, start, outputs, holds);
    if (problem) throw new InputError(`Row ${places[index] + 1} of ${origin} has ${problem}.`);
  }
  return { rows: places.length, outputs, values, ...(scored && { scored }) };
}
