import type { Histogram } from "@foldfarm/formats";
import * as Plot from "@observablehq/plot";
import { legend } from "../parts/cards.ts";
import { INK, seriesColour } from "../parts/colour.ts";
import { box } from "../parts/dom.ts";
import { formatCompact, formatNumber, formatShare } from "@foldfarm/core/format";
import { chart, namedAxis } from "./chart.ts";
import { GUIDE, PERCENT } from "./lines.ts";

export interface HistogramOptions {
  readonly x: Plot.ScaleOptions & { readonly label: string };
  /** One for each series, if there are several. */
  readonly names?: readonly string[];
  /** Places to mark with a line. */
  readonly cuts?: readonly number[];
}

/** More series than this would hide each other, so each gets its own row. */
export const MOST_OVERLAID = 4;
const MOST_ROWS = 30;

function binsOf({ low, high, series }: Histogram) {
  const step = (high - low) / series[0].length;
  return series.slice(0, MOST_ROWS).flatMap((shares, z) => {
    const peak = Math.max(...shares) || 1;
    return shares.map((share, bin) => ({
      x1: low + bin * step,
      x2: low + (bin + 1) * step,
      share,
      ofPeak: share / peak,
      z,
      colour: seriesColour(z),
    }));
  });
}
type Bin = ReturnType<typeof binsOf>[number];

/** Solid bars for one series; outlines for several. */
function shapes(bins: readonly Bin[], y: "share" | "ofPeak"): Plot.Markish {
  const bars = { x1: "x1", x2: "x2", y1: 0, y2: y, fill: "colour" };
  if (bins.every(({ z }) => z === 0)) return Plot.rect(bins, { ...bars, fillOpacity: 0.85, insetRight: 0.7 });
  const outline = bins.flatMap((bin) => [bin.x1, bin.x2].map((x) => ({ ...bin, x })));
  return [
    Plot.rect(bins, { ...bars, fillOpacity: 0.14 }),
    Plot.line(outline, { x: "x", y, z: "z", stroke: "colour", strokeWidth: 1.3 }),
  ];
}

function overlaid(bins: readonly Bin[], title: (bin: Bin) => string): Plot.PlotOptions {
  const isOne = bins.every(({ z }) => z === 0);
  // One very tall bin would flatten the others, so a square-root scale is used then.
  const isSpiked = bins.length > 24 && bins.some(({ share }) => share > 0.5);
  const label = `Share of ${isOne ? "" : "each group's "}rows${isSpiked ? ", on a square-root scale" : ""}`;
  return {
    y: { ...PERCENT, label, type: isSpiked ? "sqrt" : "linear", grid: true, ticks: 5 },
    marks: [shapes(bins, "share"), Plot.tip(bins, Plot.pointer({ x1: "x1", x2: "x2", y: "share", title }))],
  };
}

function inRows(
  bins: readonly Bin[],
  title: (bin: Bin) => string,
  names: readonly string[],
  width: number,
): Plot.PlotOptions {
  const { scale, room } = namedAxis(names, width * 0.3);
  return {
    height: 50 + 36 * names.length,
    marginTop: 4,
    marginLeft: room,
    y: { ...scale, type: "linear", domain: [names.length - 0.5, -0.5], ticks: [...names.keys()] },
    marks: [
      Plot.ruleY([...names.keys()], { y: (z: number) => z + 0.45, strokeOpacity: 0.2 }),
      Plot.rect(bins, {
        x1: "x1",
        x2: "x2",
        y1: ({ z }: Bin) => z + 0.45,
        y2: ({ z, ofPeak }: Bin) => z + 0.45 - 0.85 * ofPeak,
        fill: "colour",
        title,
        tip: true,
      }),
    ],
  };
}

export function histogramPlot(
  histogram: Histogram,
  { x, names = [], cuts = [] }: HistogramOptions,
): HTMLElement {
  const { low, high, series } = histogram;
  const bins = binsOf(histogram);
  const isOverlaid = series.length <= MOST_OVERLAID;
  const title = ({ x1, x2, share, z }: Bin): string =>
    `${series.length > 1 ? `${names[z]}\n` : ""}${formatNumber(x1)} to ${formatNumber(x2)}: ${formatShare(share)}`;
  const plot = chart(`Histogram of ${x.label}`, (width) => {
    const { marks = [], ...layout } = isOverlaid
      ? overlaid(bins, title)
      : inRows(bins, title, names.slice(0, MOST_ROWS), width);
    // If each bin holds one whole number, there are no fractional ticks.
    const ticks = Math.min(width / 90, high - low === series[0].length ? high - low : Infinity);
    return {
      ...layout,
      x: { ticks, tickFormat: formatCompact, ...x },
      marks: [...marks, Plot.ruleX(cuts, { ...GUIDE, stroke: INK })],
    };
  });
  const rest = series.length - MOST_ROWS;
  return box(
    "stack",
    series.length > 1 && isOverlaid && legend(names),
    plot,
    rest > 0 && box("caption", `The last ${rest} are not drawn.`),
  );
}

/** The shape of some series of shares, with no axes. Each series is scaled to its own peak. */
export function thumbnail(label: string, series: Histogram["series"]): HTMLElement {
  return chart(label, () => ({
    ...{ height: 44, marginTop: 1, marginRight: 0, marginBottom: 0, marginLeft: 0, axis: null },
    marks: [shapes(binsOf({ low: 0, high: 1, series }), "ofPeak")],
  }));
}
