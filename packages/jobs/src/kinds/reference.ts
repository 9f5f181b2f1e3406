import { findNearCopies } from "@foldfarm/checks";
import { allRows } from "@foldfarm/core";
import { selectRows } from "@foldfarm/fitting";
import type { Hash } from "@foldfarm/formats";
import { type Layout, prepareLabelled } from "@foldfarm/ingest";
import type { JobKind } from "../job-kind.ts";
import { memoryToParse } from "../shared/memory.ts";
import { relatedFiles, type RelatedUpload } from "../shared/related-files.ts";

export interface ReferenceJob {
  params: { file: string };
  inputs: { file: Hash; layout: Hash; scored: Hash[]; related?: RelatedUpload[] };
  blobs: { table: Hash; target: Hash };
  facts: { rows: number; notes: string[] };
}

/**
 * Reads a reference file as extra training rows, leaving out any row that is also in a `scored` table.
 * Such a copy would show the model the answer to a row that it is scored on.
 */
export const reference: JobKind<ReferenceJob> = {
  version: 1,
  role: "worker",
  readsFiles: true,
  memory: memoryToParse,
  async run({ params, inputs }, blobs) {
    const layout = await blobs.read<Layout>(inputs.layout);
    const { table, target, notes } = await prepareLabelled(
      { path: await blobs.path(inputs.file), name: params.file },
      layout,
      { files: await relatedFiles(inputs.related, blobs) },
    );
    const sources = [...layout.sources, ...(layout.related?.sources ?? [])]
      .map(({ name }) => name)
      .filter((name) => [...table.columns, ...(table.texts ?? [])].some((column) => column.name === name));
    const names = new Set(sources.length > 0 ? sources : table.columns.map(({ name }) => name));

    const copies: Uint8Array[] = [];
    for (const scored of inputs.scored) copies.push(findNearCopies(await blobs.read(scored), table, names));
    const rows = allRows(table.rows).filter((row) => !copies.some((flags) => flags[row]));
    const kept = selectRows({ features: table, target }, rows);
    const shared = table.rows - rows.length;
    return {
      blobs: { table: await blobs.write(kept.features), target: await blobs.write(kept.target) },
      facts: {
        rows: rows.length,
        notes: [
          ...notes,
          `${JSON.stringify(params.file)} gives ${rows.length} reference rows.` +
            (shared > 0
              ? ` Another ${shared} are in the training table too, and would leak, so they are left out.`
              : ""),
        ],
      },
    };
  },
};
