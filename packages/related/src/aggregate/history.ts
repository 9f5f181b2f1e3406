import { allRows, gather, type RowIndices } from "@foldfarm/core";
import { Timeline, type KeyedTimes } from "./timeline.ts";

/** The child rows that at least one main row counts, each in its span. */
export class History {
  /** Cut at the main rows' moments. */
  readonly timeline: Timeline;
  /** Cut at the starts of their windows too. */
  readonly windowed: Timeline;
  /** Positions in the child table. The arrays below have a value for each of these rows. */
  readonly rows: RowIndices;
  readonly keys: Int32Array;
  readonly times: Float64Array;
  readonly spans: Int32Array;
  readonly windowedSpans: Int32Array;
  /** 1 for the rows that have their span's latest time. Rows of equal time are never told apart by their order. */
  readonly isLatest: Int32Array;
  /** By span. NaN where no row has a time. */
  private readonly latestTimes: Float64Array;

  constructor(main: KeyedTimes, children: KeyedTimes, keyCount: number, windows: readonly number[]) {
    this.timeline = new Timeline(main, keyCount);
    const spans = this.timeline.spansOf(children);
    const rows = (this.rows = allRows(spans.length).filter((row) => spans[row] >= 0));
    this.spans = gather(spans, rows);
    this.keys = gather(children.keys, rows);
    this.times = gather(children.times, rows);
    this.windowed = windows.length > 0 ? new Timeline(main, keyCount, windows) : this.timeline;
    this.windowedSpans = windows.length > 0 ? this.windowed.spansOf(this) : this.spans;
    this.latestTimes = this.extremeTimes(1);
    this.isLatest = this.spans.map((span, row) => Number(this.times[row] === this.latestTimes[span]));
  }

  /** Each span's latest time for a direction of 1, or its earliest for -1. */
  private extremeTimes(direction: 1 | -1): Float64Array {
    const { spans, times } = this;
    const extremes = new Float64Array(this.timeline.size).fill(NaN);
    for (let row = 0; row < spans.length; row++) {
      const known = extremes[spans[row]];
      if (Number.isNaN(known) || direction * times[row] > direction * known)
        extremes[spans[row]] = times[row];
    }
    return extremes;
  }

  /** The time of each main row's first and last child row. */
  bounds(): { first: Float64Array; last: Float64Array } {
    return {
      first: this.timeline.extremes(this.extremeTimes(-1), Math.min),
      last: this.timeline.extremes(this.latestTimes.slice(), Math.max),
    };
  }

  /** How long after its key's first row each row came. Unlike a whole timestamp, this fits a float. */
  timesSinceFirst(): Float32Array {
    const firsts = this.timeline.accumulate(this.extremeTimes(-1), (earlier, own) =>
      Number.isNaN(earlier) ? own : earlier,
    );
    const since = new Float32Array(this.times.length);
    for (let row = 0; row < since.length; row++) since[row] = this.times[row] - firsts[this.spans[row]];
    return since;
  }

  /** For each main row, the value of its latest span that has rows. */
  latest(bySpan: Float64Array): Float64Array {
    const carried = this.timeline.accumulate(bySpan, (earlier, own, span) =>
      Number.isNaN(this.latestTimes[span]) ? earlier : own,
    );
    return this.timeline.read(carried, NaN);
  }
}
