/** Reads the columns of a later file that an evaluation needs besides the model's own. */
import { basename } from "node:path";
import { type Column, InputError, matchName, readGroups, suggest, type Target } from "@foldfarm/core";
import { convertColumn, needsText, readAll, typeColumn } from "@foldfarm/data";
import { openLater } from "@foldfarm/ingest";
import type { BlendModel } from "@foldfarm/serving";
import { isFolder } from "@foldfarm/sources";

export interface OtherColumns {
  /** The columns that the user asked to break the score down by, then the folds' time column. */
  readonly segmenting: readonly Column<Float64Array>[];
  /** The names of those that the user asked for. */
  readonly named: readonly string[];
  /** The names of those that hold dates. */
  readonly dates: readonly string[];
  /** The rows' groups and times, if the run's folds had them. Errors are alike within each, which widens the score's. */
  readonly ties: Pick<Target, "groups" | "times">;
}

const NONE: OtherColumns = { segmenting: [], named: [], dates: [], ties: {} };

export async function readOtherColumns(
  { layouts, manifest: { folds } }: BlendModel,
  path: string,
  { by = [], encoding }: { readonly by?: readonly string[]; readonly encoding?: string },
): Promise<OtherColumns> {
  if (by.length === 0 && (folds?.group ?? folds?.time) === undefined) return NONE;
  if (await isFolder(path)) {
    if (by.length === 0) return NONE;
    throw new InputError(
      `--by names columns of a file, and ${JSON.stringify(path)} is a folder. Leave it out.`,
    );
  }
  const [layout] = layouts.values();
  const file = { path, name: basename(path), encoding };
  const { source, reading } = await openLater(file, layout);
  const types = new Map(layout.sources.map(({ name, type }) => [name, type]));
  // A comma separates names, unless the whole text is a column's name.
  const listed = by.flatMap((text) =>
    matchName(text, source.names) === undefined ? text.split(",").map((name) => name.trim()) : [text],
  );
  const asked = listed.map((name) => {
    const found = matchName(name, source.names);
    if (found !== undefined) return found;
    throw new InputError(
      `--by names ${JSON.stringify(name)}, which is not in ${reading.origin}. ${suggest(name, source.names)}`,
    );
  });
  const group = folds?.group && matchName(folds.group, source.names);
  const time = folds?.time && matchName(folds.time, [...types.keys()]);
  const shown = [...new Set([...asked, ...(time && source.names.includes(time) ? [time] : [])])];
  const names = [...new Set([...shown, ...(group ? [group] : [])])];
  if (names.length === 0) return NONE;

  // A group is read as it is spelled, since its id may not fit a double.
  const asText = (name: string): boolean =>
    name === group || (types.has(name) && needsText(types.get(name)!));
  const raw = await readAll(
    file,
    source,
    names.map((name) => ({ name, asText: asText(name) })),
  );
  const typed = raw.columns.map((column) => {
    const type = types.get(column.name);
    if (column.name === group) return typeColumn(column, reading, "category");
    return type ? { type, column: convertColumn(column, type, reading) } : typeColumn(column, reading);
  });
  const columnNamed = (name?: string) => typed.find(({ column }) => column.name === name)?.column;
  const [groups, times] = [group, time].map(columnNamed);
  return {
    segmenting: shown.map((name) => columnNamed(name)!),
    named: asked,
    dates: typed.filter(({ type }) => type.kind === "date").map(({ column }) => column.name),
    ties: {
      groups: groups && readGroups(groups).ids,
      times: times?.kind === "numeric" && !times.values.includes(NaN) ? times.values : undefined,
    },
  };
}
