import type { Histogram } from "@foldfarm/formats";
import * as Plot from "@observablehq/plot";
import { legend } from "../parts/cards.ts";
import { INK, SERIES, seriesColour } from "../parts/colour.ts";
import { box } from "../parts/dom.ts";
import { formatCompact, formatNumber, formatShare } from "../parts/format.ts";
import { chart } from "./chart.ts";
import { GUIDE, PERCENT } from "./lines.ts";

export interface HistogramOptions {
  readonly x: Plot.ScaleOptions & { readonly label: string };
  /** One for each series, if there are several. */
  readonly names?: readonly string[];
  /** Places to mark with a line. */
  readonly cuts?: readonly number[];
}

export function histogramPlot(
  { low, high, series }: Histogram,
  { x, names = [], cuts = [] }: HistogramOptions,
): HTMLElement {
  const step = (high - low) / series[0].length;
  const bins = series.slice(0, SERIES).flatMap((shares, z) =>
    shares.map((y, bin) => ({
      x1: low + bin * step,
      x2: low + (bin + 1) * step,
      y,
      z,
      colour: seriesColour(z),
    })),
  );
  type Bin = (typeof bins)[number];
  const outline = bins.flatMap((bin) => [bin.x1, bin.x2].map((x) => ({ ...bin, x })));
  // A spike would flatten every other bin.
  const isSpiked = series[0].length > 12 && bins.some(({ y }) => y > 0.5);
  const isOne = series.length === 1;
  const title = ({ x1, x2, y, z }: Bin): string =>
    `${isOne ? "" : `${names[z]}\n`}${formatNumber(x1)} to ${formatNumber(x2)}: ${formatShare(y)}`;
  const plot = chart(`Histogram of ${x.label}`, (width) => ({
    x: { ticks: width / 90, tickFormat: formatCompact, ...x },
    y: {
      ...PERCENT,
      label: `Share of ${isOne ? "" : "each group's "}rows${isSpiked ? ", on a square-root scale" : ""}`,
      type: isSpiked ? "sqrt" : "linear",
      grid: true,
      ticks: 5,
    },
    marks: [
      Plot.rect(bins, {
        x1: "x1",
        x2: "x2",
        y1: 0,
        y2: "y",
        fill: "colour",
        fillOpacity: isOne ? 0.85 : 0.16,
        insetRight: isOne ? 1 : 0,
      }),
      isOne ? null : Plot.line(outline, { x: "x", y: "y", z: "z", stroke: "colour" }),
      Plot.ruleX(cuts, { ...GUIDE, stroke: INK }),
      Plot.tip(bins, Plot.pointer({ x1: "x1", x2: "x2", y: "y", title })),
    ],
  }));
  const rest = series.length - SERIES;
  return box(
    "stack",
    !isOne && legend(names.slice(0, SERIES)),
    plot,
    rest > 0 && box("caption", `The last ${rest} are not drawn.`),
  );
}

/** The shape of some series of shares, with no axes. Each series is scaled to its own peak. */
export function thumbnail(label: string, series: Histogram["series"]): HTMLElement {
  const bins = series.flatMap((shares, z) => {
    const peak = Math.max(...shares) || 1;
    return shares.map((share, x) => ({ x1: x, x2: x + 1, y: share / peak, colour: seriesColour(z) }));
  });
  const style = series.length > 1 ? { fillOpacity: 0.5 } : { fillOpacity: 0.85, insetRight: 0.5 };
  return chart(label, () => ({
    ...{ height: 44, marginTop: 0, marginRight: 0, marginBottom: 0, marginLeft: 0, axis: null },
    marks: [Plot.rect(bins, { x1: "x1", x2: "x2", y1: 0, y2: "y", fill: "colour", ...style })],
  }));
}
