import * as Plot from "@observablehq/plot";
import { INK, seriesColour } from "../parts/colour.ts";
import { formatCount, formatShare } from "@foldfarm/core/format";
import { chart, namedAxis } from "./chart.ts";

/** A bar for each of a few groups, in the group's colour, with its rows and their share. */
export function sharesPlot(
  groups: readonly { readonly label: string; readonly rows: number }[],
): HTMLElement {
  const total = groups.reduce((sum, { rows }) => sum + rows, 0);
  const bars = groups.map(({ rows }, x) => ({
    x,
    rows,
    text: `${formatShare(rows / total)}\n${formatCount(rows)}`,
    colour: seriesColour(x),
  }));
  return chart(groups.map(({ label }, at) => `${label}: ${bars[at].text}`).join(", "), (width) => ({
    height: 220,
    marginTop: 36,
    marginRight: 0,
    marginBottom: 26,
    marginLeft: 0,
    x: {
      ...namedAxis(
        groups.map(({ label }) => label),
        width / groups.length,
      ).scale,
      paddingInner: Math.max(0.35, 1 - (110 * groups.length) / width),
      paddingOuter: 0.3,
    },
    y: { axis: null },
    marks: [
      Plot.barY(bars, { x: "x", y: "rows", fill: "colour", ry2: 4 }),
      Plot.ruleY([0], { strokeOpacity: 0.3 }),
      Plot.text(bars, { x: "x", y: "rows", text: "text", fill: INK, dy: -18, lineHeight: 1.25 }),
    ],
  }));
}
