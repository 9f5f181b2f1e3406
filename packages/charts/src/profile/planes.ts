import { plural } from "@foldfarm/core/format";
import type { Plane, Profile } from "@foldfarm/profile/shape";
import * as Plot from "@observablehq/plot";
import { card, chooser, legend } from "../parts/cards.ts";
import { MUTED, SURFACE } from "../parts/colour.ts";
import type { Section } from "../parts/page.ts";
import { chart } from "../plots/chart.ts";
import { dots, scatterPlot } from "../plots/scatter.ts";

const TITLES = { sky: "Sky map", colour: "Colour against colour", redshift: "Colour against redshift" };
/**
 * Data that covers fewer degrees than this would be a speck on a map of the whole sky, so it gets a scatter
 * plot.
 */
const LEAST_DEGREES_FOR_A_GLOBE = 60;

/** Right ascension rises to the left, as on the sky, with 180° in the middle. */
const longitudeOf = (ascension: number): number => 180 - ascension;

function skyMap({ x, y, points }: Plane): HTMLElement {
  const labels = [
    ...[60, 120, 180, 240, 300].map((ascension) => ({
      x: longitudeOf(ascension),
      y: -52,
      text: `${ascension}°`,
    })),
    ...[-30, 0, 30, 60].map((declination) => ({ x: 168, y: declination, text: `${declination}°` })),
  ];
  return chart(`Sky map of ${x} and ${y}`, (width) => ({
    height: Math.min(width / 2, 440),
    marginTop: 2,
    marginRight: 2,
    marginBottom: 2,
    marginLeft: 2,
    projection: "equal-earth",
    marks: [
      Plot.graticule({ strokeOpacity: 0.14 }),
      Plot.sphere({ stroke: MUTED, strokeOpacity: 0.5 }),
      dots(
        points.map(([ascension, y, group]) => ({ x: longitudeOf(ascension), y, group })),
        width < 600 ? 1 : 1.6,
      ),
      Plot.text(labels, { x: "x", y: "y", text: "text", fill: MUTED, stroke: SURFACE }),
    ],
  }));
}

function planePlot(plane: Plane): HTMLElement {
  const across = plane.points.map(([x]) => x);
  if (plane.kind === "sky" && Math.max(...across) - Math.min(...across) >= LEAST_DEGREES_FOR_A_GLOBE)
    return skyMap(plane);
  return scatterPlot(
    plane.points.map(([x, y, group]) => ({ x, y, group })),
    plane,
  );
}

export function planesSection({ planes, target }: Profile): Section {
  const cards = Object.entries(TITLES).map(([kind, title]) => {
    const own = planes.filter((plane) => plane.kind === kind);
    return (
      own.length > 0 &&
      card(
        {
          title,
          wide: kind === "sky",
          caption: `A sample of ${plural(own[0].points.length, "training row")}.`,
        },
        chooser(
          "Axes",
          own.map(({ x, y }) => `${y} against ${x}`),
          (at) => planePlot(own[at]),
        ),
        target && legend(target.groups),
      )
    );
  });
  return { title: "Sky and colours", cards };
}
