import { type Column, type RowIndices, takeRows } from "@foldfarm/core";
import { renameLevels } from "@foldfarm/data";
import type { Hash } from "@foldfarm/formats";
import type { Layout, SourceRows } from "@foldfarm/ingest";

/** Some rows in the user's own columns, typed once for each of a blend's layouts. */
export type BlendRows = ReadonlyMap<Hash, SourceRows>;

export const countOf = (rows: BlendRows): number => [...rows.values()][0].rows;

/** The given rows, with only the levels that they use. */
export function pickRows(rows: BlendRows, which: RowIndices): BlendRows {
  const pick = (sources: SourceRows): SourceRows => ({
    rows: which.length,
    columns: takeRows(sources, which).columns.map((column) =>
      column.kind === "category" ? renameLevels(column, (level) => level) : column,
    ),
  });
  return new Map([...rows].map(([hash, sources]) => [hash, pick(sources)]));
}

function joinColumns(first: Column<Float64Array>, second: Column<Float64Array>): Column<Float64Array> {
  if (first.kind === "numeric" && second.kind === "numeric")
    return { ...first, values: Float64Array.from([...first.values, ...second.values]) };
  if (first.kind !== "category" || second.kind !== "category")
    throw new Error(`Two sets of rows have different kinds of column named "${first.name}".`);
  const shifted = second.codes.map((code) => (code < 0 ? code : code + first.levels.length));
  const codes = Int32Array.from([...first.codes, ...shifted]);
  // Renaming gives a level that both have one code.
  return renameLevels({ ...first, codes, levels: [...first.levels, ...second.levels] }, (level) => level);
}

/** The rows of `first`, and then those of `second`. */
export function joinRows(first: BlendRows, second: BlendRows): BlendRows {
  const join = ({ rows, columns }: SourceRows, more: SourceRows): SourceRows => {
    const byName = new Map(more.columns.map((column) => [column.name, column]));
    return {
      rows: rows + more.rows,
      columns: columns.map((column) => joinColumns(column, byName.get(column.name)!)),
    };
  };
  return new Map([...first].map(([hash, sources]) => [hash, join(sources, second.get(hash)!)]));
}

/** The sample of training rows that was saved with a blend. Release 0.1.0 saved none. */
export function savedBackground(layouts: ReadonlyMap<Hash, Layout>): BlendRows | undefined {
  const saved = [...layouts].flatMap(([hash, { background }]) =>
    background ? [[hash, background] as const] : [],
  );
  return saved.length === layouts.size ? new Map(saved) : undefined;
}
