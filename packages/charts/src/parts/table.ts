import { ACCENT, CONTRAST } from "./colour.ts";
import { box, button, type Child, element } from "./dom.ts";
import { formatCount } from "@foldfarm/core/format";

export interface TableColumn<Row> {
  readonly head: string;
  readonly cell: (row: Row) => Child;
  /** If given, the column is numeric: aligned to the right, and sortable by this value. */
  readonly value?: (row: Row) => number | null | undefined;
  readonly hasBars?: boolean;
}

export function figures<Row>(
  head: string,
  value: NonNullable<TableColumn<Row>["value"]>,
  format: (value: number | null | undefined) => string,
): TableColumn<Row> {
  return { head, value, cell: (row) => format(value(row)) };
}

/**
 * Adds a bar to each figure in a column. The value `full` fills the bar, and defaults to the largest figure.
 */
export function bars<Row>(column: TableColumn<Row>, rows: readonly Row[], full?: number): TableColumn<Row> {
  const valueOf = (row: Row): number => column.value?.(row) ?? 0;
  const longest =
    full ?? rows.reduce((most, row) => Math.max(most, Math.abs(valueOf(row))), Number.MIN_VALUE);
  const bar = (value: number): HTMLElement =>
    element("i", {
      style: `width: ${(100 * Math.abs(value)) / longest}%; background: ${value < 0 ? CONTRAST : ACCENT}`,
    });
  return {
    ...column,
    hasBars: true,
    cell: (row) => box("bar", element("span", {}, column.cell(row)), box("track", bar(valueOf(row)))),
  };
}

export const SHOWN_ROWS = 12;
const MORE_ROWS = 100;

/** The first `limit` rows, and any later ones that `matter`. */
export function visibleRows<Row>(rows: readonly Row[], limit: number, matter?: (row: Row) => boolean): Row[] {
  return rows.filter((row, at) => at < limit || matter?.(row));
}

/**
 * A sortable table whose first column names the rows. Rows beyond `shown` are built only when the reader asks
 * for more, except those that `matter`.
 */
export function table<Row>(
  label: string,
  rows: readonly Row[],
  wanted: readonly (TableColumn<Row> | false | undefined)[],
  shown = SHOWN_ROWS,
  matter?: (row: Row) => boolean,
): HTMLElement {
  const columns = wanted.filter((column) => !!column);
  const alignment = ({ value, hasBars }: TableColumn<Row>): string | undefined =>
    hasBars ? "bars" : value && "figure";
  const line = (row: Row): HTMLElement =>
    element(
      "tr",
      {},
      ...columns.map((column, at) =>
        at === 0
          ? element("th", { scope: "row" }, box("row-name", column.cell(row)))
          : element("td", { class: alignment(column) }, column.cell(row)),
      ),
    );
  const body = element("tbody");
  let [order, limit] = [rows, shown];
  const fill = (): void => {
    const visible = visibleRows(order, limit, matter);
    body.replaceChildren(...visible.map(line));
    more.hidden = visible.length === rows.length;
    more.textContent = `Show more (${formatCount(rows.length - visible.length)} left)`;
  };
  const more = button("", () => {
    limit += MORE_ROWS;
    fill();
  });
  const heads = columns.map((column) => {
    const { head, value } = column;
    const sort = (): void => {
      const sign = cell.ariaSort === "descending" ? 1 : -1;
      for (const other of heads) other.ariaSort = null;
      cell.ariaSort = sign > 0 ? "ascending" : "descending";
      const key = (row: Row): number => sign * (value?.(row) ?? sign * Number.MAX_VALUE);
      order = rows.toSorted((a, b) => key(a) - key(b));
      fill();
    };
    const cell: HTMLElement = element(
      "th",
      { scope: "col", class: alignment(column) },
      value ? button(head, sort) : head,
    );
    return cell;
  });
  fill();
  const grid = element("table", {}, element("thead", {}, element("tr", {}, ...heads)), body);
  return box(
    "stack",
    element("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": label }, grid),
    more,
  );
}
