import { countUpTo, mean } from "@foldfarm/core";
import { type Panel, partOf } from "../panel.ts";

/** Each series' level through its history and beyond, as points that straight lines join. */
export interface Curves {
  readonly starts: Uint32Array;
  readonly ticks: Float64Array;
  readonly levels: Float64Array;
  /** The level of a series that training did not have. */
  readonly typical: number;
}

/** The level is smooth, so a few points of its history are enough, and keep the saved model small. */
const MOST_PAST_POINTS = 48;

/** `ahead` has each series' level at each of `distances` after its last row. */
export function joinCurves(
  panel: Panel,
  past: Float64Array,
  distances: readonly number[],
  ahead: readonly (readonly number[])[],
): Curves {
  const [starts, ticks, levels]: number[][] = [[0], [], []];
  ahead.forEach((forecast, series) => {
    const [start, end] = [panel.starts[series], panel.starts[series + 1]];
    const stride = Math.ceil((end - start) / MOST_PAST_POINTS);
    for (let at = start + ((end - 1 - start) % stride); at < end; at += stride) {
      ticks.push(panel.ticks[at]);
      levels.push(past[at]);
    }
    ticks.push(...distances.map((distance) => panel.ticks[end - 1] + distance));
    starts.push(levels.push(...forecast));
  });
  return {
    starts: Uint32Array.from(starts),
    ticks: Float64Array.from(ticks),
    levels: Float64Array.from(levels),
    typical: mean(ahead.map(([next]) => next)),
  };
}

/** Before a curve's first point and after its last, the level stays as it is there. A row with no time gets the last. */
export function levelAt(curves: Curves, series: number, tick: number): number {
  if (series < 0) return curves.typical;
  const [ticks, levels] = [partOf(curves, curves.ticks, series), partOf(curves, curves.levels, series)];
  const next = Number.isNaN(tick) ? ticks.length : countUpTo(ticks, tick);
  if (next === 0 || next === ticks.length) return levels[Math.max(next - 1, 0)];
  const share = (tick - ticks[next - 1]) / (ticks[next] - ticks[next - 1]);
  return levels[next - 1] + share * (levels[next] - levels[next - 1]);
}
