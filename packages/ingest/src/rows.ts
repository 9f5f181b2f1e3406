import { outputCount, sentenceOf, takeRows, type Table, type Target } from "@foldfarm/core";
import {
  checkPredictionCount,
  checkSize,
  needsText,
  readAll,
  readBatches,
  type ColumnRequest,
  type DataFile,
  type RawTable,
  type Reading,
  type TableSource,
} from "@foldfarm/data";
import { applyLayout, convertSources } from "./apply.ts";
import { emptyRowNotes, idsOf, linkColumns, openLater } from "./input.ts";
import { requireColumns, type Layout, type SourceRows } from "./layout.ts";
import { type Mismatch, Mismatches } from "./mismatch.ts";
import { openRelated, type LaterRelated } from "./related-rows.ts";
import { ScaleCheck } from "./scale.ts";
import { keepIds, readPartialTarget, readTarget, type KeptRows } from "./target.ts";

export interface PreparedRows {
  readonly table: Table;
  /** As spelled in the file. Absent without an id column. */
  readonly ids?: string[];
  /** Sentences for the user. */
  readonly notes: string[];
  /** Its findings are among the notes too. */
  readonly mismatch?: Mismatch;
}

/** What there is to say of a file once it has been read. */
export type RowRemarks = Pick<PreparedRows, "notes" | "mismatch">;

export interface LabelledRows extends PreparedRows {
  readonly target: Target;
  /** Only if some rows had no target and were left out. */
  readonly kept?: KeptRows;
}

interface StreamedRows extends Omit<PreparedRows, keyof RowRemarks> {
  readonly sources: SourceRows;
  /** Only if it was asked for and the file has its columns. A value that a row lacks is NaN. */
  readonly target?: Target;
}

const sentencesOf = (mismatch?: Mismatch): string[] => mismatch?.findings.map(sentenceOf) ?? [];

function requestsFor(layout: Layout, source: TableSource, reading: Reading): ColumnRequest[] {
  const { id } = layout;
  const own = layout.sources.map(({ name, type }) => ({ name, asText: needsText(type) }));
  const asText = new Map<string, boolean>();
  for (const column of [...own, ...linkColumns(layout)])
    asText.set(column.name, column.asText || column.name === id || asText.get(column.name) === true);
  const requests = Array.from(asText, ([name, asText]) => ({ name, asText }));
  requireColumns(
    reading.origin,
    requests.map(({ name }) => name),
    source.names,
  );
  const isFurther =
    id !== undefined && source.names.includes(id) && !requests.some(({ name }) => name === id);
  return isFurther ? [...requests, { name: id, asText: true }] : requests;
}

function targetRequests({ targets, task, weight }: Layout, source: TableSource): ColumnRequest[] {
  const requests = targets.map((name) => ({ name, asText: task.kind !== "regression" }));
  const hasWeight = weight !== undefined && source.names.includes(weight);
  return hasWeight ? [...requests, { name: weight, asText: false }] : requests;
}

async function readRows(
  file: DataFile,
  layout: Layout,
  { source, reading }: Awaited<ReturnType<typeof openLater>>,
  more: readonly ColumnRequest[],
  related: LaterRelated,
): Promise<PreparedRows & { raw: RawTable }> {
  const raw = await readAll(file, source, [...requestsFor(layout, source, reading), ...more]);
  checkSize(`With its features, ${reading.origin}`, raw.rows, layout.columns.length);
  checkPredictionCount(reading.origin, raw.rows, outputCount(layout.task));
  const mismatches = new Mismatches(reading).countSentinels(raw, layout);
  const joined = await openRelated(layout, related);
  const sources = convertSources(
    layout,
    { ...raw, related: await joined?.columnsFor(raw, reading) },
    reading,
  );
  const table = await applyLayout(layout, sources);
  const ids = idsOf(raw, layout.id);
  const mismatch = mismatches.add(raw, table).result();
  const notes = [
    ...source.notes,
    ...emptyRowNotes(raw, !!ids, reading),
    ...sentencesOf(mismatch),
    ...(joined?.notes(reading.origin) ?? []),
  ];
  return { raw, table, ids, notes, mismatch };
}

/** A test file's rows, all of them, in its order. */
export async function prepareRows(
  file: DataFile,
  layout: Layout,
  related: LaterRelated = {},
): Promise<PreparedRows> {
  const input = await openLater(file, layout);
  const { table, ids, notes, mismatch } = await readRows(file, layout, input, [], related);
  if (layout.id !== undefined && !ids) {
    notes.push(
      `${input.reading.origin} has no id column ${JSON.stringify(layout.id)}, so its rows go by position.`,
    );
  }
  return { table, ids, notes, mismatch };
}

/** The same values as `prepareRows`, in batches, and its notes at the end. There is no limit on rows. */
export async function* streamRows(
  file: DataFile,
  layout: Layout,
  batchRows = 65_536,
  related: LaterRelated = {},
  withTarget = false,
): AsyncGenerator<StreamedRows, RowRemarks> {
  const { source, reading } = await openLater(file, layout);
  const hasTarget = withTarget && layout.targets.every((name) => source.names.includes(name));
  const requests = [
    ...requestsFor(layout, source, reading),
    ...(hasTarget ? targetRequests(layout, source) : []),
  ];
  const mismatches = new Mismatches(reading);
  const joined = await openRelated(layout, related);
  const scales = new ScaleCheck();
  let [rowsBefore, emptyRows] = [0, 0];
  for await (const raw of readBatches(file, source, requests, batchRows)) {
    mismatches.countSentinels(raw, layout);
    const batch = { ...reading, rowsBefore };
    const sources = convertSources(
      layout,
      { ...raw, related: await joined?.columnsFor(raw, batch) },
      batch,
      scales,
    );
    const table = await applyLayout(layout, sources);
    mismatches.add(raw, table);
    const target = hasTarget ? readPartialTarget(raw, layout, batch) : undefined;
    yield { table, sources, ids: idsOf(raw, layout.id), target };
    rowsBefore += raw.rows;
    emptyRows += raw.emptyRows;
  }
  scales.finish(reading.origin);
  const hasIds = requests.some(({ name }) => name === layout.id);
  const mismatch = mismatches.result();
  const skipped = emptyRowNotes({ emptyRows }, hasIds, reading);
  return {
    notes: [...source.notes, ...skipped, ...sentencesOf(mismatch), ...(joined?.notes(reading.origin) ?? [])],
    mismatch,
  };
}

/** A second table with targets, such as reference rows. It may lack the id and weight columns. */
export async function prepareLabelled(
  file: DataFile,
  layout: Layout,
  related: LaterRelated = {},
): Promise<LabelledRows> {
  const input = await openLater(file, layout);
  const { source, reading } = input;
  requireColumns(reading.origin, layout.targets, source.names);
  const more = targetRequests(layout, source);
  const { raw, table, ids, notes } = await readRows(file, layout, input, more, related);
  const { target, kept } = readTarget(raw, layout, reading, notes);
  return { table: kept ? takeRows(table, kept.rows) : table, target, ids: keepIds(ids, kept), notes, kept };
}
