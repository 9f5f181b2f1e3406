import { matchName, type CategoryColumn } from "@foldfarm/core";
import {
  formatCount,
  needsText,
  openTable,
  statedMissing,
  textsOf,
  type ColumnRequest,
  type DataFile,
  type RawColumn,
  type RawTable,
  type Reading,
  type TableSource,
} from "@foldfarm/data";
import { momentColumn } from "@foldfarm/related";
import type { Layout } from "./layout.ts";

export async function openInput(
  file: DataFile,
  {
    missing,
    decimal,
    shownDecimal,
    encoding,
  }: Pick<Layout, "missing" | "decimal" | "shownDecimal" | "encoding">,
): Promise<{ source: TableSource; reading: Reading }> {
  const source = await openTable(
    { ...file, encoding: file.encoding ?? encoding },
    { stated: decimal, expected: shownDecimal },
  );
  const reading = {
    origin: JSON.stringify(file.name),
    missing: statedMissing(missing),
    statedDecimal: decimal,
    shownDecimal: source.shownDecimal,
    storedAsText: source.storedAsText,
  };
  return { source, reading };
}

/** For each of `wanted` that is not `present`, the one other name there that differs from it only in case. */
export function twinsOf(wanted: readonly string[], present: readonly string[]): Map<string, string> {
  const [isWanted, isPresent] = [new Set(wanted), new Set(present)];
  const spare = present.filter((name) => !isWanted.has(name));
  const twins = new Map<string, string>();
  for (const name of isWanted) {
    const twin = isPresent.has(name) ? undefined : matchName(name, spare);
    if (twin !== undefined) twins.set(name, spare.splice(spare.indexOf(twin), 1)[0]);
  }
  return twins;
}

/** The columns that tie a row to its related rows: the keys, which are read as they are spelled, and the moment. */
export function linkColumns({ related }: Pick<Layout, "related">): ColumnRequest[] {
  if (!related) return [];
  const keys = related.tables.flatMap(({ key }) =>
    key.map(({ matches }) => ({ name: matches, asText: true })),
  );
  const moment = momentColumn(related);
  return moment ? [...keys, { name: moment.name, asText: needsText(moment.type) }] : keys;
}

/** Opens a table that should have the training table's columns. Names that differ from those only in case match. */
export async function openLater(
  file: DataFile,
  layout: Parameters<typeof openInput>[1] &
    Pick<Layout, "id" | "weight" | "targets" | "related"> & {
      readonly sources: readonly { readonly name: string }[];
    },
): Promise<{ source: TableSource; reading: Reading }> {
  const { source, reading } = await openInput(file, layout);
  const wanted = [
    layout.id,
    layout.weight,
    ...layout.targets,
    ...[...layout.sources, ...linkColumns(layout)].map(({ name }) => name),
  ];
  const stored = twinsOf(
    wanted.filter((name) => name !== undefined),
    source.names,
  );
  async function* read(columns: readonly ColumnRequest[], batchRows?: number): AsyncGenerator<RawTable> {
    const requests = columns.map((column) => ({ ...column, name: stored.get(column.name) ?? column.name }));
    for await (const raw of source.read(requests, batchRows)) {
      yield { ...raw, columns: raw.columns.map((column, at) => ({ ...column, name: columns[at].name })) };
    }
  }
  return { source: { ...source, names: [...source.names, ...stored.keys()], read }, reading };
}

/** A point is what is assumed anyway, and would settle a later table's "1,234", which is better refused. */
export function commaShownBy({ shownDecimal }: Reading): "," | undefined {
  return shownDecimal === "," ? shownDecimal : undefined;
}

export function columnNamed(raw: RawTable, name: string | undefined): RawColumn | undefined {
  return raw.columns.find((column) => column.name === name);
}

/** The id column, if there is one, has been read as text. */
export function idsOf(raw: RawTable, id: string | undefined): string[] | undefined {
  const column = columnNamed(raw, id);
  return column && textsOf(column as CategoryColumn);
}

/** Without ids, rows are matched by position, which skipping changes. */
export function emptyRowNotes(
  { emptyRows }: Pick<RawTable, "emptyRows">,
  hasIds: boolean,
  { origin }: Reading,
): string[] {
  return emptyRows > 0 && !hasIds ? [`Empty rows in ${origin} were skipped: ${formatCount(emptyRows)}.`] : [];
}
