import * as Plot from "@observablehq/plot";
import { extent } from "d3-array";
import { emptyState, legend } from "../parts/cards.ts";
import { ACCENT, CONTRAST, INK, MUTED, SURFACE } from "../parts/colour.ts";
import { box } from "../parts/dom.ts";
import { formatBrief, formatNumber } from "@foldfarm/core/format";
import { chart, namedAxis, withLeastWidth } from "../plots/chart.ts";
import { fitText } from "../plots/text-width.ts";
import { describeTrial, formatParameter, judgedTrials, parameterNames, type SweepData } from "./trials.ts";

interface Axis {
  /** Each trial's height on this axis, from 0 to 1. */
  readonly heights: readonly number[];
  readonly ticks: readonly { readonly y: number; readonly text: string }[];
}

const TIERS = [
  { name: "Best", colour: CONTRAST, width: 3, opacity: 1 },
  { name: "Best quarter", colour: ACCENT, width: 1.75, opacity: 0.85 },
  { name: "The rest", colour: MUTED, width: 1.25, opacity: 0.3 },
];
const LOG_FROM_RATIO = 20;
const MOST_TICKS = 8;
const AXIS_WIDTH = 96;
/** The height, below the axis, of trials that a conditional parameter does not apply to. */
const UNSET = -0.12;

function numericAxis(values: readonly (number | undefined)[]): Axis {
  const [low, high] = extent(values as number[]) as [number, number];
  const isLog = low > 0 && high / low > LOG_FROM_RATIO;
  const warp = isLog ? Math.log : Number;
  const heightOf = (value: number): number =>
    low === high ? 0.5 : (warp(value) - warp(low)) / (warp(high) - warp(low));
  const middle = isLog ? Math.sqrt(low * high) : (low + high) / 2;
  const isWhole = values.every((value) => value === undefined || Number.isInteger(value));
  const taken = new Set(values.filter((value) => value !== undefined));
  const marked = taken.size <= 3 ? taken : new Set([low, isWhole ? Math.round(middle) : middle, high]);
  return {
    heights: values.map((value) => (value === undefined ? UNSET : heightOf(value))),
    ticks: [...marked].map((value) => ({
      y: heightOf(value),
      text: Math.abs(value) < 1000 ? formatNumber(value) : formatBrief(value),
    })),
  };
}

function axisOf(values: readonly unknown[]): Axis {
  if (values.every((value) => value === undefined || typeof value === "number")) return numericAxis(values);
  const levels = [...new Set(values.filter((value) => value !== undefined).map(formatParameter))].sort();
  const heightOf = (level: string): number =>
    levels.length > 1 ? levels.indexOf(level) / (levels.length - 1) : 0.5;
  const step = Math.ceil(levels.length / MOST_TICKS);
  return {
    heights: values.map((value) => (value === undefined ? UNSET : heightOf(formatParameter(value)))),
    ticks: levels.filter((_, at) => at % step === 0).map((level) => ({ y: heightOf(level), text: level })),
  };
}

/** Draws one line for each trial, through its parameter values to its loss. */
export function parallelCoordinates(sweep: SweepData): HTMLElement {
  // The best is drawn last, on top.
  const trials = judgedTrials(sweep).sort((a, b) => b.loss - a.loss);
  const names = parameterNames(trials);
  if (names.length === 0)
    return emptyState("This needs trials that have a loss, and whose parameters are known and differ.");
  const axes = [
    ...names.map((name) => axisOf(trials.map(({ params }) => params[name]))),
    numericAxis(trials.map(({ loss }) => loss)),
  ];
  const points = trials.flatMap((trial, z) => {
    const rank = trials.length - 1 - z;
    const tier = TIERS[rank === 0 ? 0 : rank < trials.length / 4 ? 1 : 2];
    const title = `${describeTrial(trial)}\n${sweep.lossName}: ${formatNumber(trial.loss)}`;
    return axes.map(({ heights }, x) => ({ x, y: heights[z], z, title, ...tier }));
  });
  const ticks = axes.flatMap((axis, x) => axis.ticks.map((tick) => ({ ...tick, x })));
  const label = "Parallel coordinates of the trials";
  const plot = chart(label, (width) => ({
    height: 320,
    marginTop: 30,
    marginBottom: 14,
    marginLeft: 0,
    // The figures stand to the right of their axis, and those of the last need room.
    marginRight: 16,
    x: {
      ...namedAxis([...names, sweep.lossName], width / axes.length - 8).scale,
      type: "point",
      padding: 0.5,
      axis: "top",
      tickPadding: 14,
    },
    y: { axis: null },
    marks: [
      Plot.ruleX([...axes.keys()], { y1: 0, y2: 1, stroke: MUTED }),
      Plot.line(points, {
        x: "x",
        y: "y",
        z: "z",
        curve: "monotone-x",
        stroke: "colour",
        strokeWidth: "width",
        strokeOpacity: { value: "opacity", scale: null },
      }),
      Plot.text(ticks, {
        x: "x",
        y: "y",
        text: ({ text }: (typeof ticks)[number]) => fitText(text, width / axes.length - 8),
        textAnchor: "start",
        dx: 5,
        fill: INK,
        stroke: SURFACE,
      }),
      Plot.tip(points, Plot.pointer({ x: "x", y: "y", title: "title" })),
    ],
  }));
  return box(
    "stack",
    legend(
      TIERS.map(({ name }) => name),
      (at) => TIERS[at].colour,
    ),
    withLeastWidth(plot, AXIS_WIDTH * axes.length),
  );
}
