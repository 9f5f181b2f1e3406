import { type Column, dot, mean, type Table } from "@foldfarm/core";
import type { Panel } from "../panel.ts";
import { columnOf } from "../timeline.ts";

/** One number that a column gives each row: a level's presence, a value, or a value's distance from the usual. */
type Term = { readonly column: string } & (
  | { readonly level: number }
  | { readonly centre: number; readonly least: number; readonly most: number; readonly isFolded: boolean }
);

/** What a term, such as a price or a promotion, adds to a row in proportion to its distance from its mean. */
export interface Effect {
  readonly term: Term;
  readonly mean: number;
  readonly slope: number;
}

const MOST_LEVELS = 12;
const MOST_TERMS = 32;
const STRETCHES = 8;
const SHORTEST_STRETCH = 8;
/** A term that barely moves within a stretch, such as a slow index, is shrunk to nothing by this. */
const PENALTY = 0.02;
const SWEEPS = 15;

function termsOf(column: Column): Term[] {
  const { name } = column;
  if (column.kind === "category")
    return column.levels.length > MOST_LEVELS
      ? []
      : column.levels.map((_, level) => ({ column: name, level }));
  const known = column.values.filter((value) => !Number.isNaN(value));
  const [least, most] = [Math.min, Math.max].map((pick) => known.reduce((a, b) => pick(a, b), known[0]));
  if (!(most > least)) return [];
  // An effect is followed somewhat past the values that training saw, and no further.
  const reach = (most - least) / 2;
  const term = { column: name, centre: mean(known), least: least - reach, most: most + reach };
  const isFlag = known.every((value) => value === least || value === most);
  return (isFlag ? [false] : [false, true]).map((isFolded) => ({ ...term, isFolded }));
}

/** NaN where a number is missing. */
function readTerm(term: Term, table: Table): Float64Array {
  const column = columnOf(table, term.column);
  const cells = new Float64Array(column.kind === "category" ? column.codes : column.values);
  if ("level" in term) return cells.map((code) => Number(code === term.level));
  const { centre, least, most, isFolded } = term;
  return cells.map((value) => {
    const distance = Math.min(Math.max(value, least), most) - centre;
    return isFolded ? Math.abs(distance) : distance;
  });
}

/** Takes a straight line off each stretch of each series, in place, which leaves the quick movements. */
function keepQuickPart({ series, ticks, first, last }: Panel, values: Float64Array): Float64Array {
  const length = Math.max((last - first + 1) / STRETCHES, SHORTEST_STRETCH);
  const stretchOf = (at: number): number => Math.floor((last - ticks[at]) / length);
  for (let [start, end] = [0, 0]; start < values.length; start = end) {
    const stretch = stretchOf(start);
    let [timeSum, valueSum, square, product] = [0, 0, 0, 0];
    for (; end < values.length && series[end] === series[start] && stretchOf(end) === stretch; end++) {
      const time = ticks[end] - ticks[start];
      timeSum += time;
      valueSum += values[end];
      square += time * time;
      product += time * values[end];
    }
    const [middle, level] = [timeSum / (end - start), valueSum / (end - start)];
    const slope = square > 0 ? (product - middle * valueSum) / (square - middle * timeSum) : 0;
    for (let at = start; at < end; at++) values[at] -= level + slope * (ticks[at] - ticks[start] - middle);
  }
  return values;
}

/**
 * A ridge regression of the target's quick movements on those of the columns. Slow movements are left out, since any
 * two columns that drift seem related. With these effects out of the way, a cold week or a promotion at the end of
 * the history is not mistaken for a new level.
 */
export function fitEffects(columns: Table, panel: Panel, values: Float64Array): Effect[] {
  const rest = keepQuickPart(panel, values.slice());
  const penalty = PENALTY * values.length;
  const measure = (term: Term) => {
    const all = readTerm(term, columns);
    const average = mean(all.filter((value) => !Number.isNaN(value)));
    const centred = new Float64Array(values.length).map((_, at) => all[panel.order[at]] - average || 0);
    const deviation = Math.sqrt(dot(centred, centred) / centred.length) || 1;
    const quick = keepQuickPart(
      panel,
      centred.map((value) => value / deviation),
    );
    return { term, average, deviation, quick, square: dot(quick, quick), slope: 0 };
  };
  let terms = columns.columns.flatMap(termsOf);
  if (terms.length > MOST_TERMS) {
    const gains = new Map(
      terms.map((term) => {
        const { quick, square } = measure(term);
        return [term, dot(quick, rest) ** 2 / (square + penalty)];
      }),
    );
    terms = terms.sort((a, b) => gains.get(b)! - gains.get(a)!).slice(0, MOST_TERMS);
  }
  const measured = terms.map(measure);
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (const each of measured) {
      const { quick, square, slope } = each;
      each.slope = (dot(quick, rest) + square * slope) / (square + penalty);
      const change = each.slope - slope;
      for (let at = 0; at < rest.length; at++) rest[at] -= change * quick[at];
    }
  return measured.map(({ term, average, deviation, slope }) => ({
    term,
    mean: average,
    slope: slope / deviation,
  }));
}

/** The sum of the effects on each row. A missing value has none. */
export function applyEffects(effects: readonly Effect[], table: Table): Float64Array {
  const sums = new Float64Array(table.rows);
  for (const { term, mean: average, slope } of effects)
    readTerm(term, table).forEach((value, row) => (sums[row] += slope * (value - average) || 0));
  return sums;
}
