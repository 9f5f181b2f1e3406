import { countUpTo } from "@foldfarm/core";
import { type Panel, partOf } from "../panel.ts";

/** The known targets of every series: one value for each tick that has rows. It is saved with the model. */
export interface History {
  /** Series `s` has the places from `starts[s]` up to `starts[s + 1]`. */
  readonly starts: Uint32Array;
  readonly ticks: Float64Array;
  readonly values: Float64Array;
}

/** Rows that share a series and a tick count as their mean. */
export function collectHistory({ order, starts, ticks }: Panel, target: Float64Array): History {
  const history = {
    starts: new Uint32Array(starts.length),
    ticks: new Float64Array(order.length),
    values: new Float64Array(order.length),
  };
  let count = 0;
  for (let series = 0; series + 1 < starts.length; series++) {
    for (let at = starts[series]; at < starts[series + 1]; count++) {
      const from = at;
      for (; at < starts[series + 1] && ticks[at] === ticks[from]; at++)
        history.values[count] += target[order[at]];
      history.values[count] /= at - from;
      history.ticks[count] = ticks[from];
    }
    history.starts[series + 1] = count;
  }
  return { ...history, ticks: history.ticks.slice(0, count), values: history.values.slice(0, count) };
}

/** One series' history, with running sums that give any window's statistics at once. */
export class Past {
  private readonly sums: Float64Array;
  private readonly squares: Float64Array;
  private readonly sizes: Float64Array;

  constructor(
    private readonly ticks: Float64Array,
    private readonly values: Float64Array,
  ) {
    const running = (term: (value: number) => number): Float64Array => {
      const totals = new Float64Array(values.length + 1);
      values.forEach((value, at) => (totals[at + 1] = totals[at] + term(value)));
      return totals;
    };
    this.sums = running((value) => value);
    // Measured from the first value, so that a large level does not drown a small spread.
    this.squares = running((value) => (value - values[0]) ** 2);
    this.sizes = running(Math.abs);
  }

  /** The latest tick with a value, up to `tick`. NaN if there is none. */
  latest(tick: number): number {
    return this.ticks[countUpTo(this.ticks, tick) - 1] ?? NaN;
  }

  at(tick: number): number {
    const place = countUpTo(this.ticks, tick) - 1;
    return this.ticks[place] === tick ? this.values[place] : NaN;
  }

  /** Of the `length` ticks that end with `end`. This and the other statistics are NaN for an empty window. */
  mean(end: number, length: number): number {
    return this.average(this.sums, end, length);
  }

  meanSize(end: number, length: number): number {
    return this.average(this.sizes, end, length);
  }

  deviation(end: number, length: number): number {
    const variance = this.average(this.squares, end, length) - (this.mean(end, length) - this.values[0]) ** 2;
    return Math.sqrt(Math.max(variance, 0));
  }

  private average(totals: Float64Array, end: number, length: number): number {
    const [from, to] = [countUpTo(this.ticks, end - length), countUpTo(this.ticks, end)];
    return (totals[to] - totals[from]) / (to - from);
  }
}

/** Gives each series' past. It is built when first asked for, so one row of a large panel is quick to predict. */
export function openHistory(history: History): (series: number) => Past {
  const opened: Past[] = [];
  return (series) =>
    (opened[series] ??= new Past(
      partOf(history, history.ticks, series),
      partOf(history, history.values, series),
    ));
}
