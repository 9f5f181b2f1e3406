import type { Residuals, Summary } from "@foldfarm/formats";
import * as Plot from "@observablehq/plot";
import { card } from "../parts/cards.ts";
import { CONTRAST, INK } from "../parts/colour.ts";
import { formatShare, plural } from "@foldfarm/core/format";
import type { Section } from "../parts/page.ts";
import { figures, table } from "../parts/table.ts";
import { histogramPlot } from "../plots/histogram.ts";
import { GUIDE } from "../plots/lines.ts";
import { scatterPlot } from "../plots/scatter.ts";
import type { BlendData } from "./data.ts";
import { decisionCard } from "./decision.ts";

function intervalsCard({ intervals, members }: Summary): HTMLElement | undefined {
  const rows = [
    { name: "Normal errors", intervals: { oneSigma: 0.6827, twoSigma: 0.9545 } },
    { name: "Blend", intervals },
    ...members.filter((member) => member.intervals),
  ];
  return (
    intervals &&
    card(
      {
        title: "Interval coverage",
        caption:
          "The share of true values near the prediction. Less than for normal errors means that sigma is too small.",
      },
      table("Interval coverage", rows, [
        { head: "Predictions", cell: ({ name }) => name },
        figures("Within 1σ", (row) => row.intervals?.oneSigma, formatShare),
        figures("Within 2σ", (row) => row.intervals?.twoSigma, formatShare),
      ]),
    )
  );
}

export function residualCards({ logScale, sample, bands, histogram }: Residuals): HTMLElement[] {
  const unit = logScale ? ", log(1 + value)" : "";
  const [x, residual] = [`Predicted${unit}`, `Actual − predicted${unit}`];
  const predictions = sample.map(({ predicted }) => predicted);
  const ends = [Math.min(...predictions), Math.max(...predictions)];
  const guide = { ...GUIDE, stroke: INK, clip: true };
  return [
    card(
      {
        title: "Actual against predicted",
        caption: `${plural(sample.length, "value")} from across the table. Perfect predictions lie on the dashed line.`,
      },
      scatterPlot(
        sample.map(({ predicted, actual }) => ({ x: predicted, y: actual })),
        { x, y: `Actual${unit}` },
        [Plot.line(ends, { x: Plot.identity, y: Plot.identity, ...guide })],
      ),
    ),
    card(
      {
        title: "Residuals against predicted",
        caption: "The line is the median of all rows, and the band holds the middle 80%.",
      },
      scatterPlot(
        sample.map(({ predicted, actual }) => ({ x: predicted, y: actual - predicted })),
        { x, y: residual },
        [
          Plot.areaY(bands, {
            x: "predicted",
            y1: "low",
            y2: "high",
            fill: CONTRAST,
            fillOpacity: 0.22,
            clip: true,
          }),
          Plot.ruleY([0], guide),
          Plot.line(bands, { x: "predicted", y: "median", stroke: CONTRAST, strokeWidth: 2.5, clip: true }),
        ],
      ),
    ),
    card(
      { title: "Distribution of residuals", caption: "Without the outermost 0.5% on each side." },
      histogramPlot(histogram, { x: { label: residual }, cuts: [0] }),
    ),
  ];
}

export function residualsSection(data: BlendData, residuals: Residuals): Section {
  return {
    title: "Residuals",
    cards: [
      ...residualCards(residuals),
      intervalsCard(data.summary),
      data.summary.decision.rule !== "none" && decisionCard(data),
    ],
  };
}
