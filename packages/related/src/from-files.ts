import { InputError, listNames, type CategoryColumn, type Column } from "@foldfarm/core";
import { convertColumn, formatCount, mapColumns, needsText, readAll } from "@foldfarm/data";
import type { MainTable, OpenTable } from "./inputs.ts";
import type { RelatedRows } from "./join.ts";
import { countMatched, KeyIndex } from "./keys.ts";
import { columnsToRead, featuresOf, momentsOf, relatedRows } from "./later-rows.ts";
import type { RelatedLayout, TableLayout } from "./layout.ts";
import { requireColumn } from "./read-table.ts";
import { endOf, formatTime, holdsDates } from "./times.ts";

interface Loaded {
  readonly table: TableLayout;
  readonly origin: string;
  readonly index: KeyIndex;
  readonly rows: RelatedRows;
  /** Just after the latest row of this file or of the training one. */
  readonly end?: number;
  matched: number;
}

/** Fewer rows than this may lack related rows by chance. */
const FEWEST_TELLING_ROWS = 10;

async function load(table: TableLayout, open: OpenTable): Promise<Loaded> {
  const { file, source, reading } = open;
  const wanted = columnsToRead(table);
  const raw = await readAll(file, source, [
    ...table.key.map(({ name }) => ({ name: requireColumn(open, name, "its key"), asText: true })),
    ...wanted.map(({ name, type }) => ({
      name: requireColumn(open, name, "the model, which was trained with it"),
      asText: needsText(type),
    })),
  ]);
  const index = new KeyIndex(
    raw.columns.slice(0, table.key.length) as CategoryColumn[],
    table.key.map(({ spelling }) => spelling),
  );
  if (!table.children && index.hasRepeats) {
    throw new InputError(
      `${reading.origin} has several rows for one ${listNames(table.key.map(({ name }) => name))}, but the model was ` +
        `trained with one row for each. Remove the extra rows, or train again with this table.`,
    );
  }
  const typed = mapColumns(wanted, ({ name, type }, at) => ({
    ...convertColumn(raw.columns[table.key.length + at], type, reading),
    name,
  }));
  const rows = relatedRows(table, index.keys, index.size, typed);
  const end = table.time && Math.max(table.time.end, endOf(rows.times!, table.time));
  return { table, origin: reading.origin, index, rows, end, matched: 0 };
}

/** Related files, read once, that give their columns to any number of batches of main rows. */
export class RelatedFiles {
  private rows = 0;

  private constructor(
    private readonly layout: RelatedLayout,
    private readonly loaded: readonly Loaded[],
  ) {}

  /** `files` has one for each of the layout's tables, in its order. */
  static async read(layout: RelatedLayout, files: readonly OpenTable[]): Promise<RelatedFiles> {
    const loaded: Loaded[] = [];
    for (const [at, table] of layout.tables.entries()) loaded.push(await load(table, files[at]));
    return new RelatedFiles(layout, loaded);
  }

  /** A row's values do not depend on the other rows of its batch. `ownMoments` is the batch's `momentColumn`. */
  async columnsFor(main: MainTable, ownMoments?: Float64Array): Promise<Column<Float64Array>[]> {
    const moments = momentsOf(this.layout, main.rows, ownMoments);
    const columns: Column<Float64Array>[] = [];
    for (const loaded of this.loaded) {
      const { table, index, rows, end } = loaded;
      const keys = index.find(table.key.map(({ matches }) => main.keyColumns.get(matches)!));
      loaded.matched += countMatched(keys);
      const ends = end === undefined ? undefined : new Float64Array(main.rows).fill(end);
      columns.push(...(await featuresOf(table, rows, { keys, moments, ends })));
    }
    this.rows += main.rows;
    return columns;
  }

  /** What differed from training, over all the batches so far. `origin` names the main rows. */
  notes(origin: string): string[] {
    return this.loaded.flatMap((loaded) => [
      ...this.coverageNotes(loaded, origin),
      ...this.timeNotes(loaded),
    ]);
  }

  private coverageNotes({ table, origin, matched }: Loaded, mainOrigin: string): string[] {
    const expected = table.coverage * this.rows;
    if (expected < FEWEST_TELLING_ROWS || matched >= expected / 2) return [];
    return [
      `${origin} has rows for only ${formatCount(matched)} of the ${formatCount(this.rows)} rows of ${mainOrigin}, ` +
        `against ${Math.round(100 * table.coverage)}% in training. Check that it is complete, and spells its keys alike.`,
    ];
  }

  private timeNotes({ table: { time }, origin, end }: Loaded): string[] {
    const { moment } = this.layout;
    if (!time || end === undefined || end === time.end) return [];
    const format = (value: number): string => formatTime(value, holdsDates(time));
    if (!moment)
      return [`${origin} goes on for longer than in training, so recency is measured from ${format(end)}.`];
    if (!("time" in moment) || moment.time >= end) return [];
    return [
      `Rows of ${origin} from ${format(moment.time)} on do not count. To predict at another time, give --moment.`,
    ];
  }
}
