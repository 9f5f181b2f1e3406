import * as Plot from "@observablehq/plot";
import { INK, seriesColour } from "../parts/colour.ts";
import { formatCount, formatShare } from "@foldfarm/core/format";
import { chart, namedAxis } from "./chart.ts";
import { textWidth } from "./text-width.ts";

const ROW_HEIGHT = 36;

/** A bar for each of a few groups, in the group's colour, with its rows and their share. */
export function sharesPlot(
  groups: readonly { readonly label: string; readonly rows: number }[],
): HTMLElement {
  const total = groups.reduce((sum, { rows }) => sum + rows, 0);
  const bars = groups.map(({ rows }, y) => ({
    y,
    rows,
    text: `${formatShare(rows / total)}\n${formatCount(rows)}`,
    colour: seriesColour(y),
  }));
  return chart(groups.map(({ label }, at) => `${label}: ${bars[at].text}`).join(", "), (width) => {
    const { scale, room } = namedAxis(
      groups.map(({ label }) => label),
      width / 3,
    );
    return {
      height: ROW_HEIGHT * groups.length,
      marginTop: 0,
      marginRight: 10 + textWidth(bars.flatMap(({ text }) => text.split("\n"))),
      marginBottom: 0,
      marginLeft: room,
      x: { axis: null },
      y: { ...scale, padding: 0.2 },
      marks: [
        Plot.barX(bars, { y: "y", x: "rows", fill: "colour", rx2: 4 }),
        Plot.ruleX([0], { strokeOpacity: 0.3 }),
        Plot.text(bars, {
          y: "y",
          x: "rows",
          text: "text",
          fill: INK,
          textAnchor: "start",
          dx: 6,
          lineHeight: 1.2,
        }),
      ],
    };
  });
}
