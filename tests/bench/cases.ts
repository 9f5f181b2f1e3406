import { open } from "node:fs/promises";
import { basename, join } from "node:path";
import { type OutputColumn, writeParquet } from "@foldfarm/data";
import { parseRecipes, type Recipe } from "@foldfarm/features";
import { prepareTraining } from "@foldfarm/ingest";
import type { Dataset } from "@foldfarm/learners";
import { synthStellar } from "@foldfarm/synth";
import { loadTasks, type Problem, problemOf } from "./learners-tasks.ts";

/** The same rows, for us and for a peer in Python. */
export interface Case extends Problem {
  /** For `load_folds` in cases.py. */
  readonly exported: object;
  readonly description: string;
}

const S6E6_ROWS = 577_347;

/** With all five folds, since on a small table one fold's loss is mostly luck. */
const realTask = async (name: string): Promise<Problem> => (await loadTasks([name]))[0];

/** With the first of five folds. */
async function synthetic(
  folder: string,
  targetName: string,
  metric: string,
  recipes: readonly Recipe[] = [],
  alter = (column: OutputColumn) => column,
): Promise<Problem> {
  const path = join(folder, "synthetic.parquet");
  await writeParquet(path, synthStellar({ rows: S6E6_ROWS, seed: 1 }).train.map(alter));
  const { table, target } = await prepareTraining(
    { path, name: basename(path) },
    { columns: { target: targetName, id: "id", missing: [] }, recipes, metric },
  );
  return problemOf(table, target, 1);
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

const sources: Record<string, (folder: string) => Promise<Problem>> = {
  stellar: () => realTask("stellar"),
  adult: () => realTask("adult"),
  housing: () => realTask("housing"),
  synthetic: (folder) => synthetic(folder, "class", "log_loss", stellarFeatures()),
  "synthetic-binary": (folder) => synthetic(folder, "class", "log_loss", [], galaxyOrNot),
  "synthetic-regression": (folder) => synthetic(folder, "redshift", "rmse"),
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

/** Writes the rows to `folder`, and returns what `load_folds` in cases.py takes. */
async function exportFolds({ goal, folds }: Problem, folder: string): Promise<object> {
  const files = folds.map(({ train, valid }, fold) =>
    Promise.all([
      exportRows(join(folder, `train-${fold}`), train),
      exportRows(join(folder, `valid-${fold}`), valid),
    ]),
  );
  return {
    classes: goal.kind === "regression" ? 0 : goal.classes,
    isCategory: folds[0].train.features.columns.map(({ kind }) => kind === "category"),
    files: await Promise.all(files),
  };
}

export async function loadCase(name: string, folder: string): Promise<Case> {
  const { goal, folds } = await sources[name](folder);
  const [{ train, valid }] = folds;
  const kind = goal.kind === "regression" ? "regression" : `${goal.classes} classes`;
  const size = `${train.features.rows + valid.features.rows} rows × ${train.features.columns.length} columns`;
  return {
    goal,
    folds,
    exported: await exportFolds({ goal, folds }, folder),
    description: `${name}: ${kind}, ${size}, ${folds.length} of 5 folds`,
  };
}
