import * as Plot from "@observablehq/plot";
import { disclosure } from "../parts/cards.ts";
import { ACCENT, CONTRAST, INK } from "../parts/colour.ts";
import { box } from "../parts/dom.ts";
import { figures, table } from "../parts/table.ts";
import { chart, namedAxis } from "./chart.ts";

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
const LETTER_WIDTH = 6.2;
const TILT = 45;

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
  const textWidth = 4 + LETTER_WIDTH * cells.reduce((most, { text }) => Math.max(most, text.length), 0);
  const plot = chart(label, (width) => {
    const [side, foot] = [namedAxis(rows, Math.min(width * 0.28, 170)), namedAxis(columns, 120)];
    const cellWidth = (width - side.room) / columns.length;
    const isTilted = foot.room - 10 > cellWidth;
    const marginBottom = isTilted ? 14 + foot.room * Math.SQRT1_2 : 26;
    const cellHeight = Math.max(Math.min(cellWidth, rows.length > 6 ? 30 : 44), 13);
    return {
      height: marginBottom + cellHeight * rows.length,
      marginTop: 0,
      marginRight: 0,
      marginLeft: side.room,
      marginBottom,
      x: { ...foot.scale, tickRotate: isTilted ? -TILT : 0, padding: 0, round: false },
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
        cellWidth >= textWidth ? Plot.text(cells, { x: "x", y: "y", text: "text", fill: INK }) : null,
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
  return box("stack", plot, disclosure("Values", listed));
}
