import type { CategoryColumn, Column } from "@foldfarm/core";
import { compareText, numberedStem, PairIndex, type TypedColumn } from "@foldfarm/data";
import { History } from "./aggregate/history.ts";
import type { KeyedTimes } from "./aggregate/timeline.ts";
import type { ChildDesign, Pivot } from "./layout.ts";
import type { ReadTable } from "./read-table.ts";
import { holdsDates } from "./times.ts";
import { chooseWindows } from "./windows.ts";

/** A column that is zero in nearly every row cannot be learnt from. */
const FEWEST_KEYS_A_LEVEL = 5;
const MOST_LEVELS = 200;
const MOST_AMOUNTS = 2;
/** In fewer rows, values can all differ by chance. */
const FEWEST_ID_ROWS = 20;
const NEARLY_ALL = 0.95;

interface LevelUse {
  /** Those that enough keys have, commonest first. */
  readonly common: string[];
  readonly present: string[];
}

function levelUse({ codes, levels }: CategoryColumn, { rows, keys, timeline }: History): LevelUse {
  const seen = new PairIndex();
  const keyCounts = new Int32Array(levels.length);
  for (let at = 0; at < rows.length; at++) {
    const code = codes[rows[at]];
    const known = seen.size;
    if (code >= 0 && seen.add(keys[at], code) === known) keyCounts[code]++;
  }
  const present = [...levels.keys()].filter((code) => keyCounts[code] > 0);
  const common = present
    .filter((code) => keyCounts[code] >= Math.min(FEWEST_KEYS_A_LEVEL, timeline.keysInUse / 2))
    .sort((a, b) => keyCounts[b] - keyCounts[a] || compareText(levels[a], levels[b]));
  return { common: common.map((code) => levels[code]), present: present.map((code) => levels[code]) };
}

/** Whether the column only names or numbers the rows. Aggregates of it would tell the order in which they were written. */
function namesRows(column: Column<Float64Array>, { rows }: History): boolean {
  if (column.kind === "category") {
    const filled = rows.filter((row) => column.codes[row] >= 0);
    const used = new Uint8Array(column.levels.length);
    for (const row of filled) used[column.codes[row]] = 1;
    return (
      filled.length >= FEWEST_ID_ROWS &&
      used.reduce((sum, flag) => sum + flag, 0) >= NEARLY_ALL * filled.length
    );
  }
  const { values } = column;
  if (values.length < FEWEST_ID_ROWS || !values.every(Number.isInteger)) return false;
  const least = values.reduce((a, b) => Math.min(a, b));
  const used = new Uint8Array(values.length);
  return values.every((value) => value - least < used.length && used[value - least]++ === 0);
}

/** Shares out a number of columns. Categories that need less than an even share leave the rest to the others. */
function choosePivots(
  uses: ReadonlyMap<string, LevelUse>,
  amounts: readonly string[],
  room: number,
): Pivot[] {
  const pivots = new Map<string, Pivot>();
  for (const [column, { common, present }] of [...uses].sort(
    ([, a], [, b]) => a.common.length - b.common.length,
  )) {
    const share = Math.floor(room / (uses.size - pivots.size) / (1 + amounts.length));
    const levels = common.slice(0, Math.min(share, MOST_LEVELS));
    room -= levels.length * (1 + amounts.length);
    pivots.set(column, { column, levels, amounts, stem: numberedStem(present) });
  }
  return [...uses.keys()].map((column) => pivots.get(column)!);
}

export interface Designed {
  readonly design: ChildDesign;
  readonly columns: readonly TypedColumn[];
  /** The columns that were left out because they only name the rows. */
  readonly ids: readonly string[];
  /** How many of the table's rows count for some training row. */
  readonly counted: number;
}

/**
 * Decides a child table's windows and pivots. It looks only at the rows that count for some training row, and never at
 * the target. `room` is the most columns that pivots may add.
 */
export function designChildren(
  table: ReadTable,
  children: KeyedTimes,
  main: KeyedTimes,
  room: number,
): Designed {
  const history = new History(main, children, table.index.size, []);
  const isStated = (name: string): boolean => Object.hasOwn(table.settings.types ?? {}, name);
  const isId = ({ column, type }: TypedColumn): boolean =>
    type.kind !== "date" && !isStated(column.name) && namesRows(column, history);
  const ids = table.columns.filter(isId);
  const columns = table.columns.filter((typed) => !ids.includes(typed));

  const amounts = columns.filter(({ type }) => type.kind === "number").map(({ column }) => column.name);
  const uses = new Map(
    columns.flatMap(({ column }) =>
      column.kind === "category" ? [[column.name, levelUse(column, history)] as const] : [],
    ),
  );
  const { first, last } = history.bounds();
  const since = (times: Float64Array): Float64Array => main.times.map((moment, row) => moment - times[row]);
  return {
    design: {
      windows: table.time ? chooseWindows(since(last), since(first), holdsDates(table.time)) : [],
      pivots: choosePivots(uses, amounts.slice(0, MOST_AMOUNTS), room),
    },
    columns,
    ids: ids.map(({ column }) => column.name),
    counted: history.rows.length,
  };
}
