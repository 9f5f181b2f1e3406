import { InputError, listNames } from "@foldfarm/core";
import { formatCount, type TypedColumn } from "@foldfarm/data";
import { designChildren } from "./design.ts";
import { checkParentDates, findTime } from "./find-time.ts";
import type { StatedTable, TrainingTable } from "./inputs.ts";
import { joinTable, placeInTime } from "./join.ts";
import { countMatched } from "./keys.ts";
import { featureName, type RelatedLayout, type TableLayout } from "./layout.ts";
import { chooseMoment, type ChosenMoment, type MomentHints, type TimedTable } from "./moment.ts";
import { readTable, type ReadTable } from "./read-table.ts";
import { withoutRedundant } from "./redundant.ts";
import { formatTime, holdsDates } from "./times.ts";

export interface RelatedColumn extends Pick<TypedColumn, "column" | "type" | "text"> {
  /** The name of the child table that it is an aggregate of. Absent for a parent's column. */
  readonly aggregateOf?: string;
}

export interface FittedRelated {
  readonly layout: RelatedLayout;
  readonly columns: readonly RelatedColumn[];
  readonly notes: readonly string[];
}

/** Pivots may add so many columns in all, and fewer to a long table, to bound its memory. */
const PIVOT_ROOM = { columns: 1200, cells: 50_000_000, least: 48 };

const isTimed = (table: ReadTable): table is TimedTable => table.time !== undefined;
const isParent = (table: ReadTable): boolean => !table.time && !table.index.hasRepeats;

/** Unless rows have moments, a related column with the target's name would very likely hand each row its own answer. */
function withoutTargets(table: ReadTable, { targets }: TrainingTable, notes: string[]): ReadTable {
  const isTarget = (name: string): boolean =>
    targets.some((target) => target.toLowerCase() === name.toLowerCase()) &&
    !Object.hasOwn(table.settings.types ?? {}, name);
  const names = table.columns.map(({ column }) => column.name).filter(isTarget);
  if (names.length === 0) return table;
  notes.push(
    `Left out of ${table.origin} for having the target's name: ${listNames(names)}. ` +
      `If it is known before the prediction, keep it by giving it a type under that table's "types".`,
  );
  return { ...table, columns: table.columns.filter(({ column }) => !isTarget(column.name)) };
}

async function fitTable(
  read: ReadTable,
  main: TrainingTable,
  { moments, room }: { moments?: Float64Array; room: number },
  notes: string[],
): Promise<{ layout: TableLayout; columns: RelatedColumn[] }> {
  const table = read.time && moments ? read : withoutTargets(read, main, notes);
  const { origin, index, key } = table;
  const { values: times, ...timeLayout } = table.time ?? {};
  const time = table.time && (timeLayout as TableLayout["time"]);
  const asking = { keys: table.mainKeys, moments };
  const rows = { keys: index.keys, keyCount: index.size, times, columns: [] };

  const placed = placeInTime(time, rows, asking);
  const designed = isParent(table) ? undefined : designChildren(table, placed.children, placed.main, room);
  if (designed?.counted === 0) {
    throw new InputError(
      `No row of ${origin} is earlier than the moment at which its training row is predicted, so none can count. ` +
        `Remove the table, or set "data.moment" to another column, or to false if all of its rows are known in time.`,
    );
  }
  const typed = designed?.columns ?? table.columns;
  const columns = typed.map(({ column, type }) => ({ name: column.name, type }));
  const { name } = table.settings;
  const field = main.names.includes(name) ? `${name}_rows` : name;
  const layout = { name, field, key, time, columns, children: designed?.design };
  const all = await joinTable(layout, { ...rows, columns: typed.map(({ column }) => column) }, asking);
  const features = designed ? withoutRedundant(all) : all;

  const matched = countMatched(table.mainKeys);
  const by = time ? `, by its time ${JSON.stringify(time.name)},` : "";
  notes.push(
    `${origin} has rows for ${matched === main.rows ? "all" : `${formatCount(matched)} of the`} ` +
      `${formatCount(main.rows)} training rows. ` +
      (designed
        ? `${formatCount(designed.counted)} of its rows count for them${by} and are aggregated into `
        : "It has one row for each key, and is joined as ") +
      `${formatCount(features.length)} column${features.length === 1 ? "" : "s"}.`,
    ...typed.flatMap((column) => column.notes.map((note) => `In ${origin}, ${note}`)),
  );
  if (designed?.ids.length) {
    notes.push(
      `Left out of ${origin} as different in every row: ${listNames(designed.ids)}. ` +
        `To keep a column, give it a type under that table's "types".`,
    );
  }
  return {
    layout: {
      ...layout,
      features: features.map((column) => column.name),
      coverage: Math.round((100 * matched) / main.rows) / 100,
    },
    columns: features.map((column, at) => ({
      column: { ...column, name: featureName(layout, column.name) },
      type: designed ? { kind: column.kind === "numeric" ? "number" : "category" } : typed[at].type,
      text: designed ? undefined : typed[at].text,
      aggregateOf: designed && name,
    })),
  };
}

function momentNotes({ column, time, reason }: ChosenMoment, tables: readonly ReadTable[]): string[] {
  const timed = tables.filter(isTimed);
  const isDate = holdsDates(timed[0].time);
  if (!column && time === undefined) {
    const ends = timed.map((table) => `${formatTime(table.time.end, isDate)} in ${table.origin}`);
    return [
      `Rows have no moment of prediction, ${reason}. So every related row counts, and recency is measured from ` +
        `${ends.join(" and ")}. If some of them come after the prediction, they leak: set "data.moment".`,
    ];
  }
  const blank = column?.values.filter(Number.isNaN).length ?? 0;
  const undated = timed.filter((table) => table.time.values.some(Number.isNaN));
  const untimed = tables.filter(
    (table) => !isTimed(table) && !isParent(table) && table.settings.time !== false,
  );
  return [
    `Each row is predicted at ${column ? `its ${JSON.stringify(column.name)}` : formatTime(time!, isDate)}, ${reason}. ` +
      `Only related rows from before then count. "data.moment" changes that.`,
    ...(blank > 0
      ? [`Training rows with a blank moment get nothing from tables with a time: ${formatCount(blank)}.`]
      : []),
    ...undated.map(
      ({ origin }) => `Rows of ${origin} with a blank time never count, since they may be later.`,
    ),
    ...untimed.map(
      ({ origin }) =>
        `${origin} has no time, so all of its rows count. If some may be later, set its "time".`,
    ),
  ];
}

function findMoment(
  main: TrainingTable,
  tables: readonly ReadTable[],
  hints: MomentHints,
): ChosenMoment | undefined {
  const timed = tables.filter(isTimed);
  if (timed.length > 0) return chooseMoment(main, timed, hints);
  if (hints.stated === undefined || hints.stated === false) return undefined;
  throw new InputError(
    `"data.moment" is ${JSON.stringify(hints.stated)}, but no related table has a time to compare with it. ` +
      `Set a table's "time", or remove "data.moment".`,
  );
}

/** Reads the related tables, decides what each gives the training rows, and computes it. It never sees the target. */
export async function fitRelated(
  written: TrainingTable,
  stated: readonly StatedTable[],
  hints: MomentHints,
): Promise<FittedRelated> {
  const tables: ReadTable[] = [];
  for (const table of stated) tables.push(findTime(await readTable(table, written), written, hints));
  const quantities = written.quantities.map((column) => ({ ...column, ...column.inUtc }));
  const main = tables.some(({ isInUtc }) => isInUtc) ? { ...written, quantities } : written;
  const chosen = findMoment(main, tables, hints);
  const { column, time } = chosen ?? {};
  const moments = time === undefined ? column?.values : new Float64Array(main.rows).fill(time);
  const dates = chosen
    ? holdsDates(tables.find(isTimed)!.time) && moments
    : hints.stated !== false &&
      main.quantities.find((each) => each.name === hints.foldTime && holdsDates(each))?.values;
  if (dates) for (const table of tables) checkParentDates(table, dates);

  const notes = chosen ? momentNotes(chosen, tables) : [];
  const pivoting = tables.filter(
    (table) => !isParent(table) && table.columns.some(({ column }) => column.kind === "category"),
  );
  const room =
    Math.max(Math.min(PIVOT_ROOM.columns, PIVOT_ROOM.cells / main.rows), PIVOT_ROOM.least) / pivoting.length;
  const fitted = [];
  for (const table of tables) fitted.push(await fitTable(table, main, { moments, room }, notes));
  const moment = column
    ? { column: { name: column.name, type: column.type } }
    : time === undefined
      ? undefined
      : { time };
  return {
    layout: { tables: fitted.map(({ layout }) => layout), moment },
    columns: fitted.flatMap(({ columns }) => columns),
    notes,
  };
}
