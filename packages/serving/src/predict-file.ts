import { randomUUID } from "node:crypto";
import { mkdir, rm, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { LaterRows } from "@foldfarm/checks";
import {
  allRemarks,
  type Finding,
  InputError,
  positiveClass,
  RemarkLog,
  sentenceOf,
  type Table,
} from "@foldfarm/core";
import { renamePatiently } from "@foldfarm/core/rename";
import { type DataFile, formatCsv } from "@foldfarm/data";
import type { Hash } from "@foldfarm/formats";
import { type LaterRelated, streamRows } from "@foldfarm/ingest";
import { predictionColumns, submissionColumns } from "@foldfarm/submission";
import { BlendModel, type LoadOptions } from "./blend-model.ts";
import { checkMoment, matchRelatedFiles, type MomentOption, type RelatedFile } from "./related-options.ts";
import { openRowsFile, type RowsFile } from "./rows-file.ts";

export interface PredictOptions extends LoadOptions, MomentOption {
  /** The CSV file to write. */
  readonly out: string;
  /** The encoding of a text file. By default, that of the training file. */
  readonly encoding?: string;
  /** The related tables that the model was trained with, with the rows that they have now. */
  readonly tables?: readonly RelatedFile[];
  /** Add a column for each class's probability. */
  readonly probabilities?: boolean;
  /** Called with each finding about the rows or the model, after the file is read. A plain note has the code `note`. */
  readonly onFinding?: (finding: Finding) => void;
  /** Called with each of the same findings, as a sentence. */
  readonly onNote?: (note: string) => void;
  /** With two classes, called with the positive one, which a single column of probabilities refers to. */
  readonly onPositive?: (label: string) => void;
  readonly signal?: AbortSignal;
}

const BATCH_CELLS = 4_000_000;
const MOST_BATCH_ROWS = 65_536;

/** Reads the file in batches, and prepares each batch once for every layout that a member uses. */
async function* batchesOf(
  { layouts, columnSummaries }: BlendModel,
  file: DataFile,
  related: LaterRelated,
  said: RemarkLog,
): AsyncGenerator<{ tables: Map<Hash, Table>; ids?: string[] }> {
  const width = [...layouts.values()].reduce(
    (sum, { sources, columns }) => sum + sources.length + columns.length,
    0,
  );
  const batchRows = Math.min(MOST_BATCH_ROWS, Math.ceil(BATCH_CELLS / width));
  const streams = [...layouts].map(([hash, layout]) => ({
    hash,
    rows: streamRows(file, layout, batchRows, related),
    later: columnSummaries.has(hash) ? new LaterRows(columnSummaries.get(hash)!) : undefined,
  }));
  try {
    for (;;) {
      const tables = new Map<Hash, Table>();
      let ids: string[] | undefined;
      for (const { hash, rows, later } of streams) {
        const batch = await rows.next();
        if (batch.done) {
          const { notes, mismatch } = batch.value;
          notes.forEach(said.note);
          [
            ...(mismatch?.findings ?? []),
            ...(later?.findings(JSON.stringify(file.name), mismatch?.unseen) ?? []),
          ].forEach(said.report);
          continue;
        }
        tables.set(hash, batch.value.table);
        later?.add(batch.value.table);
        ids ??= batch.value.ids;
      }
      if (tables.size === 0) return;
      yield { tables, ids };
    }
  } finally {
    for (const { rows } of streams) await rows.return({ notes: [] });
  }
}

async function checkOut(out: string, rows: string): Promise<void> {
  if (resolve(out) === resolve(rows))
    throw new InputError(`--out would replace the rows in ${JSON.stringify(rows)}. Choose another file.`);
  const existing = await stat(out).catch(() => undefined);
  if (/\.csv$/i.test(out) && existing?.isFile() !== false) return;
  throw new InputError(
    `--out cannot be ${JSON.stringify(out)}: predictions go to one CSV file. Name one that ends with ".csv".`,
  );
}

/** Writes a submission for a file of any length, or for a folder that stands for a table. Returns the number of rows. */
export async function predictFile(folder: string, path: string, options: PredictOptions): Promise<number> {
  const { out, probabilities, onNote, onFinding, signal } = options;
  for (const input of [path, ...(options.tables ?? []).map(({ file }) => file)]) await checkOut(out, input);
  const model = await BlendModel.load(folder, options);
  const { task, submission } = model.manifest;
  const positive = positiveClass(task);
  if (positive !== undefined) options.onPositive?.(positive);
  const said = new RemarkLog();
  model.manifest.findings?.forEach(said.report);
  let rows = 0;
  async function* lines(file: DataFile): AsyncGenerator<string> {
    const { moment, encoding } = options;
    checkMoment(model.layouts, moment);
    const files = matchRelatedFiles(model.layouts, options.tables, encoding);
    for await (const { tables, ids } of batchesOf(model, file, { files, moment }, said)) {
      const predictions = await model.predict(tables);
      const columns = submissionColumns(submission, {
        task,
        decision: model.blend.decision,
        predictions,
        ids,
      });
      if (probabilities && task.kind !== "regression") columns.push(...predictionColumns(task, predictions));
      yield formatCsv(columns, { header: rows === 0 });
      rows += predictions.rows;
    }
    for (const finding of allRemarks(said.remarks)) {
      onFinding?.(finding);
      onNote?.(sentenceOf(finding));
    }
  }
  // Write to a draft first, so that an error in a late row does not replace a good file with half of one.
  const draft = `${out}.${randomUUID()}.partial`;
  let file: RowsFile | undefined;
  try {
    file = await openRowsFile(path, said.note, signal);
    await mkdir(dirname(out), { recursive: true });
    await writeFile(draft, lines({ ...file, encoding: options.encoding }), { signal });
    await renamePatiently(draft, out);
    return rows;
  } catch (error) {
    // Node's own error for an abort hides the reason.
    signal?.throwIfAborted();
    throw error;
  } finally {
    await rm(draft, { force: true });
    await file?.dispose();
    await model.dispose();
  }
}
