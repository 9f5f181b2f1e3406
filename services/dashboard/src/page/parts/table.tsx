import { formatCount, SHOWN_ROWS, visibleRows } from "@foldfarm/charts";
import { groups, sort } from "d3-array";
import type { ReactNode } from "react";
import { useKept } from "../use-kept.ts";

export interface Column<Row> {
  readonly head: string;
  readonly cell: (row: Row) => ReactNode;
  /** If given, the column is numeric: aligned to the right, and sortable by this value. */
  readonly value?: (row: Row) => number | null | undefined;
  /** Names what a row's value measures, if that differs between rows. Sorting keeps each group together. */
  readonly group?: (row: Row) => string;
}

interface Props<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly keyOf: (row: Row) => string;
  readonly columns: readonly (Column<Row> | false | undefined)[];
  readonly shown?: number;
  /** Rows that pass this are shown even beyond `shown`. */
  readonly matter?: (row: Row) => boolean;
  /** If given, the order and length are kept under this name for when the user comes back. */
  readonly keptAs?: string;
}

const MORE_ROWS = 100;

export function figure<Row>(
  head: string,
  value: NonNullable<Column<Row>["value"]>,
  format: (value: number | null | undefined) => string,
): Column<Row> {
  return { head, value, cell: (row) => format(value(row)) };
}

/** Groups stay in the order of their first rows, and rows without a value go last. */
function sortRows<Row>(rows: readonly Row[], { value, group }: Column<Row>, sign: number): Row[] {
  const hasValue = (row: Row) => Number.isFinite(value?.(row));
  const alike = groups(rows.filter(hasValue), (row) => group?.(row));
  return [
    ...alike.flatMap(([, own]) => sort(own, (row) => sign * value!(row)!)),
    ...rows.filter((row) => !hasValue(row)),
  ];
}

/** Unlike the reports' tables, it keeps its order, length and focus while its rows change. */
export function Table<Row>({
  label,
  rows,
  keyOf,
  shown = SHOWN_ROWS,
  keptAs,
  ...props
}: Props<Row>): ReactNode {
  const [order, setOrder] = useKept<{ head: string; sign: number } | null>(keptAs && `${keptAs} order`, null);
  const [limit, setLimit] = useKept(keptAs && `${keptAs} length`, shown);
  const columns = props.columns.filter((column) => !!column);
  const by = columns.find(({ head }) => head === order?.head);
  const sorted = by && order ? sortRows(rows, by, order.sign) : rows;
  const visible = visibleRows(sorted, limit, props.matter);
  const heads = columns.map(({ head, value }) => {
    const sign = order?.head === head ? order.sign : 0;
    const direction = sign === 0 ? undefined : sign > 0 ? "ascending" : "descending";
    return (
      <th key={head} scope="col" className={value && "figure"} aria-sort={direction}>
        {value ? <button onClick={() => setOrder({ head, sign: -sign || 1 })}>{head}</button> : head}
      </th>
    );
  });
  const [first, ...others] = columns;
  return (
    <div className="stack">
      <div className="scroll" tabIndex={0} role="group" aria-label={label}>
        <table>
          <thead>
            <tr>{heads}</tr>
          </thead>
          <tbody>
            {visible.map((row) => (
              <tr key={keyOf(row)}>
                <th scope="row">
                  <div className="row-name">{first.cell(row)}</div>
                </th>
                {others.map(({ head, cell, value }) => (
                  <td key={head} className={value && "figure"}>
                    {cell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > visible.length && (
        <button onClick={() => setLimit(limit + MORE_ROWS)}>
          Show more ({formatCount(rows.length - visible.length)} left)
        </button>
      )}
    </div>
  );
}
