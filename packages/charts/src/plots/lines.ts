import * as Plot from "@observablehq/plot";
import { disclosure, legend } from "../parts/cards.ts";
import { MUTED, seriesColour, SURFACE } from "../parts/colour.ts";
import { box } from "../parts/dom.ts";
import { formatNumber } from "@foldfarm/core/format";
import { figures, table } from "../parts/table.ts";
import { chart } from "./chart.ts";

export interface Series {
  readonly name: string;
  /** `size`, from 0 to 1, marks the point with a dot. */
  readonly points: readonly { readonly x: number; readonly y: number; readonly size?: number }[];
}

export interface LineOptions {
  readonly x: Plot.ScaleOptions & { readonly label: string };
  readonly y: Plot.ScaleOptions & { readonly label: string };
  readonly curve?: Plot.CurveName;
  /** Drawn beneath the lines. */
  readonly guides?: readonly Plot.Markish[];
  readonly height?: number;
}

export const GUIDE = { stroke: MUTED, strokeDasharray: "4 4", strokeWidth: 1 };
export const PERCENT = { tickFormat: "~%" };

export function linePlot(
  series: readonly Series[],
  { x, y, curve, guides = [], height = 260 }: LineOptions,
): HTMLElement {
  const points = series.flatMap(({ name, points }, z) =>
    points.map((point) => ({ ...point, name, z, colour: seriesColour(z) })),
  );
  type Point = (typeof points)[number];
  const formatX =
    x.type === "utc" ? (time: unknown) => Plot.formatIsoDate(new Date(time as number)) : formatNumber;
  const label = `${y.label} against ${x.label}`;
  const title = (point: Point): string =>
    `${point.name}\n${x.label}: ${formatX(point.x)}\n${y.label}: ${formatNumber(point.y)}`;
  const plot = chart(label, (width) => ({
    height,
    marginLeft: 54,
    x: { ticks: width / 90, inset: 8, ...x },
    y: { grid: true, ticks: 5, nice: true, inset: 4, ...y },
    r: { type: "identity" },
    marks: [
      ...guides,
      Plot.line(points, { x: "x", y: "y", z: "z", stroke: "colour", strokeWidth: 2, curve }),
      Plot.dot(points, {
        x: "x",
        y: "y",
        r: ({ size }: Point) => size && 2 + 4 * Math.sqrt(size),
        fill: "colour",
        stroke: SURFACE,
      }),
      Plot.tip(points, Plot.pointer({ x: "x", y: "y", title })),
    ],
  }));
  const listed = (): HTMLElement =>
    table(label, points, [
      { head: "Series", cell: ({ name }) => name },
      figures(x.label, (point) => point.x, formatX),
      figures(y.label, (point) => point.y, formatNumber),
    ]);
  return box(
    "stack",
    series.length > 1 && legend(series.map(({ name }) => name)),
    plot,
    disclosure("Values", listed),
  );
}
