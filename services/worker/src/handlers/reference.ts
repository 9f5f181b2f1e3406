import { allRows, type Table } from "@foldfarm/core";
import type { Handler } from "@foldfarm/formats";
import { type Layout, prepareLabelled, selectRows } from "@foldfarm/pipeline";

/** A copy of a table is often rounded: this keeps about five digits of a float. */
const ROUNDED_BITS = 6;

/** A 53-bit digest of each row's values in the given columns. */
function rowDigests({ rows, columns }: Table, names: ReadonlySet<string>): Float64Array {
  const [high, low] = [new Int32Array(rows), new Int32Array(rows)];
  for (const column of columns.filter(({ name }) => names.has(name))) {
    const rounded = (values: Float32Array) =>
      new Int32Array(values.slice().buffer).map((bits, row) =>
        Number.isNaN(values[row]) ? -1 : Number.isInteger(values[row]) ? bits : bits >> ROUNDED_BITS,
      );
    (column.kind === "numeric" ? rounded(column.values) : column.codes).forEach((word, row) => {
      high[row] = Math.imul(high[row] ^ (high[row] >>> 15) ^ word, 0x85ebca6b) + 1;
      low[row] = Math.imul(low[row] ^ (low[row] >>> 13) ^ word, 0xc2b2ae35) + 1;
    });
  }
  return new Float64Array(rows).map((_, row) => (high[row] >>> 11) * 2 ** 32 + (low[row] >>> 0));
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
