import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gather, InputError, type RowIndices, stratifiedFolds, takeRows } from "@foldfarm/core";
import { type OutputColumn, writeParquet } from "@foldfarm/data";
import { parseRecipes, type Recipe } from "@foldfarm/features";
import type { Dataset, Goal } from "@foldfarm/learners";
import { type PreparedTraining, prepareTraining } from "@foldfarm/pipeline";
import { synthStellar } from "@foldfarm/synth";
import { PYTHON } from "./harness.ts";

/** The same rows, for us and for a peer in Python. */
export interface Case {
  readonly goal: Goal;
  readonly folds: readonly { readonly train: Dataset; readonly valid: Dataset }[];
  /** For `load_folds` in cases.py. */
  readonly exported: object;
  readonly description: string;
}

const SPLIT = fileURLToPath(new URL("../../../shared/bench/split", import.meta.url));
const S6E6_ROWS = 577_347;
/** Small tables use all five folds, since one fold's loss is mostly luck. Larger ones use the first. */
const MOST_ROWS_FOR_ALL_FOLDS = 100_000;

function prepare(
  path: string,
  target: string,
  metric: string,
  recipes: readonly Recipe[] = [],
): Promise<PreparedTraining> {
  return prepareTraining(
    { path, name: basename(path) },
    { columns: { target, id: "id", missing: [] }, recipes, metric },
  );
}

function realTask(name: string, folder: string): Promise<PreparedTraining> {
  if (!existsSync(SPLIT)) {
    throw new InputError(`The case "${name}" needs ${SPLIT}, which is absent. Choose a synthetic case.`);
  }
  execFileSync(PYTHON, [SPLIT, folder]);
  const { target, metric } = JSON.parse(readFileSync(join(folder, name, "task.json"), "utf8")) as Record<
    string,
    string
  >;
  return prepare(join(folder, name, "train.csv"), target, metric);
}

async function writeSynthetic(folder: string, alter = (column: OutputColumn) => column): Promise<string> {
  const path = join(folder, "synthetic.parquet");
  await writeParquet(path, synthStellar({ rows: S6E6_ROWS, seed: 1 }).train.map(alter));
  return path;
}

const galaxyOrNot = ({ name, values }: OutputColumn): OutputColumn => ({
  name,
  values:
    name === "class" ? (values as string[]).map((label) => (label === "GALAXY" ? label : "OTHER")) : values,
});

const stellarFeatures = (): Recipe[] =>
  parseRecipes([
    { photometry: { bands: ["u", "g", "r", "i", "z"], redshift: "redshift" } },
    { sky: { ra: "alpha", dec: "delta" } },
    { cross: ["spectral_type", "galaxy_population"] },
    { cross: ["spectral_type", "redshift_above_1"] },
  ]);

const sources: Record<string, (folder: string) => Promise<PreparedTraining>> = {
  stellar: (folder) => realTask("stellar", folder),
  adult: (folder) => realTask("adult", folder),
  housing: (folder) => realTask("housing", folder),
  synthetic: async (folder) => prepare(await writeSynthetic(folder), "class", "log_loss", stellarFeatures()),
  "synthetic-binary": async (folder) =>
    prepare(await writeSynthetic(folder, galaxyOrNot), "class", "log_loss"),
  "synthetic-regression": async (folder) => prepare(await writeSynthetic(folder), "redshift", "rmse"),
};

export const CASE_NAMES = Object.keys(sources);

/** Each column as floats, then the target as doubles. */
async function exportRows(path: string, { features, target }: Dataset): Promise<string> {
  const file = await open(path, "w");
  for (const column of features.columns) {
    const values =
      column.kind === "numeric"
        ? column.values
        : new Float32Array(column.codes).map((code) => (code < 0 ? NaN : code));
    await file.write(values);
  }
  await file.write(target);
  await file.close();
  return path;
}

export async function loadCase(name: string, folder: string): Promise<Case> {
  const { table, target } = await sources[name](folder);
  const { task } = target;
  const classes = task.kind === "regression" ? 0 : task.classes.length;
  const select = (rows: RowIndices): Dataset => ({
    features: takeRows(table, rows),
    target: gather(target.values, rows),
  });
  const folds = stratifiedFolds(target, 5, 42)
    .slice(0, table.rows > MOST_ROWS_FOR_ALL_FOLDS ? 1 : 5)
    .map(({ train, valid }) => ({ train: select(train), valid: select(valid) }));
  const files = folds.map(({ train, valid }, fold) =>
    Promise.all([
      exportRows(join(folder, `train-${fold}`), train),
      exportRows(join(folder, `valid-${fold}`), valid),
    ]),
  );
  const isCategory = table.columns.map(({ kind }) => kind === "category");
  return {
    goal: classes ? { kind: "classification", classes } : { kind: "regression" },
    folds,
    exported: { classes, isCategory, files: await Promise.all(files) },
    description: `${name}: ${task.kind}, ${table.rows} rows × ${table.columns.length} columns, ${folds.length} of 5 folds`,
  };
}
