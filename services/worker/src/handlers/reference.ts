import { allRows, hashRows, type Table } from "@foldfarm/core";
import type { Handler } from "@foldfarm/formats";
import { type Layout, prepareLabelled, selectRows } from "@foldfarm/pipeline";

/** A copy of a table is often rounded: this keeps about five digits of a float. */
const ROUNDED_BITS = 6;

function roundedBits(values: Float32Array): Int32Array {
  return new Int32Array(values.slice().buffer).map((bits, row) =>
    Number.isNaN(values[row]) ? -1 : Number.isInteger(values[row]) ? bits : bits >> ROUNDED_BITS,
  );
}

function rowDigests({ rows, columns }: Table, names: ReadonlySet<string>): Float64Array {
  const compared = columns.filter(({ name }) => names.has(name));
  return hashRows(
    compared.map((column) => (column.kind === "numeric" ? roundedBits(column.values) : column.codes)),
    rows,
  );
}

/** A reference row that is also a scored row would hand that row's answer to the fold that validates it. */
export const reference: Handler<"reference"> = async ({ params, inputs }, blobs) => {
  const layout = await blobs.read<Layout>(inputs.layout);
  const { table, target, notes } = await prepareLabelled(
    { path: await blobs.path(inputs.file), name: params.file },
    layout,
  );
  const sources = layout.sources
    .map(({ name }) => name)
    .filter((name) => table.columns.some((column) => column.name === name));
  const names = new Set(sources.length > 0 ? sources : table.columns.map(({ name }) => name));

  const digests = rowDigests(table, names);
  const unseen = new Set(digests);
  for (const scored of inputs.scored)
    for (const digest of rowDigests(await blobs.read(scored), names)) unseen.delete(digest);
  const rows = allRows(table.rows).filter((row) => unseen.has(digests[row]));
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
};
