import type { Column } from "@foldfarm/core";
import type { Pivot } from "../layout.ts";
import type { Grouper } from "./grouper.ts";
import type { History } from "./history.ts";
import { countDistinct, latestCodes, summariseLevels } from "./levels.ts";
import { divide, summariseNumbers } from "./numbers.ts";

/** Named without their table. */
export type Features = Column<Float64Array>[];

export interface Context {
  readonly grouper: Grouper;
  readonly history: History;
  /** Each main row's moment. Absent if the table has no time. */
  readonly moments?: Float64Array;
  /** For names, as in "last 30 days". */
  readonly windows: readonly string[];
}

export interface Measure {
  readonly name: string;
  readonly values: Float32Array;
  /** Sums of amounts mean something. Sums of dates, or of the numbers in labels, do not. */
  readonly isAmount: boolean;
}

export interface Category {
  readonly pivot: Pivot;
  /** The pivot's levels have the first codes, in its order. */
  readonly codes: Int32Array;
  readonly amounts: readonly Measure[];
}

/** A category with no more levels than this also gets each level's share and recency. */
const FEW_LEVELS = 12;

const numeric = (name: string, values: Float64Array): Features[number] => ({ kind: "numeric", name, values });
const subtract = (a: Float64Array, b: Float64Array): Float64Array => a.map((value, row) => value - b[row]);

/** Each main row's number of children: in all, and then in each window. */
export async function countRows({ grouper, history }: Context): Promise<Float64Array[]> {
  const { windowed, windowedSpans } = history;
  const { totals } = await grouper.bySpan(grouper.sql(windowedSpans), windowed.size, {
    totals: ["count(*)"],
  });
  return windowed.totals(totals[0]);
}

export function countFeatures({ windows }: Context, [all, ...inWindows]: Float64Array[]): Features {
  return [numeric("count", all), ...inWindows.map((values, at) => numeric(`count(${windows[at]})`, values))];
}

/** `sinceFirst` is the history's `timesSinceFirst`, and is among the grouper's columns. */
export async function timeFeatures(
  context: Context,
  name: string,
  sinceFirst: Float32Array,
): Promise<Features> {
  const { grouper, history, moments } = context;
  const { first, last } = history.bounds();
  const [oldest, span] = [subtract(moments!, first), subtract(last, first)];
  const distinct = await countDistinct(grouper, history, grouper.sql(history.times));
  const { means, deviation } = await summariseNumbers(grouper, history, sinceFirst);
  const gaps = distinct.map((count) => count - 1);
  return [
    numeric("sinceLast", subtract(moments!, last)),
    numeric("sinceFirst", oldest),
    numeric("span", span),
    numeric("meanAge", subtract(oldest, means[0])),
    numeric("meanGap", divide(span, gaps)),
    numeric(`deviation(${name})`, deviation),
    numeric(`distinct(${name})`, distinct),
  ];
}

export async function measureFeatures(
  context: Context,
  { name, values, isAmount }: Measure,
): Promise<Features> {
  const { grouper, history, moments, windows } = context;
  const { sums, means, min, max, deviation, last } = await summariseNumbers(grouper, history, values);
  const statistics = { mean: means[0], min, max, ...(moments && { last }), deviation };
  const features = Object.entries(statistics).map(([statistic, found]) =>
    numeric(`${statistic}(${name})`, found),
  );
  if (!isAmount) return features;
  const inWindows = windows.flatMap((window, at) => [
    numeric(`sum(${name}, ${window})`, sums[at + 1]),
    numeric(`mean(${name}, ${window})`, means[at + 1]),
  ]);
  return [...features, numeric(`sum(${name})`, sums[0]), ...inWindows];
}

/** Of equal counts, the first level wins, which is the commoner in the training rows. */
function commonestCodes(counts: readonly Float64Array[]): Int32Array {
  const most = new Float64Array(counts[0].length);
  const codes = new Int32Array(most.length).fill(-1);
  counts.forEach((values, code) => {
    for (let row = 0; row < most.length; row++) {
      if (values[row] <= most[row]) continue;
      most[row] = values[row];
      codes[row] = code;
    }
  });
  return codes;
}

export async function categoryFeatures(
  { grouper, history, moments }: Context,
  { pivot: { column, levels }, codes, amounts }: Category,
  rowCounts: Float64Array,
): Promise<Features> {
  const code = `nullif(${grouper.sql(codes)}, -1)`;
  const features = [numeric(`distinct(${column})`, await countDistinct(grouper, history, code))];
  if (levels.length === 0) return features;
  const isFew = levels.length <= FEW_LEVELS;
  const summaries = await summariseLevels(grouper, history, {
    code,
    levels: levels.length,
    amounts: amounts.map(({ values }) => values),
    withRecency: isFew && moments !== undefined,
  });
  const commonest = commonestCodes(summaries.map(({ count }) => count));
  features.push({ kind: "category", name: `commonest(${column})`, codes: commonest, levels });
  if (moments) {
    const latest = await latestCodes(grouper, history, code);
    const known = Int32Array.from(latest, (found) => (found < levels.length ? found : -1));
    features.push({ kind: "category", name: `last(${column})`, codes: known, levels });
  }
  summaries.forEach(({ count, sums, latest }, at) => {
    const level = `${column} = ${levels[at]}`;
    features.push(numeric(`count(${level})`, count));
    sums.forEach((values, amount) =>
      features.push(numeric(`sum(${amounts[amount].name}, ${level})`, values)),
    );
    if (isFew) features.push(numeric(`share(${level})`, divide(count, rowCounts)));
    if (latest) features.push(numeric(`sinceLast(${level})`, subtract(moments!, latest)));
  });
  return features;
}
