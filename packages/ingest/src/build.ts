import { InputError, type Column, type Table } from "@foldfarm/core";
import { checkSize } from "@foldfarm/data";
import { compileRecipes, type Recipe, recipeVersions, type Step } from "@foldfarm/features";
import { dateSteps } from "./apply.ts";
import { backgroundOf } from "./background.ts";
import { computeFeatures } from "./features.ts";
import type { SourceColumn, SourceRows } from "./layout.ts";
import { requireNamed } from "./roles.ts";
import { sortLevels, type Source } from "./sources.ts";
import { withTexts } from "./texts.ts";

interface Choices {
  readonly recipes: readonly Recipe[];
  readonly roles: ReadonlyMap<string, string>;
  /** Source columns or recipes' outputs that are not to be features. */
  readonly unwanted: ReadonlySet<string>;
  readonly origin: string;
  readonly mayBeEmpty: boolean;
}

const outputsOf = (steps: readonly Step[]): string[] => steps.flatMap(({ outputs }) => outputs);

function isConstant(column: Column): boolean {
  if (column.kind === "category") return false;
  const first = column.values.find((value) => !Number.isNaN(value));
  return column.values.every((value) => value === first || Number.isNaN(value));
}

/** Runs the steps on the training rows, which decide each category's levels. */
async function computeColumns(table: Table<Float64Array>, steps: Step[], names: string[]): Promise<Column[]> {
  const wanted = names.map((name) => {
    const seen = new Map<string, number>();
    return { name, seen, coder: (level: string) => seen.get(level) ?? seen.set(level, seen.size).size - 1 };
  });
  const results = await computeFeatures(table, steps, wanted);
  return wanted.map(({ name, seen }, index) => {
    const values = results[index];
    return values instanceof Float32Array
      ? { kind: "numeric", name, values }
      : sortLevels({ kind: "category", name, codes: values, levels: [...seen.keys()] });
  });
}

/** The training table's features, and the source columns that they need. */
export async function buildFeatures(
  rows: number,
  typed: readonly Source[],
  { recipes, roles, unwanted, origin, mayBeEmpty }: Choices,
): Promise<{ table: Table; sources: SourceColumn[]; background: SourceRows }> {
  const existing = [...roles.keys(), ...typed.map(({ name }) => name), ...outputsOf(dateSteps(typed))];
  const recipeSteps = await compileRecipes(recipes, recipeVersions(recipes), existing, roles);
  for (const name of unwanted)
    requireNamed('"data.drop"', name, [...existing, ...outputsOf(recipeSteps)], origin);

  const plainFeatures = typed.filter(({ name, unusable }) => !unusable && !unwanted.has(name));
  const texts = plainFeatures.filter(({ text }) => text).map(({ name }) => name);
  const plainColumns = plainFeatures.filter(({ text }) => text !== "text");
  const parts = outputsOf(dateSteps(plainFeatures));
  const names = [...plainColumns.map(({ name }) => name), ...parts, ...outputsOf(recipeSteps)].filter(
    (name) => !unwanted.has(name),
  );
  if (names.length + texts.length === 0 && !mayBeEmpty) {
    throw new InputError(
      `${origin} has no column to learn from, once the target, ids and dropped columns are left out. ` +
        `Add one, or keep one by giving it a type under "data.types".`,
    );
  }
  checkSize(`With its features, ${origin}`, rows, names.length);

  const used = new Set([...names, ...texts, ...recipeSteps.flatMap(({ inputs }) => inputs)]);
  const sources = typed.filter((source) =>
    [source.name, ...outputsOf(dateSteps([source]))].some((name) => used.has(name)),
  );
  const table = { rows, columns: sources.map(({ column }) => column) };
  const columns = await computeColumns(table, [...dateSteps(sources), ...recipeSteps], names);
  // Dates without times have no hour, and a month of them has no year.
  const varied = columns.filter((column) => !(parts.includes(column.name) && isConstant(column)));
  return {
    table: withTexts({ rows, columns: varied }, table.columns, texts),
    sources: sources.map(({ name, type, scale }) => ({ name, type, scale })),
    background: backgroundOf(table),
  };
}
