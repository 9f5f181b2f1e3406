import { looksLikeNines } from "@foldfarm/core";

/** These are so common as sentinels that one cell is enough, and they are expected in later rows too. */
const USUAL_SENTINELS = [-999, -9999, -99999, -999999];
/** Surveys give several reasons for a missing answer, such as 97, 98 and 99. */
const MOST_SENTINELS_AT_AN_END = 3;
/** How many times the range of the real values a sentinel lies away from them. */
const FAR = 5;
/** Among fewer different values, one that stands apart is more likely a level than a sentinel. */
const LEAST_OTHER_VALUES = 10;
const MOST_COUNTED_VALUES = 200;

/** A column's values, split into the few that lie beyond some point and all the others. */
interface Split {
  readonly outer: readonly number[];
  readonly outerRows: number;
  readonly otherRows: number;
  /** The lowest and the highest of the others, and how many different ones there are, up to a limit. */
  readonly low: number;
  readonly high: number;
  readonly variety: number;
}

/** Undefined as soon as the values from `from` to `to` prove to be more than a few round ones, which is usually at once. */
function splitOff(
  values: Float64Array,
  from: number,
  to: number,
  ignored: readonly number[],
): Split | undefined {
  const outer = new Set<number>();
  const others = new Set<number>();
  let [outerRows, otherRows, low, high] = [0, 0, Infinity, -Infinity];
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value) || (value <= USUAL_SENTINELS[0] && ignored.includes(value))) continue;
    if (value >= from && value <= to) {
      if (!Number.isInteger(value) && !looksLikeNines(value)) return undefined;
      if (outer.add(value).size > MOST_SENTINELS_AT_AN_END) return undefined;
      outerRows++;
    } else {
      if (value < low) low = value;
      if (value > high) high = value;
      // Looking at every row of a long column would cost more than all the rest.
      if (++otherRows < 50 * MOST_COUNTED_VALUES && others.size < MOST_COUNTED_VALUES) others.add(value);
    }
  }
  return { outer: [...outer].sort((a, b) => a - b), outerRows, otherRows, low, high, variety: others.size };
}

/** A sentinel repeats, and stands apart from a spread of real values. A cap or a floor has values that run up to it. */
function standsApart(split: Split | undefined, leastRows: number): split is Split {
  if (!split || split.outerRows < leastRows * split.outer.length) return false;
  const isRound = split.outer.some((value) => value < 0 || looksLikeNines(value));
  const { outer, low, high, variety } = split;
  const gap = Math.max(outer[0] - high, low - outer.at(-1)!);
  return variety >= (isRound ? 3 : LEAST_OTHER_VALUES) && gap > FAR * (high - low);
}

/** In a column that is otherwise never negative, a smaller gap will do: it need only dwarf the gaps between real values. */
function isOnlyNegative(split: Split | undefined): split is Split {
  if (!split || split.outerRows < 3 * split.outer.length || split.variety < LEAST_OTHER_VALUES) return false;
  return split.low - split.outer.at(-1)! > (FAR * (split.high - split.low)) / split.variety;
}

/**
 * The values that stand for "missing" in a column. `found` are those that it has, and `sentinels` adds the usual ones
 * that would be far below its values. Zero is never one. A value that fills more than `mostShare` of the rows is kept,
 * unless it is a usual one.
 */
export function findSentinels(values: Float64Array, mostShare = 1): { sentinels: number[]; found: number[] } {
  let [lowest, highest] = [Infinity, -Infinity];
  const seen = new Set<number>();
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value > highest) highest = value;
    if (value <= USUAL_SENTINELS[0] && USUAL_SENTINELS.includes(value)) seen.add(value);
    else if (value < lowest) lowest = value;
  }
  const isRare = (split: Split): boolean =>
    split.outerRows <= mostShare * (split.outerRows + split.otherRows);
  const usualBelow = (low: number): number[] => USUAL_SENTINELS.filter((sentinel) => sentinel < FAR * low);
  const ignored = usualBelow(lowest);
  const shaped: number[] = [];
  if (lowest < 0) {
    const negative = splitOff(values, -Infinity, -Number.MIN_VALUE, ignored);
    const split = isOnlyNegative(negative) ? negative : splitOff(values, -Infinity, lowest / 2, ignored);
    if (split && (split === negative || standsApart(split, 2)) && isRare(split)) shaped.push(...split.outer);
  }
  if (highest >= 50) {
    const split = splitOff(values, highest / 2, Infinity, ignored);
    if (standsApart(split, looksLikeNines(highest) ? 2 : 5) && isRare(split)) shaped.push(...split.outer);
  }
  return {
    sentinels: [...new Set([...ignored, ...shaped])],
    found: [...new Set([...ignored.filter((sentinel) => seen.has(sentinel)), ...shaped])],
  };
}
