import * as Plot from "@observablehq/plot";
import { ACCENT, INK, MUTED, SURFACE } from "../parts/colour.ts";
import { formatScore } from "@foldfarm/core/format";
import { chart, namedAxis } from "./chart.ts";
import { textWidth } from "./text-width.ts";

export interface Estimate {
  readonly name: string;
  readonly value: number;
  readonly interval?: readonly [number, number];
  /** The individual values behind the estimate, such as each fold's score. */
  readonly parts?: readonly (number | null)[];
  readonly emphasised?: boolean;
}

interface EstimateOptions {
  /** A value to mark with a line. */
  readonly reference?: number;
  readonly format?: (value: number) => string;
}

const ROW_HEIGHT = 32;

/** Scores on one axis, each with its interval or its parts. */
export function estimatePlot(
  axis: string,
  estimates: readonly Estimate[],
  { reference, format = formatScore }: EstimateOptions = {},
): HTMLElement {
  const rows = estimates.map((estimate, y) => ({
    ...estimate,
    y,
    colour: estimate.emphasised ? ACCENT : MUTED,
  }));
  type Row = (typeof rows)[number];
  const parts = rows.flatMap(({ parts = [], y, colour }) => parts.map((x) => ({ x, y, colour })));
  const intervals = rows.flatMap(({ interval, y, colour }) =>
    interval ? [{ x1: interval[0], x2: interval[1], y, colour }] : [],
  );
  const text = ({ value }: Row): string => format(value);
  return chart(rows.map((row) => `${row.name}: ${text(row)}`).join(", "), (width) => {
    const { scale, room } = namedAxis(
      rows.map(({ name }) => name),
      width * 0.34,
    );
    const figureRoom = 12 + textWidth(rows.map(text));
    return {
      height: 44 + ROW_HEIGHT * rows.length,
      marginTop: 4,
      marginLeft: room,
      marginRight: figureRoom,
      x: { label: axis, grid: true, inset: 12, ticks: Math.max((width - room) / 110, 2) },
      y: { ...scale, type: "point", padding: 0.5 },
      marks: [
        Plot.ruleX(reference === undefined ? [] : [reference], { stroke: INK, strokeDasharray: "3 3" }),
        Plot.ruleY(intervals, {
          x1: "x1",
          x2: "x2",
          y: "y",
          stroke: "colour",
          strokeWidth: 8,
          strokeOpacity: 0.28,
          strokeLinecap: "round",
        }),
        Plot.dot(parts, { x: "x", y: "y", r: 3, fill: "colour", fillOpacity: 0.35 }),
        Plot.dot(rows, { x: "value", y: "y", r: 6, fill: "colour", stroke: SURFACE }),
        Plot.text(rows, {
          y: "y",
          text,
          frameAnchor: "right",
          textAnchor: "end",
          dx: figureRoom - 2,
          fill: INK,
        }),
      ],
    };
  });
}
