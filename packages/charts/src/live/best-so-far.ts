import * as Plot from "@observablehq/plot";
import { quantile } from "d3-array";
import { ACCENT, CONTRAST, MUTED, SURFACE } from "../parts/colour.ts";
import { formatScore } from "@foldfarm/core/format";
import { chart } from "../plots/chart.ts";

export interface ScoredPoint {
  readonly x: number;
  readonly y: number;
  readonly title: string;
  /** An estimate is drawn as a hollow dot, and never counts as the best so far. */
  readonly isEstimate?: boolean;
}

export interface RaceOptions {
  readonly x: Plot.ScaleOptions & { readonly label: string };
  readonly measure: string;
  readonly higherIsBetter: boolean;
  readonly height?: number;
  /** A level that the attempts are measured against. */
  readonly goal?: { readonly name: string; readonly y: number };
  /** How that level got there, drawn as a line. */
  readonly trail?: readonly { readonly x: number; readonly y: number }[];
}

/**
 * A few very poor attempts would squash the others on the axis, so points are drawn no further from the
 * median than this many times the distance from the best to the third quartile.
 */
const FENCE = 6;

/** Every attempt as a dot, and the best so far as a staircase. */
export function bestSoFarPlot(attempts: readonly ScoredPoint[], options: RaceOptions): HTMLElement {
  const { x, measure, higherIsBetter, goal, trail = [] } = options;
  const sign = higherIsBetter ? -1 : 1;
  const [low, middle, high] = [0, 0.5, 0.75].map((share) => quantile(attempts, share, ({ y }) => sign * y)!);
  const fence = attempts.length < 8 || high === low ? Infinity : middle + FENCE * (high - low);
  const points = attempts
    .map((attempt) => ({
      ...attempt,
      y: sign * Math.min(sign * attempt.y, fence),
      symbol: sign * attempt.y > fence ? "triangle" : "circle",
      title: `${attempt.title}\n${measure}: ${formatScore(attempt.y)}`,
    }))
    .sort((a, b) => a.x - b.x);
  const records: typeof points = [];
  for (const point of points)
    if (!point.isEstimate && sign * (point.y - (records.at(-1)?.y ?? sign * Infinity)) < 0)
      records.push(point);
  const stairs = [...records, ...records.slice(-1).map((best) => ({ ...best, x: points.at(-1).x }))];
  const goals = goal ? [goal] : [];
  const place = { x: "x", y: "y", symbol: "symbol" };
  return chart(`${measure} against ${x.label}; the best is ${formatScore(records.at(-1)?.y)}`, (width) => ({
    height: options.height ?? 280,
    marginLeft: 54,
    x: { ticks: width / 100, inset: 12, ...x },
    y: {
      label: `${measure}, ${higherIsBetter ? "higher" : "lower"} is better`,
      grid: true,
      ticks: 5,
      tickFormat: formatScore,
      inset: 14,
    },
    marks: [
      Plot.ruleY(goals, { y: "y", stroke: CONTRAST, strokeWidth: 1.5, strokeDasharray: "5 4" }),
      Plot.text(goals, {
        y: "y",
        text: ({ name, y }: (typeof goals)[number]) => `${name} ${formatScore(y)}`,
        frameAnchor: "left",
        dy: -8,
        dx: 4,
      }),
      Plot.line(trail, {
        x: "x",
        y: "y",
        curve: "step-after",
        stroke: CONTRAST,
        strokeWidth: 2,
        marker: "dot",
      }),
      Plot.line(stairs, { x: "x", y: "y", curve: "step-after", stroke: ACCENT, strokeWidth: 2 }),
      Plot.dot(points, {
        ...place,
        r: points.length > 200 ? 2.5 : 4,
        stroke: MUTED,
        fill: ({ isEstimate }: ScoredPoint) => (isEstimate ? SURFACE : MUTED),
        opacity: 0.6,
      }),
      Plot.dot(records, { ...place, r: 5.5, fill: ACCENT, stroke: SURFACE }),
      Plot.tip(points, Plot.pointer({ x: "x", y: "y", title: "title" })),
    ],
  }));
}
