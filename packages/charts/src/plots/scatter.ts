import * as Plot from "@observablehq/plot";
import { seriesColour } from "../parts/colour.ts";
import { formatCompact } from "@foldfarm/core/format";
import { chart } from "./chart.ts";

export interface ScatterPoint {
  readonly x: number;
  readonly y: number;
  readonly group?: number;
}

export function dots(points: readonly ScatterPoint[], r = 1.8): Plot.Markish {
  const fill = ({ group = 0 }: ScatterPoint): string => seriesColour(group);
  return Plot.dot(points, {
    x: "x",
    y: "y",
    r,
    fill,
    fillOpacity: points.length > 500 ? 0.5 : 0.8,
    clip: true,
  });
}

/** The range of the values without extreme outliers, which would squeeze the rest into a corner. */
function usualRange(values: readonly number[]): [number, number] {
  const sorted = values.toSorted((a, b) => a - b);
  const tail = Math.floor(sorted.length * 0.005);
  const [low, high] = [sorted[tail], sorted[sorted.length - 1 - tail]];
  const slack = (high - low) / 4;
  return [Math.max(sorted[0], low - slack), Math.min(sorted[sorted.length - 1], high + slack)];
}

export function scatterPlot(
  points: readonly ScatterPoint[],
  labels: { readonly x: string; readonly y: string },
  overlay: readonly Plot.Markish[] = [],
): HTMLElement {
  const axis = (name: "x" | "y"): Plot.ScaleOptions => ({
    label: labels[name],
    domain: usualRange(points.map((point) => point[name])),
    tickFormat: formatCompact,
    grid: true,
    inset: 6,
    ticks: 5,
  });
  return chart(`${labels.y} against ${labels.x}`, () => ({
    height: 320,
    x: axis("x"),
    y: axis("y"),
    marks: [dots(points), ...overlay],
  }));
}
