import type { UnseenLevels } from "@foldfarm/checks";
import type { Finding } from "@foldfarm/core";
import type { Hash, RowIds } from "@foldfarm/formats";
import { readForeignFile } from "@foldfarm/imports";
import { type Layout, prepareRows } from "@foldfarm/ingest";
import type { JobKind } from "../job-kind.ts";
import { memoryToParse } from "../shared/memory.ts";
import { relatedFiles, type RelatedUpload } from "../shared/related-files.ts";

export interface AlignJob {
  params: { file: string; idsOnly: boolean };
  inputs: { file: Hash; layout: Hash; related?: RelatedUpload[] };
  blobs: { table: Hash; ids: Hash };
  facts: { rows: number; notes: string[]; findings?: Finding[]; unseen?: UnseenLevels[] };
}

/** Reads a test file into the training table's columns, or with `idsOnly` reads only its ids. */
export const align: JobKind<AlignJob> = {
  version: 2,
  role: "worker",
  readsFiles: true,
  memory: memoryToParse,
  async run({ params, inputs }, blobs) {
    const layout = await blobs.read<Layout>(inputs.layout);
    const file = { path: await blobs.path(inputs.file), name: params.file, encoding: layout.encoding };
    const { table, ids, notes, mismatch } = params.idsOnly
      ? await readForeignFile(file, layout.id).then(({ rows, ids }) => ({
          table: { rows, columns: [] },
          ids,
          notes: [],
          mismatch: undefined,
        }))
      : await prepareRows(file, layout, { files: await relatedFiles(inputs.related, blobs) });
    return {
      blobs: {
        table: await blobs.write(table),
        ids: await blobs.write({ rows: table.rows, ids } satisfies RowIds),
      },
      facts: { rows: table.rows, notes, ...mismatch },
    };
  },
};
