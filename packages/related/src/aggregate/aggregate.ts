import { gather, type CategoryColumn, type Column, type NumericColumn } from "@foldfarm/core";
import { levelNumbers, spreadLevels } from "@foldfarm/data";
import type { Pivot, TableDesign } from "../layout.ts";
import { windowName } from "../windows.ts";
import {
  categoryFeatures,
  countFeatures,
  countRows,
  measureFeatures,
  timeFeatures,
  type Category,
  type Features,
  type Measure,
} from "./features.ts";
import { Grouper } from "./grouper.ts";
import { History } from "./history.ts";
import type { KeyedTimes } from "./timeline.ts";

/** A child table's rows. Without a time column every time is 0, and the main rows' moments are later. */
export interface ChildRows extends KeyedTimes {
  readonly keyCount: number;
  /** In the order of the layout's columns. */
  readonly columns: readonly Column<Float64Array>[];
}

export interface MainRows extends KeyedTimes {
  /** False if `times` are only the end of the table, so that nothing is hidden from any row. */
  readonly hasMoment: boolean;
}

const ALMOST_A_DAY = 1 - 1e-8;

/** Learners get floats too. What does not fit one is missing, and -0, which would tie with 0, becomes 0. */
function floatsOf(values: Float64Array, { rows }: History): Float32Array {
  const floats = new Float32Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    const value = Math.fround(values[rows[at]]);
    floats[at] = value + (value - value);
  }
  return floats;
}

function categoryOf(column: CategoryColumn, pivot: Pivot, measures: Measure[], { rows }: History): Category {
  const places = new Map(pivot.levels.map((level, code) => [level, code]));
  const byLevel = column.levels.map((level, code) => places.get(level) ?? places.size + code);
  const codes = gather(column.codes, rows);
  const amounts = pivot.amounts.map((amount) => measures.find(({ name }) => name === amount)!);
  return { pivot, codes: spreadLevels(codes, byLevel, -1, codes), amounts };
}

function numberedMeasure(column: CategoryColumn, stem: string, history: History): Measure {
  const { codes, levels, name } = column;
  const numbers = spreadLevels(codes, levelNumbers(levels, stem), NaN, new Float64Array(codes.length));
  return { name: `number in ${name}`, values: floatsOf(numbers, history), isAmount: false };
}

/**
 * A second date in a child row, such as the day that an order was returned, may be later than the moment although the
 * row itself is earlier. So it is an event of its own, which counts only once both of its dates have passed.
 */
async function secondDateFeatures(
  { name, values }: NumericColumn<Float64Array>,
  children: ChildRows,
  main: MainRows,
): Promise<Features> {
  const keys = children.keys.map((key, row) => (Number.isNaN(values[row]) ? -1 : key));
  // A date without a time of day has passed only when its day is over.
  const passed = values.map((date, row) =>
    Math.max(children.times[row], date % 1 === 0 ? date + ALMOST_A_DAY : date),
  );
  const history = new History(
    main,
    { keys, times: main.hasMoment ? passed : children.times },
    children.keyCount,
    [],
  );
  const delays = floatsOf(
    values.map((date, row) => date - children.times[row]),
    history,
  );
  return Grouper.with([history.spans, history.isLatest, delays], async (grouper) => {
    const context = { grouper, history, windows: [] };
    const [values] = await countRows(context);
    const measure = { name: `days to ${name}`, values: delays, isAmount: false };
    return [
      { kind: "numeric", name: `count(${name})`, values },
      ...(await measureFeatures(context, measure)),
    ];
  });
}

/** Every feature that a child table gives each main row, from the children before that row's moment. */
export async function aggregateChildren(
  table: TableDesign,
  children: ChildRows,
  main: MainRows,
): Promise<Features> {
  const { time } = table;
  const { windows, pivots } = table.children!;
  const history = new History(main, children, children.keyCount, windows);

  const measures: Measure[] = [];
  const secondDates: NumericColumn<Float64Array>[] = [];
  children.columns.forEach((column, at) => {
    if (column.kind !== "numeric") return;
    const isDate = table.columns[at].type.kind === "date";
    if (isDate && time) secondDates.push(column);
    else measures.push({ name: column.name, values: floatsOf(column.values, history), isAmount: !isDate });
  });
  const categories = pivots.map((pivot) => {
    const column = children.columns.find(({ name }) => name === pivot.column) as CategoryColumn;
    if (pivot.stem !== undefined) measures.push(numberedMeasure(column, pivot.stem, history));
    return categoryOf(column, pivot, measures, history);
  });
  const sinceFirst = time ? [history.timesSinceFirst()] : [];

  const { spans, windowedSpans, keys, times, isLatest } = history;
  const own = [
    ...sinceFirst,
    ...measures.map(({ values }) => values),
    ...categories.map(({ codes }) => codes),
  ];
  const features = await Grouper.with(
    [spans, windowedSpans, keys, times, isLatest, ...own],
    async (grouper) => {
      const names = windows.map((length) => windowName(length, time!.type.kind === "date"));
      const context = { grouper, history, moments: time && main.times, windows: names };
      const counts = await countRows(context);
      const found = countFeatures(context, counts);
      if (time) found.push(...(await timeFeatures(context, time.name, sinceFirst[0])));
      for (const measure of measures) found.push(...(await measureFeatures(context, measure)));
      for (const category of categories)
        found.push(...(await categoryFeatures(context, category, counts[0])));
      return found;
    },
  );
  for (const column of secondDates) features.push(...(await secondDateFeatures(column, children, main)));

  // Nothing is known of a row whose moment is blank, not even that it has no children.
  main.times.forEach((moment, row) => {
    if (!Number.isNaN(moment)) return;
    for (const column of features) if (column.kind === "numeric") column.values[row] = NaN;
  });
  return features;
}
