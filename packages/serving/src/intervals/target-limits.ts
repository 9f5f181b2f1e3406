import { type Target, targetWidth } from "@foldfarm/core";

/** How far one target's values go in one direction. */
interface Limit {
  /** The training rows' most extreme value. */
  readonly seen: number;
  /** What no value can pass, however unusual its row. It may be infinite. */
  readonly absolute: number;
}

export interface TargetLimits {
  readonly low: Limit;
  readonly high: Limit;
}

/** An extreme value that this many rows have is the end of a scale, such as 5 stars or a capped price. */
const ROWS_AT_AN_END = { least: 3, share: 0.002 };

/** A series can go on to values that it never had, so under forward folds only the ends of a scale limit it. */
export function limitsOfTarget({ task, values }: Target, isForward: boolean): TargetLimits[] {
  const width = targetWidth(task);
  const enough = Math.max(ROWS_AT_AN_END.least, (ROWS_AT_AN_END.share * values.length) / width);
  return Array.from({ length: width }, (_, output) => {
    let [low, high, atLow, atHigh] = [Infinity, -Infinity, 0, 0];
    for (let at = output; at < values.length; at += width) {
      const value = values[at];
      if (value < low) [low, atLow] = [value, 0];
      if (value > high) [high, atHigh] = [value, 0];
      if (value === low) atLow++;
      if (value === high) atHigh++;
    }
    const limit = (seen: number, rowsThere: number, otherwise: number): Limit => {
      const absolute = rowsThere >= enough ? seen : otherwise;
      return { seen: isForward ? absolute : seen, absolute };
    };
    return { low: limit(low, atLow, low >= 0 ? 0 : -Infinity), high: limit(high, atHigh, Infinity) };
  });
}

/**
 * Moves an end of an interval into the target's range. A row whose prediction is itself outside the training range
 * is unlike the training rows, so only the absolute limits hold for it.
 */
export function withinLimits(value: number, predicted: number, { low, high }: TargetLimits): number {
  const least = predicted < low.seen ? low.absolute : low.seen;
  const most = predicted > high.seen ? high.absolute : high.seen;
  return Math.min(Math.max(value, least), most);
}
