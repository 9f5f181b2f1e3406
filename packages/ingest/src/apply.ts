import type { Column, Table } from "@foldfarm/core";
import { convertColumn, mapColumns, plainPunctuation, type Reading } from "@foldfarm/data";
import { compileRecipes, dateParts, wholeHour, type Step } from "@foldfarm/features";
import { computeFeatures, type Coder } from "./features.ts";
import type { Layout, SourceColumn, SourceRows } from "./layout.ts";
import { ScaleCheck, type LaterColumn } from "./scale.ts";
import { withTexts } from "./texts.ts";

interface Compiled {
  readonly steps: readonly Step[];
  readonly wanted: readonly { name: string; coder: Coder }[];
}

/** A server applies one layout to many single rows. */
const compiled = new WeakMap<Layout, Promise<Compiled>>();

export function dateSteps(sources: readonly SourceColumn[]): Step[] {
  return sources.flatMap(({ name, type }) => {
    if (type.kind === "date") return dateParts(name);
    return type.kind === "number" && type.withHour ? wholeHour(name) : [];
  });
}

function coderFor(levels: readonly string[]): Coder {
  const exact = new Map(levels.map((level, code) => [level, code]));
  let loose: Map<string, number> | undefined;
  return (level) =>
    exact.get(level) ??
    (loose ??= new Map(levels.map((known, code) => [plainPunctuation(known), code]))).get(
      plainPunctuation(level),
    ) ??
    -1;
}

async function compile({
  sources: own,
  related,
  recipes,
  recipeVersions,
  columns,
}: Layout): Promise<Compiled> {
  const sources = [...own, ...(related?.sources ?? [])];
  const dates = dateSteps(sources);
  const names = [...sources.map(({ name }) => name), ...dates.flatMap(({ outputs }) => outputs)];
  return {
    steps: [...dates, ...(await compileRecipes(recipes, recipeVersions, names))],
    wanted: columns.map(({ name, levels = [] }) => ({ name, coder: coderFor(levels) })),
  };
}

/**
 * Types other rows' cells as the training rows' were typed. `raw` starts with the layout's sources, in its order, and
 * has any related tables' columns beside them. A caller that reads in batches passes one `sharedCheck` for them all,
 * and finishes it after the last.
 */
export function convertSources(
  layout: Layout,
  raw: {
    readonly rows: number;
    readonly columns: readonly LaterColumn[];
    readonly related?: readonly Column<Float64Array>[];
  },
  reading: Reading,
  sharedCheck?: ScaleCheck,
): SourceRows {
  const sources = mapColumns(layout.sources, ({ type }, index) =>
    convertColumn(raw.columns[index], type, reading),
  );
  const check = sharedCheck ?? new ScaleCheck();
  layout.sources.forEach((source, index) => check.add(source, raw.columns[index], sources[index]));
  if (!sharedCheck) check.finish(reading.origin);
  return { rows: raw.rows, columns: [...sources, ...(raw.related ?? [])] };
}

/** The training table's columns for other rows: their dates' parts, their recipes' results and their levels' codes. */
export async function applyLayout(layout: Layout, sources: SourceRows): Promise<Table> {
  if (!compiled.has(layout)) compiled.set(layout, compile(layout));
  const { steps, wanted } = await compiled.get(layout)!;
  const results = await computeFeatures(sources, steps, wanted);
  const columns = layout.columns.map(({ name, levels }, index): Column =>
    levels
      ? { kind: "category", name, codes: results[index] as Int32Array, levels }
      : { kind: "numeric", name, values: results[index] as Float32Array },
  );
  return withTexts({ rows: sources.rows, columns }, sources.columns, layout.texts);
}
