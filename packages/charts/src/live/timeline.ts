import * as Plot from "@observablehq/plot";
import { extent, groups, minIndex, range, sum } from "d3-array";
import { legend } from "../parts/cards.ts";
import { ACCENT, MUTED, SERIES, seriesColour } from "../parts/colour.ts";
import { box } from "../parts/dom.ts";
import { formatNumber, formatSeconds, plural } from "@foldfarm/core/format";
import { chart, namedAxis } from "../plots/chart.ts";

/** A cell's time on a worker, in milliseconds since 1970. */
export interface Span {
  readonly worker: string;
  readonly member: string;
  readonly start: number;
  readonly end: number;
}

const THROUGHPUT_BINS = 30;
const clock = new Intl.DateTimeFormat("en-GB", { timeStyle: "medium" });
const timeAxis = (width: number): Plot.ScaleOptions => ({
  type: "time",
  ticks: Math.max(Math.floor(width / 160), 2),
  tickFormat: (time: Date) => (time.getMilliseconds() === 0 ? clock.format(time) : ""),
});

/** A sweep's trials share a colour. */
const familyOf = ({ member }: Span): string => member.replace(/#\d+$/, "");

/** Divides a worker's row into lanes, so that cells that ran at the same time do not overlap. */
function inLanes(spans: readonly Span[], row: number): (Span & { y1: number; y2: number })[] {
  const ends: number[] = [];
  const placed = spans
    .toSorted((a, b) => a.start - b.start)
    .map((span) => {
      const first = minIndex(ends);
      const lane = ends[first] <= span.start ? first : ends.length;
      ends[lane] = span.end;
      return { span, lane };
    });
  const top = (lane: number): number => row - 0.4 + (0.8 * lane) / ends.length;
  return placed.map(({ span, lane }) => ({ ...span, y1: top(lane), y2: top(lane + 0.9) }));
}

export function workerTimeline(spans: readonly Span[]): HTMLElement {
  const workers = groups(spans, ({ worker }) => worker).sort(([a], [b]) => a.localeCompare(b));
  const bars = workers.flatMap(([, own], row) => inLanes(own, row));
  const families = [...new Set(spans.map(familyOf))].sort();
  const named = families.length > SERIES ? families.slice(0, SERIES - 1) : families;
  const colourOf = (at: number): string => (at >= 0 && at < named.length ? seriesColour(at) : MUTED);
  const title = ({ member, start, end }: Span): string => `${member}\n${formatSeconds((end - start) / 1000)}`;
  const place = { x1: "start", x2: "end", y1: "y1", y2: "y2" };
  const plot = chart(`${plural(spans.length, "cell")} on ${plural(workers.length, "worker")}`, (width) => {
    const { scale, room } = namedAxis(
      workers.map(([name]) => name),
      width / 4,
    );
    return {
      height: 36 + workers.length * (workers.length > 12 ? 18 : 56),
      marginTop: 4,
      marginBottom: 28,
      marginLeft: room,
      x: { ...timeAxis(width - room), grid: true, label: null },
      y: { ...scale, domain: [workers.length - 0.5, -0.5], ticks: [...workers.keys()] },
      marks: [
        // A cell of a few milliseconds must still show.
        Plot.rect(bars, {
          ...place,
          insetRight: -0.75,
          fill: (span: Span) => colourOf(named.indexOf(familyOf(span))),
        }),
        Plot.tip(bars, Plot.pointer({ ...place, title })),
      ],
    };
  });
  return box("stack", legend(named === families ? named : [...named, "others"], colourOf), plot);
}

export function throughputPlot(spans: readonly Span[]): HTMLElement {
  const [first, last] = extent(spans, ({ end }) => end) as [number, number];
  const step = 1000 * Math.max(Math.ceil((last - first) / THROUGHPUT_BINS / 1000), 1);
  const bins = range(first - (first % step), last + 1, step).map((start) => ({
    start,
    end: start + step,
    rate: (60_000 / step) * sum(spans, ({ end }) => Number(end >= start && end < start + step)),
  }));
  const title = ({ start, rate }: (typeof bins)[number]): string =>
    `${clock.format(start)}\n${formatNumber(rate)} cells a minute`;
  const place = { x1: "start", x2: "end", y: "rate" };
  return chart("Cells finished a minute", (width) => ({
    height: 200,
    marginBottom: 28,
    x: { ...timeAxis(width), label: null },
    y: { label: "Cells a minute", grid: true, ticks: 4 },
    marks: [
      Plot.rectY(bins, { ...place, fill: ACCENT, insetLeft: 1, insetRight: 1, ry2: 2 }),
      Plot.tip(bins, Plot.pointerX({ ...place, title })),
    ],
  }));
}
