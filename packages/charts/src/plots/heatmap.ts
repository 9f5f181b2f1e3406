import * as Plot from "@observablehq/plot";
import { disclosure } from "../parts/cards.ts";
import { ACCENT, CONTRAST, INK } from "../parts/colour.ts";
import { box } from "../parts/dom.ts";
import { figures, table } from "../parts/table.ts";
import { chart, namedAxis, withLeastWidth } from "./chart.ts";
import { textWidth } from "./text-width.ts";

export interface Heatmap {
  readonly label: string;
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  readonly values: readonly (readonly (number | null)[])[];
  readonly format: (value: number | null | undefined) => string;
  /**
   * A cell's shade, from −1 to 1. Negative shades use the contrasting colour. By default, the shade is the
   * value.
   */
  readonly shade?: (value: number, row: number, column: number) => number;
}

/** The highest opacity of a cell at which its text is still legible in both themes. */
const DEEPEST = 0.72;
const PALEST = 0.05;
/** The narrowest cells whose labels fit beside each other when they are upright, and when they are tilted by 45°. */
const LEAST_CELL = { upright: 13, tilted: 24 };
const LEAST_NAME_ROOM = 90;

export function heatmap({
  label,
  rows,
  columns,
  values,
  format,
  shade = (value) => value,
}: Heatmap): HTMLElement {
  const cells = rows.flatMap((_, y) =>
    columns.map((_, x) => {
      const value = values[y][x];
      return { x, y, text: format(value), shade: value === null ? 0 : shade(value, y, x) };
    }),
  );
  type Cell = (typeof cells)[number];
  const plot = chart(label, (width) => {
    const spare = width - LEAST_CELL.upright * columns.length - 12;
    const [side, foot] = [namedAxis(rows, Math.min(width * 0.3, spare, 170)), namedAxis(columns, 120)];
    const cellWidth = (width - side.room) / columns.length;
    const tilt = foot.room - 6 <= cellWidth ? 0 : cellWidth >= LEAST_CELL.tilted ? 45 : 90;
    const marginBottom = { 0: 26, 45: 14 + foot.room * Math.SQRT1_2, 90: foot.room }[tilt];
    const hasRoomForText = cellWidth >= 4 + textWidth(cells.map(({ text }) => text));
    const cellHeight = Math.max(Math.min(cellWidth, rows.length > 6 ? 30 : 44), 13);
    return {
      height: marginBottom + cellHeight * rows.length,
      marginTop: 0,
      marginRight: 0,
      marginLeft: side.room,
      marginBottom,
      x: { ...foot.scale, tickRotate: -tilt, padding: 0, round: false },
      y: { ...side.scale, padding: 0, round: false },
      opacity: { type: "identity" },
      marks: [
        Plot.cell(cells, {
          x: "x",
          y: "y",
          inset: 1,
          rx: 3,
          fill: (cell: Cell) => (cell.shade < 0 ? CONTRAST : ACCENT),
          fillOpacity: (cell: Cell) => PALEST + (DEEPEST - PALEST) * Math.min(Math.abs(cell.shade), 1),
          title: ({ x, y, text }: Cell) => `${rows[y]}\n${columns[x]}\n${text}`,
          tip: true,
        }),
        hasRoomForText ? Plot.text(cells, { x: "x", y: "y", text: "text", fill: INK }) : null,
      ],
    };
  });
  const listed = (): HTMLElement =>
    table(
      label,
      [...rows.keys()],
      [
        { head: "Row", cell: (y) => rows[y] },
        ...columns.map((name, x) => figures(name, (y: number) => values[y][x], format)),
      ],
    );
  const leastWidth = namedAxis(rows, LEAST_NAME_ROOM).room + LEAST_CELL.upright * columns.length;
  return box("stack", withLeastWidth(plot, leastWidth), disclosure("Values", listed));
}
