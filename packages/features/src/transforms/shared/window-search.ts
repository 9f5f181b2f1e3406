/** Searches for the groups, columns and windows in which nearby rows say most about a row's target. */
import {
  allRows,
  ascendingOrder,
  type Column,
  gather,
  quantile,
  type RowIndices,
  selectTarget,
} from "@foldfarm/core";
import type { Training } from "../transform.ts";
import { pickGreedily } from "./greedy.ts";
import { groupRows, type Groups, groupSizes, type Keys, quantileBins } from "./groups.ts";
import { lineUp, sumsNear, type Window } from "./lines.ts";
import { sortedPresent, valuesOf } from "./numbers.ts";
import { type Response, responseOf } from "./response.ts";
import { best, drawRows } from "./sample.ts";
import { evidence, explained, leaveOneOut, removeAlong, type Signal, signalOf } from "./signal.ts";

/** The groups that the rows fall into by some columns. With no columns, all rows are one group. */
export interface Grouping extends Groups {
  readonly columns: readonly Column[];
  readonly keys: Keys;
}

/** A numeric column, with the rows that have a value in it, from the least. */
export interface Axis {
  readonly column: Column;
  readonly ascending: RowIndices;
  /** About the distance from its least value to its greatest, without outliers. */
  readonly span: number;
}

export interface Neighbourhood {
  readonly grouping: Grouping;
  readonly axis: Axis;
  readonly windows: readonly Window[];
}

/** Candidates are judged on this many rows × outputs. Their neighbours come from all rows, since a sample has too few. */
const JUDGED_VALUES = 24_000;
const MOST = { keys: 3, axes: 4 };
/** Trees need no help with a column that has fewer distinct values than this. */
const FEWEST_DISTINCT = 24;
const SAMPLED_VALUES = 2000;
/** Windows are tried that typically hold about this many other rows. */
const NEIGHBOURS = [2, 6, 20, 60, 200];
/** A wider window than this share of the column's span shows nothing that trees would miss. */
const WIDEST = 0.2;
/** In standard errors. A column that the user has named needs none. */
const LEAST_EVIDENCE = 4;
/** The share of a pick's fit that is subtracted from the residual, as in `combine`. */
const RATE = 0.7;
const SMOOTHING = 3;

/** What is summed over nearby rows: each row's weight, and then its weighted part of each output. */
export function termsOf({ weights, outputs }: Response): Float32Array[] {
  const weighted = outputs.map(({ centred }) => centred.map((value, row) => value * weights[row]));
  return [weights, ...weighted].map((terms) => Float32Array.from(terms));
}

function groupingBy(columns: readonly Column[], rows: number): Grouping {
  const groups =
    columns.length > 0 ? groupRows(columns) : { codes: new Int32Array(rows), count: 1, keys: [] };
  return { ...groups, columns };
}

/** No key, each of the categories with most levels, and each pair of those. */
function groupingsOf({ features: { columns, rows } }: Training, by?: readonly string[]): Grouping[] {
  const singles = columns
    .filter(({ name, kind }) => by?.includes(name) ?? kind === "category")
    .map((column) => groupingBy([column], rows));
  const keys = by ? singles : best(singles, MOST.keys, ({ count }) => count);
  const pairs = keys.flatMap((first, at) =>
    keys.slice(at + 1, MOST.keys).map((second) => groupingBy([...first.columns, ...second.columns], rows)),
  );
  return [groupingBy([], rows), ...keys, ...pairs];
}

/** Of the columns that have many distinct values, those that best predict the target. */
function axesOf(columns: readonly Column[], most: number, gainOf: (column: Column) => number): Axis[] {
  const varied = columns.flatMap((column) => {
    const sample = sortedPresent(valuesOf(column), SAMPLED_VALUES);
    const span = (quantile(sample, 0.95) - quantile(sample, 0.05)) / 0.9;
    return span > 0 && new Set(sample).size >= FEWEST_DISTINCT ? [{ column, span }] : [];
  });
  return best(varied, most, ({ column }) => gainOf(column)).map(({ column, span }) => {
    const values = valuesOf(column);
    const present = allRows(values.length).filter((row) => !Number.isNaN(values[row]));
    const order = ascendingOrder(Float64Array.from(gather(values, present)));
    return { column, span, ascending: gather(present, order) };
  });
}

/** Up to `count` windows, gathered by their grouping and column. Each adds to what the earlier ones explain. */
export function searchWindows(
  training: Training,
  terms: readonly Float32Array[],
  { by, columns: named, count }: { by?: readonly string[]; columns?: readonly string[]; count: number },
): Neighbourhood[] {
  const { features, columns, rng } = training;
  const judged = drawRows(allRows(features.rows), Math.ceil(JUDGED_VALUES / (terms.length - 1)), rng);
  const response = responseOf(selectTarget(training.target, judged));
  const residual = signalOf(response);
  const ownTerms = terms.map((each) => gather(each, judged));
  const byRange = (column: Column): Signal =>
    leaveOneOut(quantileBins(gather(valuesOf(column), judged), 6), response);
  const axes = axesOf(columns, named?.length ?? MOST.axes, (column) => explained(residual, byRange(column)));
  const groupings = groupingsOf(training, by);

  // What a group or a column says alone is no news, so it is taken out of the target and of every candidate.
  const basis: Signal[] = [];
  const alone = [
    // With a single group, the mean of the other rows is the row's own target in reverse, and would take it all out.
    ...groupings
      .filter(({ count }) => count > 1)
      .map(({ codes, count }) => leaveOneOut({ codes: gather(codes, judged), count }, response)),
    ...axes.map(({ column }) => byRange(column)),
  ];
  const beyondBasis = (signal: Signal): Signal =>
    basis.reduce((rest, known) => removeAlong(rest, known), signal);
  for (const signal of alone) basis.push(beyondBasis(signal));
  beyondBasis(residual);

  const candidates = groupings.flatMap((grouping) => {
    const typicalSize = groupSizes(grouping).reduce((sum, size) => sum + (size * size) / features.rows, 0);
    const shares = NEIGHBOURS.map((rows) => rows / typicalSize).filter((share) => share <= WIDEST);
    const groups = gather(grouping.codes, judged);
    return (shares.length > 0 ? axes : []).flatMap((axis) => {
      const { lines } = lineUp(axis.ascending, grouping, valuesOf(axis.column), terms);
      const values = gather(valuesOf(axis.column), judged);
      const signalIn = (window: Window): Signal => {
        const [weights, ...sums] = sumsNear(lines, window, groups, values);
        const signal = new Float64Array(residual.length);
        sums.forEach((sum, output) => {
          for (let row = 0; row < values.length; row++) {
            if (Number.isNaN(values[row])) continue;
            const others = weights[row] - ownTerms[0][row];
            signal[output * values.length + row] =
              (Math.sqrt(response.weights[row]) * (sum[row] - ownTerms[output + 1][row])) /
              (others + SMOOTHING);
          }
        });
        return beyondBasis(signal);
      };
      return shares
        .map((share) => ({ from: (-share * axis.span) / 2, to: (share * axis.span) / 2 }))
        .map((window) => ({ grouping, axis, window, signal: signalIn(window) }))
        .filter(({ signal }) => named !== undefined || evidence(residual, signal) > LEAST_EVIDENCE);
    });
  });

  const picked = pickGreedily(candidates, count, 0, {
    gainOf: ({ signal }) => explained(residual, signal),
    take: ({ signal }) => removeAlong(residual, signal, RATE),
  });
  return groupings.flatMap((grouping) =>
    axes.flatMap((axis) => {
      const own = picked.filter((each) => each.grouping === grouping && each.axis === axis);
      const windows = own.map(({ window }) => window).sort((a, b) => a.to - b.to);
      return windows.length > 0 ? [{ grouping, axis, windows }] : [];
    }),
  );
}
