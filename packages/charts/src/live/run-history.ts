import { formatScore } from "@foldfarm/core/format";
import * as Plot from "@observablehq/plot";
import { extent } from "d3-array";
import { ACCENT, CONTRAST, SURFACE } from "../parts/colour.ts";
import { chart } from "../plots/chart.ts";
import { GUIDE } from "../plots/lines.ts";
import { bestSoFarPlot } from "./best-so-far.ts";

/** Finished runs of one problem whose scores can be compared, oldest first. */
export interface RunHistory {
  readonly metric: string;
  readonly higherIsBetter: boolean;
  readonly runs: readonly {
    readonly name: string;
    readonly submittedAt: number;
    readonly score: number;
    readonly outsideScore?: number;
  }[];
}

const HEIGHT = 220;
const MOST_TICKS = 5;
const days = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });
const hours = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });

/** Runs come in bursts, so they are spaced evenly, and the ticks say when they were. */
export function scoreOverTime({ metric, higherIsBetter, runs }: RunHistory): HTMLElement {
  const dayOf = (at: number) => days.format(runs[at].submittedAt);
  const format = dayOf(0) === dayOf(runs.length - 1) ? hours : days;
  const ticks = [...runs.keys()].filter((at) => at % Math.ceil(runs.length / MOST_TICKS) === 0);
  return bestSoFarPlot(
    runs.map(({ name, score }, x) => ({
      x,
      y: score,
      title: `${name}\n${dayOf(x)}, ${hours.format(runs[x].submittedAt)}`,
    })),
    {
      x: { label: "Runs, in order", ticks, tickFormat: (at: number) => format.format(runs[at].submittedAt) },
      measure: metric,
      higherIsBetter,
      height: HEIGHT,
    },
  );
}

/** Each run's own score against its outside one. If the dots rise together, the folds can be trusted to rank runs. */
export function againstOutside({ metric, higherIsBetter, runs }: RunHistory): HTMLElement {
  const points = runs.flatMap(({ name, score, outsideScore }) =>
    outsideScore === undefined
      ? []
      : {
          x: score,
          y: outsideScore,
          title: `${name}\nOurs: ${formatScore(score)}\nOutside: ${formatScore(outsideScore)}`,
        },
  );
  const best = (higherIsBetter ? Math.max : Math.min)(...points.map(({ x }) => x));
  // One score alone has no spread, so the axis is given a little.
  const domainOf = (axis: "x" | "y") => {
    const [low, high] = extent(points, (point) => point[axis]) as [number, number];
    const slack = (high - low) / 8 || Math.abs(low) / 100 || 1;
    return [low - slack, high + slack];
  };
  const diagonal = domainOf("x").map((x) => ({ x, y: x }));
  return chart(`The outside score against cross-fitted ${metric}, for ${points.length} runs`, (width) => ({
    height: HEIGHT,
    marginLeft: 54,
    marginRight: 24,
    x: {
      label: `Ours: cross-fitted ${metric}`,
      domain: domainOf("x"),
      ticks: width / 120,
      tickFormat: formatScore,
    },
    y: {
      label: "Outside score; the two are equal on the dashes",
      domain: domainOf("y"),
      grid: true,
      ticks: 5,
      tickFormat: formatScore,
    },
    marks: [
      Plot.line(diagonal, { x: "x", y: "y", clip: true, ...GUIDE }),
      Plot.dot(points, {
        x: "x",
        y: "y",
        r: 5.5,
        fill: ({ x }: { x: number }) => (x === best ? ACCENT : CONTRAST),
        stroke: SURFACE,
      }),
      Plot.tip(points, Plot.pointer({ x: "x", y: "y", title: "title" })),
    ],
  }));
}
