import type { Handler, RowIds } from "@foldfarm/formats";
import { readForeignFile } from "@foldfarm/imports";
import { prepareRows } from "@foldfarm/ingest";
import type { Layout } from "@foldfarm/ingest/errors";

export const align: Handler<"align"> = async ({ params, inputs }, blobs) => {
  const file = { path: await blobs.path(inputs.file), name: params.file };
  const layout = await blobs.read<Layout>(inputs.layout);
  const { table, ids, notes, mismatch } = params.idsOnly
    ? await readForeignFile(file, layout.id).then(({ rows, ids }) => ({
        table: { rows, columns: [] },
        ids,
        notes: [],
        mismatch: undefined,
      }))
    : await prepareRows(file, layout);
  return {
    blobs: {
      table: await blobs.write(table),
      ids: await blobs.write({ rows: table.rows, ids } satisfies RowIds),
    },
    facts: { rows: table.rows, notes, ...mismatch },
  };
};
