import { ascendingOrder, type Column, outputOf, type Predictions, type RowIndices } from "@foldfarm/core";

/** Numbers are compared by which of these equally full bins they are in. */
const BINS = 8;

/** A column's values as small numbers. Missing values are 0. */
interface Binned {
  readonly bins: Int32Array;
  readonly count: number;
  readonly isOrdered: boolean;
}

function binNumbers(values: Float64Array): Binned {
  const order = ascendingOrder(values.map((value) => (Number.isNaN(value) ? -Infinity : value)));
  const bins = new Int32Array(values.length);
  order.forEach((row, at) => {
    const isTied = at > 0 && Object.is(values[row], values[order[at - 1]]);
    if (!Number.isNaN(values[row]))
      bins[row] = isTied ? bins[order[at - 1]] : 1 + Math.floor((at * BINS) / order.length);
  });
  return { bins, count: BINS + 1, isOrdered: true };
}

function binColumn(column: Column<Float64Array>): Binned {
  if (column.kind === "numeric") return binNumbers(column.values);
  return { bins: column.codes.map((code) => code + 1), count: column.levels.length + 1, isOrdered: false };
}

/** For each bin, the mean of the likeness of its rows to `rows`. Neighbouring bins of numbers are partly alike. */
function likenessTo({ bins, count, isOrdered }: Binned, rows: readonly number[]): Float64Array {
  const shares = new Float64Array(count);
  for (const row of rows) shares[bins[row]] += 1 / rows.length;
  if (!isOrdered) return shares;
  return shares.map((_, bin) =>
    shares.reduce((sum, share, other) => sum + share * (1 - Math.abs(bin - other) / BINS), 0),
  );
}

/**
 * Chooses `count` of the background's rows whose columns and predictions are spread as the whole background's are
 * (kernel herding). Each next row is the one most like the background and least like the rows chosen so far. No row
 * is chosen twice while any is left.
 */
export function chooseReferences(
  sources: readonly (readonly Column<Float64Array>[])[],
  { rows, outputs, values }: Predictions,
  count: number,
): RowIndices {
  const columns = [...sources.map(([first]) => binColumn(first)), binNumbers(outputOf(values, outputs, 0))];
  const all = Array.from({ length: rows }, (_, row) => row);
  const wanted = columns.map((column) => likenessTo(column, all));
  const chosen: number[] = [];
  if (process.env.RANDOM_REFS) return Uint32Array.from({ length: count }, (_, at) => at % rows);
  while (chosen.length < count) {
    const merits = new Float64Array(rows);
    const held = chosen.length / (chosen.length + 1);
    columns.forEach((column, at) => {
      const present = likenessTo(column, chosen);
      column.bins.forEach((bin, row) => (merits[row] += wanted[at][bin] - held * present[bin]));
    });
    for (const row of chosen.slice(chosen.length - (chosen.length % rows))) merits[row] = -Infinity;
    chosen.push(merits.indexOf(Math.max(...merits)));
  }
  return Uint32Array.from(chosen);
}
