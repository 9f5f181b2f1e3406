import { bucketRows } from "./buckets.ts";

/** Rows that each have a key and a time. Keys are numbered from 0, and -1 matches nothing. */
export interface KeyedTimes {
  readonly keys: Int32Array;
  readonly times: Float64Array;
}

/**
 * Each key's history, cut into spans at every time that some main row asks about: its moment, and the start of each
 * of its windows. Child rows are aggregated once, by span, and a main row reads a running total of the spans before
 * its cut. The work therefore grows with the sum of the two tables' rows, where a join would grow with their product.
 */
export class Timeline {
  /** The number of spans. */
  readonly size: number;
  /** Where each span ends. A span holds the times from the end of its key's previous span to just before its own. */
  private readonly ends: Float64Array;
  /** Each key's first span. */
  private readonly firstSpans: Int32Array;
  /** For the moment and then for each window's start: the last span before that cut, for each main row. */
  private readonly lastSpans: Int32Array[];

  /** A main row whose moment is NaN has no spans. */
  constructor(main: KeyedTimes, keyCount: number, windows: readonly number[] = []) {
    const offsets = [0, ...windows];
    const keys = main.keys.map((key, row) => (Number.isNaN(main.times[row]) ? -1 : key));
    const { starts, rows } = bucketRows(keys, keyCount);
    const ends = (this.ends = new Float64Array(rows.length * offsets.length));
    this.firstSpans = new Int32Array(keyCount + 1);
    let size = 0;
    for (let key = 0; key < keyCount; key++) {
      const first = size;
      let filled = first;
      for (let at = starts[key]; at < starts[key + 1]; at++) {
        for (const offset of offsets) ends[filled++] = main.times[rows[at]] - offset;
      }
      if (filled - first > 1) ends.subarray(first, filled).sort();
      for (let at = first; at < filled; at++) {
        if (at === first || ends[at] > ends[size - 1]) ends[size++] = ends[at];
      }
      this.firstSpans[key + 1] = size;
    }
    this.size = size;
    this.lastSpans = offsets.map((offset) =>
      keys.map((key, row) => (key < 0 ? -1 : this.spansEndedBy(key, main.times[row] - offset) - 1)),
    );
  }

  /** How many keys have a span. */
  get keysInUse(): number {
    return this.firstSpans.reduce((count, first, key) => count + Number(this.firstSpans[key + 1] > first), 0);
  }

  /** The first of the key's spans that ends after `time`, or the next key's first span if none does. */
  private spansEndedBy(key: number, time: number): number {
    let low = this.firstSpans[key];
    let high = this.firstSpans[key + 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.ends[middle] <= time) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Each child row's span, or -1 if no main row counts it. A row without a time is in its key's first span. */
  spansOf({ keys, times }: KeyedTimes): Int32Array {
    const spans = new Int32Array(keys.length).fill(-1);
    for (let row = 0; row < keys.length; row++) {
      const key = keys[row];
      if (key < 0) continue;
      const span = this.spansEndedBy(key, times[row]);
      if (span < this.firstSpans[key + 1]) spans[row] = span;
    }
    return spans;
  }

  /** Replaces each span's value with that of all its key's spans so far. */
  accumulate(
    values: Float64Array,
    combine: (earlier: number, own: number, span: number) => number,
  ): Float64Array {
    const { firstSpans } = this;
    for (let key = 0; key + 1 < firstSpans.length; key++) {
      for (let span = firstSpans[key] + 1; span < firstSpans[key + 1]; span++) {
        values[span] = combine(values[span - 1], values[span], span);
      }
    }
    return values;
  }

  /** Each main row's accumulated value at its moment, or at the start of the window with the given index. */
  read(accumulated: Float64Array, empty: number, window = -1): Float64Array {
    const spans = this.lastSpans[window + 1];
    const values = new Float64Array(spans.length);
    for (let row = 0; row < spans.length; row++)
      values[row] = spans[row] < 0 ? empty : accumulated[spans[row]];
    return values;
  }

  /** Each main row's total of the spans' values: over its whole history, and then over each of its windows. */
  totals(values: Float64Array): Float64Array[] {
    this.accumulate(values, (earlier, own) => earlier + own);
    const whole = this.read(values, 0);
    const inWindows = this.lastSpans.slice(1).map((_, window) => {
      const before = this.read(values, 0, window);
      for (let row = 0; row < before.length; row++) before[row] = whole[row] - before[row];
      return before;
    });
    return [whole, ...inWindows];
  }

  /** Each main row's least or greatest value over its whole history, or NaN if it has none. */
  extremes(values: Float64Array, pick: (a: number, b: number) => number): Float64Array {
    const either = (earlier: number, own: number): number =>
      Number.isNaN(own) ? earlier : Number.isNaN(earlier) ? own : pick(earlier, own);
    return this.read(this.accumulate(values, either), NaN);
  }
}
