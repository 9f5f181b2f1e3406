import {
  ascendingOrder,
  gather,
  type ImportMember,
  InputError,
  outputCount,
  type Predictions,
  type RowIndices,
  type Task,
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

/** What the user did not say: where only order counts, any score will do. */
export function inferHolds({ columns }: FoundMember, metric: MetricFacts): Holds {
  const isProbability = (value: number) => !(value < 0 || value > 1);
  if (metric.needs !== "score" || columns.every(({ values }) => values.every(isProbability)))
    return "probabilities";
  const isLogit = (value: number) => !(Math.abs(value) > 30);
  return columns[0].values.some((value) => value < 0) && columns[0].values.every(isLogit)
    ? "logits"
    : "ranks";
}

/** Each value's place among them all, from 0 to 1. Ties share a place. */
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

function toProbabilities(
  row: Float64Array,
  isSingle: boolean,
  holds: Holds,
  refuse: (problem: string) => never,
): void {
  if (holds === "logits") {
    const most = Math.max(...row);
    row.forEach((logit, label) => (row[label] = Math.exp(logit - most)));
  } else {
    const odd = row.find((value) => value < 0 || value > 1);
    if (odd !== undefined)
      refuse(`${odd}, which is not a probability. If it holds logits or ranks, say so with "holds"`);
    if (isSingle) row[0] = 1 - row[1];
  }
  const sum = row.reduce((total, value) => total + value);
  if (holds !== "logits" && Math.abs(sum - 1) > Math.min(SUM_TOLERANCE * row.length, 0.2)) {
    refuse(
      `probabilities that sum to ${sum.toPrecision(3)}, so its columns are not one model's classes. Save one model's, summing to 1`,
    );
  }
  // Our own artifacts must come back bit for bit.
  if (Math.abs(sum - 1) > 1e-6) row.forEach((value, label) => (row[label] = value / sum));
}

export function readPredictions(
  member: FoundMember,
  { origin, task, holds, places, scored }: Reading,
): Predictions {
  const outputs = outputCount(task);
  const isSingle = member.columns.length < outputs;
  if (holds !== "probabilities" && (task.kind === "regression" || (holds === "ranks" && !isSingle))) {
    throw new InputError(
      `${origin} cannot hold ${holds} for this task. Save ${task.kind === "regression" ? "the predicted values" : "probabilities"}.`,
    );
  }
  const columns = member.columns.map(({ values }) => gather(values, places));
  const scaled = holds === "ranks" ? columns.map(uniformRanks) : columns;
  const values = new Float64Array(places.length * outputs);
  for (let index = 0; index < places.length; index++) {
    if (scored?.[index] === 0) continue;
    const refuse = (problem: string): never => {
      throw new InputError(`Row ${places[index] + 1} of ${origin} has ${problem}.`);
    };
    if (columns.some((column) => Number.isNaN(column[index])))
      refuse("no prediction. Give one for every row");
    const row = values.subarray(index * outputs, (index + 1) * outputs);
    scaled.forEach((column, output) => (row[output + +isSingle] = column[index]));
    if (task.kind !== "regression") toProbabilities(row, isSingle, holds, refuse);
  }
  return { rows: places.length, outputs, values, ...(scored && { scored }) };
}
