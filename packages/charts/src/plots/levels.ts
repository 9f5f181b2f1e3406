import * as Plot from "@observablehq/plot";
import { legend } from "../parts/cards.ts";
import { seriesColour, SURFACE } from "../parts/colour.ts";
import { box } from "../parts/dom.ts";
import { formatNumber } from "@foldfarm/core/format";
import { chart, namedAxis } from "./chart.ts";

const ROW_HEIGHT = 24;

/** A row for each level of a category, with a dot for each series. `size`, from 0 to 1, sets the size of a row's dots. */
export function levelsPlot(
  series: readonly string[],
  levels: readonly { readonly name: string; readonly values: readonly number[]; readonly size: number }[],
  x: Plot.ScaleOptions & { readonly label: string },
): HTMLElement {
  const dots = levels.flatMap(({ name, values, size }, y) =>
    values.map((value, at) => ({
      x: value,
      y,
      r: 3 + 4 * Math.sqrt(size),
      colour: seriesColour(at),
      title: `${name}\n${series[at]}: ${formatNumber(value)}`,
    })),
  );
  const plot = chart(dots.map(({ title }) => title).join(". "), (width) => {
    const { scale, room } = namedAxis(
      levels.map(({ name }) => name),
      width * 0.36,
    );
    return {
      height: Math.max(48 + ROW_HEIGHT * levels.length, 130),
      marginTop: 4,
      marginLeft: room,
      x: { grid: true, inset: 12, nice: true, ticks: Math.max((width - room) / 80, 2), ...x },
      y: { ...scale, type: "point", padding: 0.5, grid: true },
      r: { type: "identity" },
      marks: [
        Plot.dot(dots, {
          x: "x",
          y: "y",
          r: "r",
          fill: "colour",
          stroke: SURFACE,
          title: "title",
          tip: true,
        }),
      ],
    };
  });
  return box("stack", series.length > 1 && legend(series), plot);
}
