import {
  type CategoryColumn,
  type Column,
  type ColumnSettings,
  InputError,
  matchName,
  type NumericColumn,
  suggest,
} from "@foldfarm/core";
import { isNamedLikeTime, type RawTable, type Reading, typeColumn } from "@foldfarm/data";
import {
  fitRelated,
  mainQuantity,
  type MomentHints,
  type RelatedLayout,
  type StatedTable,
} from "@foldfarm/related";
import { columnNamed, openInput } from "./input.ts";
import { type Source, statedTypeOf } from "./sources.ts";
import { targetNames } from "./task.ts";
import { ID_LIKE, whyUnusable } from "./unusable.ts";

/** Plain data. Each table has its name in place of its file. */
export interface RelatedSettings extends MomentHints {
  readonly tables: readonly StatedTable["settings"][];
}

export interface RelatedOptions extends MomentHints {
  readonly tables: readonly Pick<StatedTable, "file" | "settings">[];
}

/** The training table's columns that a related table's key matches. */
function matchesOf(
  { file, settings: { key, matches } }: RelatedOptions["tables"][number],
  settings: ColumnSettings,
  { names, origin }: { names: readonly string[]; origin: string },
): string[] {
  const wanted = [matches ?? key].flat();
  const fallback = matches === undefined && wanted.length === 1 ? settings.id : undefined;
  return wanted.map((name) => {
    const found = matchName(name, names) ?? fallback;
    if (found !== undefined && !targetNames(settings).includes(found)) return found;
    const subject = `the key of ${JSON.stringify(file.name)}`;
    throw new InputError(
      found === undefined
        ? `${origin} has no column ${JSON.stringify(name)} to match ${subject}. Name its column in that table's "matches". ${suggest(name, names)}`
        : `The target ${JSON.stringify(found)} cannot be ${subject}: the rows to predict will not have it. Choose another key.`,
    );
  });
}

/** Reads the related tables' headers, and finds their keys among the training table's columns. */
export async function openRelatedTables(
  options: RelatedOptions | undefined,
  settings: ColumnSettings,
  main: { names: readonly string[]; origin: string },
): Promise<StatedTable[]> {
  const opened: StatedTable[] = [];
  for (const table of options?.tables ?? [])
    opened.push({
      ...table,
      ...(await openInput(table.file, settings)),
      matches: matchesOf(table, settings, main),
    });
  return opened;
}

interface Training {
  readonly raw: RawTable;
  readonly rows: number;
  readonly typed: readonly Source[];
  readonly settings: ColumnSettings;
  readonly reading: Reading;
  /** Takes the rows that have a target. */
  keep(this: void, column: Column<Float64Array>): Column<Float64Array>;
}

export interface JoinedTraining {
  readonly layout: RelatedLayout;
  /** The training table's own columns, and then the related ones. */
  readonly typed: Source[];
  /** A key that is different in every row, and so is no feature but can serve as the id. */
  readonly uniqueKey?: string;
  /** For each aggregate, the name of its table. */
  readonly aggregates: ReadonlyMap<string, string>;
}

function namesEachRow({ name, type }: Source, { raw, settings }: Training): boolean {
  if (type.kind === "date" || isNamedLikeTime(name) || statedTypeOf(settings, name)) return false;
  return (columnNamed(raw, name) as CategoryColumn).levels.length >= raw.rows;
}

/** Gives the training rows their related columns. The keys have been read as text. */
export async function joinRelatedTables(
  tables: readonly StatedTable[],
  hints: MomentHints,
  training: Training,
  notes: string[],
): Promise<JoinedTraining> {
  const { raw, rows, typed, settings, reading, keep } = training;
  const names = raw.columns.map(({ name }) => name);
  const keyNames = tables.flatMap(({ matches }) => matches);
  const keyColumns = new Map(keyNames.map((name) => [name, keep(columnNamed(raw, name)!) as CategoryColumn]));
  // The id is typed only if it is named as the moment, as a series' date may be.
  const isIdNamed =
    settings.id !== undefined && matchName(String(hints.stated ?? hints.foldTime), names) === settings.id;
  const id = isIdNamed ? [typeColumn(columnNamed(raw, settings.id)!, reading)] : [];
  const keepValues = (values: Float64Array): Float64Array =>
    (keep({ kind: "numeric", name: "", values }) as NumericColumn<Float64Array>).values;
  const quantities = [...typed, ...id.map(({ column, type }) => ({ column: keep(column), type }))].flatMap(
    (source) => {
      const { name } = source.column;
      return (
        mainQuantity(
          columnNamed(raw, name)!,
          source,
          reading,
          settings.drop?.includes(name) ?? false,
          keepValues,
        ) ?? []
      );
    },
  );

  const main = {
    origin: reading.origin,
    rows,
    names,
    keyColumns,
    targets: targetNames(settings),
    quantities,
  };
  const fitted = await fitRelated(main, tables, hints);
  notes.push(...fitted.notes);
  const taken = new Set(names);
  const clash = fitted.columns.find(({ column }) => taken.size === taken.add(column.name).size);
  if (clash) {
    throw new InputError(
      `A related table would add the column ${JSON.stringify(clash.column.name)}, and there already is one. ` +
        `Give that table another "name".`,
    );
  }

  const soleKeys = tables.flatMap(({ matches }) => (matches.length === 1 ? matches : []));
  const uniqueKeys = typed.filter(
    (source) => soleKeys.includes(source.name) && namesEachRow(source, training),
  );
  return {
    layout: fitted.layout,
    typed: [
      ...typed.map((source) => (uniqueKeys.includes(source) ? { ...source, unusable: ID_LIKE } : source)),
      ...fitted.columns.map(({ column, type, text, aggregateOf }) => ({
        name: column.name,
        type,
        column,
        text,
        unusable:
          aggregateOf !== undefined || type.kind === "date" ? undefined : whyUnusable(column, { text }),
      })),
    ],
    uniqueKey: uniqueKeys.at(0)?.name,
    aggregates: new Map(
      fitted.columns.flatMap(({ column, aggregateOf }) =>
        aggregateOf === undefined ? [] : [[column.name, aggregateOf]],
      ),
    ),
  };
}
