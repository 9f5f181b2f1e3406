import * as Plot from "@observablehq/plot";
import { INK, seriesColour } from "../parts/colour.ts";
import { formatNumber } from "@foldfarm/core/format";
import { chart, namedAxis } from "./chart.ts";

/**
 * Draws one box for each name. Each list in `quantiles` holds evenly spaced quantiles from 0 to 1, or is
 * empty. Whiskers span 5% to 95%.
 */
export function boxPlot(
  names: readonly string[],
  quantiles: readonly (readonly number[])[],
  x: Plot.ScaleOptions & { readonly label: string },
): HTMLElement {
  const boxes = quantiles.flatMap((values, y) => {
    const [low, first, median, third, high] = [0.05, 0.25, 0.5, 0.75, 0.95].map(
      (share) => values[Math.round(share * (values.length - 1))],
    );
    const title = `${names[y]}\nQuartiles: ${[first, median, third].map(formatNumber).join(", ")}`;
    return values.length > 0 ? [{ y, low, first, median, third, high, title, colour: seriesColour(y) }] : [];
  });
  const whisker = { y: "y", stroke: "colour", strokeWidth: 2 };
  return chart(boxes.map(({ title }) => title).join(". "), (width) => {
    const { scale, room } = namedAxis(names, width * 0.3);
    const height = Math.min(80 + 66 * names.length, 290);
    return {
      height,
      marginTop: 4,
      marginLeft: room,
      x: { grid: true, inset: 8, ticks: (width - room) / 90, ...x },
      y: { ...scale, padding: 0.5 },
      marks: [
        Plot.ruleY(boxes, { ...whisker, x1: "low", x2: "first" }),
        Plot.ruleY(boxes, { ...whisker, x1: "third", x2: "high" }),
        Plot.barX(boxes, {
          y: "y",
          x1: "first",
          x2: "third",
          fill: "colour",
          fillOpacity: 0.5,
          stroke: "colour",
          rx: 3,
          title: "title",
          tip: true,
        }),
        Plot.tickX(boxes, { y: "y", x: "median", stroke: INK, strokeWidth: 2 }),
      ],
    };
  });
}
