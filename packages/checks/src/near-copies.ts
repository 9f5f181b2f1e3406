import {
  ascendingOrder,
  type Column,
  countUpTo,
  createRng,
  gather,
  mean,
  type Table,
  textHashes,
} from "@foldfarm/core";

/**
 * How far two values may differ and still count as equal, as a share of the column's standard deviation.
 * Copies of a table are often rounded.
 */
const TOLERANCE = 5e-4;

type AnyColumn = Column<Float32Array | Float64Array>;
type Values = Float32Array | Float64Array | Int32Array;

interface Compared {
  readonly known: Values;
  readonly other: Values;
  readonly deviation: number;
  readonly tolerance: number;
}

const valuesOf = (column: AnyColumn): Values => (column.kind === "numeric" ? column.values : column.codes);

function compare(knownColumn: AnyColumn, otherColumn: AnyColumn): Compared {
  const known = valuesOf(knownColumn);
  const present = new Float64Array(known).filter((value) => !Number.isNaN(value));
  const centre = mean(present);
  const deviation = Math.sqrt(mean(present.map((value) => (value - centre) ** 2))) || 1;
  return {
    known,
    other: valuesOf(otherColumn),
    deviation,
    tolerance: present.every(Number.isInteger) ? 0 : TOLERANCE * deviation,
  };
}

/** Projects each row onto one number, such that near copies are close together and other rows seldom are. */
function project(columns: readonly Compared[], side: "known" | "other", rows: number): Float64Array {
  const rng = createRng(0);
  const sums = new Float64Array(rows);
  for (const { [side]: values, deviation } of columns) {
    const [weight, missing] = [(0.5 + rng.uniform() / 2) / deviation, rng.uniform()];
    for (let row = 0; row < rows; row++)
      sums[row] += Number.isNaN(values[row]) ? missing : weight * values[row];
  }
  return sums;
}

/**
 * Flags with 1 each row of `other` that equals a row of `known` in the named columns, apart from rounding.
 * Both tables must have the same layout.
 */
export function findNearCopies(known: Table, other: Table, names: ReadonlySet<string>): Uint8Array {
  const [knownColumns, otherColumns] = [known, other].map((table) => [
    ...table.columns,
    ...textHashes(table),
  ]);
  const columns = knownColumns.flatMap((column, at) =>
    names.has(column.name) ? [compare(column, otherColumns[at])] : [],
  );
  const reach = columns.reduce((sum, { tolerance, deviation }) => sum + tolerance / deviation, 0);
  const places = project(columns, "known", known.rows);
  const order = ascendingOrder(places);
  const sorted = gather(places, order);
  const isCopy = (knownRow: number, row: number): boolean =>
    columns.every(
      (column) =>
        Math.abs(column.known[knownRow] - column.other[row]) <= column.tolerance ||
        Object.is(column.known[knownRow], column.other[row]),
    );
  return Uint8Array.from(project(columns, "other", other.rows), (place, row) => {
    for (let at = countUpTo(sorted, place + reach) - 1; at >= 0 && sorted[at] >= place - reach; at--)
      if (isCopy(order[at], row)) return 1;
    return 0;
  });
}
