import { FarValues } from "@foldfarm/checks";
import {
  type Bins,
  countGroups,
  crossCounts,
  etaSquared,
  finiteOrNull,
  histogram,
  informationGain,
  kolmogorovSmirnov,
  pearson,
  presentOrder,
  rounded,
  sortedPresent,
  total,
} from "@foldfarm/checks/statistics";
import {
  countUpTo,
  gather,
  looksLikeNines,
  type NumericColumn,
  quantile,
  type RowIndices,
} from "@foldfarm/core";
import type { ReadTable, TrainColumn } from "./read.ts";
import type { NumericProfile, Sentinel } from "./shape/profile.ts";
import { cutAt, type ReadTarget } from "./target.ts";

const CLAMP_RANGES = 2.5;
const DECILES = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
const QUANTILE_STEPS = 40;
const MOST_BINS = 48;

function spreadOf(sorted: Float64Array): NonNullable<NumericProfile["spread"]> {
  const [minimum, firstQuartile, median, thirdQuartile, maximum] = [0, 0.25, 0.5, 0.75, 1].map((share) =>
    quantile(sorted, share),
  );
  const mean = median + total(sorted.map((value) => value - median)) / sorted.length;
  const deviation = Math.sqrt(total(sorted.map((value) => (value - mean) ** 2)) / (sorted.length - 1));
  const reach = CLAMP_RANGES * (thirdQuartile - firstQuartile);
  const clamp = [firstQuartile - reach, thirdQuartile + reach] as const;
  return {
    ...{ minimum, firstQuartile, median, thirdQuartile, maximum, mean, clamp },
    deviation: finiteOrNull(deviation),
    beyondClamp: sorted.findIndex((value) => value >= clamp[0]) + sorted.length - countUpTo(sorted, clamp[1]),
    standardScores: [finiteOrNull((minimum - mean) / deviation), finiteOrNull((maximum - mean) / deviation)],
  };
}

/**
 * Finds a minimum or maximum that looks like a code for "missing": all nines, and far from every other value.
 */
function suspectedSentinels(sorted: Float64Array): Sentinel[] {
  const ends = [
    { value: sorted[0], next: sorted.find((value) => value !== sorted[0]) },
    { value: sorted[sorted.length - 1], next: sorted.findLast((value) => value !== sorted.at(-1)) },
  ];
  return ends
    .filter(
      ({ value, next }) =>
        looksLikeNines(value) && next !== undefined && Math.abs(value) > 2 * Math.abs(next),
    )
    .map(({ value }) => ({
      table: "train",
      value,
      rows: sorted.lastIndexOf(value) - sorted.indexOf(value) + 1,
      readAsMissing: false,
    }));
}

/**
 * Chooses histogram bins. Whole numbers get bins of whole width, or some bins would cover one more value than
 * their neighbours.
 */
function binsFor(sorted: Float64Array): Bins {
  const [least, low, high, most] = [0, 0.005, 0.995, 1].map((share) => quantile(sorted, share));
  const slack = high > low ? (high - low) / 4 : Infinity;
  const [from, to] = [Math.max(least, low - slack), Math.min(most, high + slack)];
  const count = Math.min(MOST_BINS, Math.max(Math.ceil(Math.sqrt(sorted.length)), 12));
  if (from < to && !sorted.every(Number.isInteger)) return { low: from, high: to, count };
  const [start, span] = [Math.floor(from) - 0.5, Math.ceil(to) - Math.floor(from) + 1];
  const width = Math.ceil(span / count);
  return { low: start, high: start + width * Math.ceil(span / width), count: Math.ceil(span / width) };
}

/** `order` holds the row of each sorted value. */
function sortedByGroup(
  sorted: Float64Array,
  order: RowIndices,
  groups: ReadTarget["groups"],
): Float64Array[] {
  const codes = gather(groups.codes, order);
  const parts = Array.from(countGroups({ codes, count: groups.count }), (size) => new Float64Array(size));
  const filled = new Uint32Array(groups.count);
  for (let at = 0; at < codes.length; at++)
    if (codes[at] >= 0) parts[codes[at]][filled[codes[at]]++] = sorted[at];
  return parts;
}

function quantilesOf(sorted: Float64Array): number[] {
  const length = sorted.length > 0 ? QUANTILE_STEPS + 1 : 0;
  return Array.from({ length }, (_, step) => rounded(quantile(sorted, step / QUANTILE_STEPS), 10));
}

function aboutTarget(
  values: Float64Array,
  sorted: Float64Array,
  target: ReadTarget,
): Partial<NumericProfile> {
  const deciles = cutAt(values, sorted, DECILES);
  const withMissing = { codes: deciles.codes.map((code) => code + 1), count: deciles.count + 1 };
  return {
    informationGain: informationGain(crossCounts(withMissing, target.classes)),
    etaSquared: finiteOrNull(etaSquared(values, target.classes)),
    ...(target.kind === "regression" && { correlation: finiteOrNull(pearson(values, target.values)) }),
  };
}

export function profileNumbers(
  own: TrainColumn,
  others: readonly ReadTable[],
  target?: ReadTarget,
): NumericProfile {
  const { name, values } = own.column as NumericColumn<Float64Array>;
  const { role } = own;
  const order = presentOrder(values);
  const sorted = gather(values, order);
  const elsewhere = others.map((table) => {
    const other = table.columns.get(name);
    return {
      table,
      other,
      sorted: sortedPresent(other?.column.kind === "numeric" ? other.column.values : new Float64Array()),
    };
  });
  const groups = role === "feature" ? target?.groups : undefined;
  const byGroup = groups ? sortedByGroup(sorted, order, groups) : [];
  return {
    name,
    role,
    kind: own.type.kind === "date" ? "date" : "number",
    count: sorted.length,
    missing: values.length - sorted.length,
    distinct: sorted.reduce((count, value, at) => count + Number(at === 0 || value !== sorted[at - 1]), 0),
    ...(sorted.length > 0 && { spread: spreadOf(sorted) }),
    sentinels: [
      ...own.sentinels,
      ...suspectedSentinels(sorted),
      ...elsewhere.flatMap(({ other }) => other?.sentinels ?? []),
      ...(own.type.kind === "date" ? [] : elsewhere).flatMap(({ table, sorted: theirs }) =>
        new FarValues(sorted[0], sorted[sorted.length - 1])
          .add(theirs)
          .suspects()
          .map((suspect) => ({ table: table.role, ...suspect, readAsMissing: false })),
      ),
    ],
    ...(target && role !== "target" && aboutTarget(values, sorted, target)),
    ...(groups && { medians: byGroup.map((group) => finiteOrNull(quantile(group, 0.5))) }),
    drift: elsewhere.flatMap(({ table, other, sorted: theirs }) => {
      const { distance, chanceLimit } = kolmogorovSmirnov(sorted, theirs);
      const missingShare = 1 - theirs.length / table.rows;
      return other
        ? [
            {
              table: table.role,
              distance: finiteOrNull(distance),
              chanceLimit: finiteOrNull(chanceLimit),
              missingShare,
            },
          ]
        : [];
    }),
    ...(sorted.length > 0 &&
      (role === "feature" || name === target?.name) && {
        plots: {
          histogram: histogram(values, binsFor(sorted), groups),
          outline: histogram(sorted, binsFor(sorted)).series[0],
          byGroup: byGroup.map(quantilesOf),
          byTable: [sorted, ...elsewhere.map((other) => other.sorted)].map(quantilesOf),
        },
      }),
  };
}
