import { textOf, type Column, type NumericColumn, type Target } from "@foldfarm/core";
import {
  convertColumn,
  mapColumns,
  needsText,
  statedMissing,
  textColumn,
  toNumbers,
  type Reading,
} from "@foldfarm/data";
import { atMoment, columnsFromRecords, momentColumn, type RelatedLayout } from "@foldfarm/related";
import { convertSources } from "./apply.ts";
import { twinsOf } from "./input.ts";
import { requireColumns, type Layout, type SourceColumn, type SourceRows } from "./layout.ts";
import { percentRowsOf, type LaterColumn } from "./scale.ts";
import { readPartialTarget } from "./target.ts";

type Row = Readonly<Record<string, unknown>>;

function readingOf({ missing, decimal, shownDecimal }: Layout): Reading {
  return { origin: "the rows", missing: statedMissing(missing), statedDecimal: decimal, shownDecimal };
}

/** A record's value for a column, under its own name or else under `twin`. */
function cellOf(record: Row, name: string, twin?: string): unknown {
  if (Object.hasOwn(record, name)) return record[name];
  return twin !== undefined && Object.hasOwn(record, twin) ? record[twin] : undefined;
}

function rawColumn(cells: readonly unknown[], { name, type }: SourceColumn, reading: Reading): LaterColumn {
  if (type.kind !== "number" || needsText(type))
    return textColumn(name, cells.length, (row) => textOf(cells[row], name));
  const isNumber = (cell: unknown): cell is number => typeof cell === "number";
  if (cells.every(isNumber)) return { kind: "numeric", name, values: Float64Array.from(cells) };
  // Numbers do not pass through text, where a neighbour's decimal comma could change how they read.
  const texts = textColumn(name, cells.length, (row) =>
    isNumber(cells[row]) ? "" : textOf(cells[row], name),
  );
  const values = toNumbers(texts, reading, type);
  cells.forEach((cell, row) => isNumber(cell) && (values[row] = cell));
  return { kind: "numeric", name, values, percentRows: percentRowsOf(texts) };
}

function rawColumns(
  records: readonly Row[],
  sources: readonly SourceColumn[],
  reading: Reading,
): LaterColumn[] {
  const names = sources.map(({ name }) => name);
  let twins = new Map<string, string>();
  if (records.length > 0 && !names.every((name) => Object.hasOwn(records[0], name))) {
    const keys = [...new Set(records.flatMap(Object.keys))];
    twins = twinsOf(names, keys);
    requireColumns(reading.origin, names, [...keys, ...twins.keys()]);
  }
  return mapColumns(sources, (source) => {
    const twin = twins.get(source.name);
    return rawColumn(
      records.map((record) => cellOf(record, source.name, twin)),
      source,
      reading,
    );
  });
}

function relatedColumns(
  records: readonly Row[],
  related: RelatedLayout,
  reading: Reading,
): Promise<Column<Float64Array>[]> {
  const read = (
    rows: readonly Row[],
    sources: readonly SourceColumn[],
    origin: string,
  ): Column<Float64Array>[] => {
    const own = { ...reading, origin };
    return mapColumns(rawColumns(rows, sources, own), (raw, at) => convertColumn(raw, sources[at].type, own));
  };
  const moment = momentColumn(related);
  const moments =
    moment && (read(records, [moment], reading.origin)[0] as NumericColumn<Float64Array>).values;
  return columnsFromRecords(related, records, read, moments);
}

/**
 * Rows in memory, by column name, each with any related rows nested in it. Null is missing, as is a key that only some
 * rows have; a key that none has is an error.
 */
export async function convertRecords(
  records: readonly Row[],
  layout: Layout,
  moment?: string | number,
): Promise<SourceRows> {
  const reading = readingOf(layout);
  const columns = rawColumns(records, layout.sources, reading);
  const related =
    layout.related && (await relatedColumns(records, atMoment(layout.related, moment), reading));
  return convertSources(layout, { rows: records.length, columns, related }, reading);
}

/** The rows' labels and weights, if they have the target's keys. A value that a row lacks is NaN. */
export function targetOfRecords(records: readonly Row[], layout: Layout): Target | undefined {
  const { targets, task, weight } = layout;
  const isPresent = (name: string): boolean => records.some((record) => Object.hasOwn(record, name));
  if (!targets.every(isPresent)) return undefined;
  const reading = readingOf(layout);
  const kind = task.kind === "regression" ? "number" : "category";
  const wanted: SourceColumn[] = targets.map((name) => ({ name, type: { kind } }));
  if (weight !== undefined && isPresent(weight)) wanted.push({ name: weight, type: { kind: "number" } });
  const raw = { rows: records.length, columns: rawColumns(records, wanted, reading), emptyRows: 0 };
  return readPartialTarget(raw, layout, reading);
}
