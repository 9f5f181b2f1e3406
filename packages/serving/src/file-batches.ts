import { LaterRows } from "@foldfarm/checks";
import { allRemarks, type Finding, RemarkLog, type Table, type Target } from "@foldfarm/core";
import type { DataFile } from "@foldfarm/data";
import type { Hash } from "@foldfarm/formats";
import { type LaterRelated, type SourceRows, streamRows } from "@foldfarm/ingest";
import type { BlendModel } from "./blend-model.ts";
import { checkMoment, matchRelatedFiles, type MomentOption, type RelatedFile } from "./related-options.ts";
import { openRowsFile } from "./rows-file.ts";

export interface FileOptions extends MomentOption {
  /** The encoding of a text file. By default, that of the training file. */
  readonly encoding?: string;
  /** The related tables that the model was trained with, with the rows that they have now. */
  readonly tables?: readonly RelatedFile[];
  /** Called with each finding about the rows or the model, after the file is read. A plain note has the code `note`. */
  readonly onFinding?: (finding: Finding) => void;
  readonly signal?: AbortSignal;
}

/** Some rows, prepared once for each layout that a member uses. */
export interface Batch {
  readonly tables: ReadonlyMap<Hash, Table>;
  readonly sources: ReadonlyMap<Hash, SourceRows>;
  readonly ids?: string[];
  /** Only if it was asked for and the file has its columns. A value that a row lacks is NaN. */
  readonly target?: Target;
}

const BATCH_CELLS = 4_000_000;
const MOST_BATCH_ROWS = 65_536;

async function* batchesOf(
  { layouts, columnSummaries, manifest: { task } }: BlendModel,
  file: DataFile,
  related: LaterRelated,
  said: RemarkLog,
  withTarget: boolean,
): AsyncGenerator<Batch> {
  const width = [...layouts.values()].reduce(
    (sum, { sources, columns }) => sum + sources.length + columns.length,
    0,
  );
  const batchRows = Math.min(MOST_BATCH_ROWS, Math.ceil(BATCH_CELLS / width));
  const streams = [...layouts].map(([hash, layout], at) => {
    // The target follows the blend's order of classes, which an earlier run's layout may have reversed.
    const readsTarget = withTarget && at === 0;
    return {
      hash,
      rows: streamRows(file, readsTarget ? { ...layout, task } : layout, batchRows, related, readsTarget),
      later: columnSummaries.has(hash) ? new LaterRows(columnSummaries.get(hash)!) : undefined,
    };
  });
  try {
    for (;;) {
      const [tables, sources] = [new Map<Hash, Table>(), new Map<Hash, SourceRows>()];
      let ids: string[] | undefined;
      let target: Target | undefined;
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
        sources.set(hash, batch.value.sources);
        later?.add(batch.value.table);
        ids ??= batch.value.ids;
        target ??= batch.value.target;
      }
      if (tables.size === 0) return;
      yield { tables, sources, ids, target };
    }
  } finally {
    for (const { rows } of streams) await rows.return({ notes: [] });
  }
}

/** The rows of a file of any length, or of a folder that stands for a table, in batches that the model can predict. */
export async function* fileBatches(
  model: BlendModel,
  path: string,
  { encoding, tables, moment, onFinding, signal }: FileOptions,
  { withTarget = false } = {},
): AsyncGenerator<Batch> {
  const said = new RemarkLog();
  model.manifest.findings?.forEach(said.report);
  checkMoment(model.layouts, moment);
  const files = matchRelatedFiles(model.layouts, tables, encoding);
  const file = await openRowsFile(path, said.note, signal);
  try {
    for await (const batch of batchesOf(model, { ...file, encoding }, { files, moment }, said, withTarget)) {
      signal?.throwIfAborted();
      yield batch;
    }
  } finally {
    await file.dispose();
  }
  for (const finding of allRemarks(said.remarks)) onFinding?.(finding);
}
