import {
  type Column,
  findMetric,
  gather,
  measure,
  type RowIndices,
  stratifiedFolds,
  type Table,
  takeRows,
} from "@foldfarm/core";
import { BUILT_IN, findLearner } from "@foldfarm/learners";
import { total } from "./statistics/association.ts";
import { sampleRows } from "./statistics/sample.ts";

const FOLDS = 3;
const ROUNDS = 50;
const PARAMS = { learningRate: 0.15, leaves: 15, bins: 63, minLeafRows: 5 };
/**
 * How many rows to sample from each table. Wider tables get fewer, so that the number of cells stays bounded.
 */
const SAMPLE = { least: 500, most: 10_000, cells: 500_000 };
const LEAST_ROWS = 15;
const CHANCE_DEVIATIONS = 4;
const MOST_COLUMNS_NAMED = 6;

type AnyTable = Table<Float32Array | Float64Array>;

/** How well a booster tells one table's rows from another's. */
export interface Adversarial {
  readonly auc: number;
  /** The highest AUC that chance alone would plausibly give. */
  readonly chanceLimit: number;
  readonly rows: number;
  readonly importance: readonly { readonly column: string; readonly share: number }[];
}

/**
 * Joins the sampled rows of both tables into one table. The second table's category levels must include the
 * first's.
 */
function stack(tables: readonly AnyTable[], samples: readonly RowIndices[]): Table {
  const rows = samples[0].length + samples[1].length;
  const columns = tables[0].columns.map(({ name }, place): Column => {
    const parts = tables.map(({ columns }) => columns[place]);
    const stacked = new Float64Array(rows);
    parts.forEach((part, at) =>
      stacked.set(
        gather(part.kind === "numeric" ? part.values : part.codes, samples[at]),
        at * samples[0].length,
      ),
    );
    return parts[1].kind === "category"
      ? { ...parts[1], codes: new Int32Array(stacked) }
      : {
          kind: "numeric",
          name,
          values: new Float32Array(stacked).map((value) => (Number.isFinite(value) ? value : NaN)),
        };
  });
  return { rows, columns };
}

/**
 * Measures how well gbdt tells two tables' rows apart. They must have the same columns. About `cells` cells
 * are sampled from each.
 */
export async function adversarialValidation(
  train: AnyTable,
  other: AnyTable,
  cells = SAMPLE.cells,
): Promise<Adversarial | undefined> {
  const names = train.columns.map(({ name }) => name);
  if (names.length === 0 || Math.min(train.rows, other.rows) < LEAST_ROWS) return undefined;
  const most = Math.max(Math.min(SAMPLE.most, cells / names.length), SAMPLE.least);
  const samples = [sampleRows(train.rows, most), sampleRows(other.rows, most)];
  const [first, second] = samples.map(({ length }) => length);
  const table = stack([train, other], samples);
  const task = { kind: "binary", classes: ["train", "other"] } as const;
  const labels = new Float64Array(table.rows).fill(1, first);

  const spec = findLearner("gbdt")!;
  const learner = await spec.load();
  const importance = new Float64Array(names.length);
  let auc = 0;
  for (const fold of stratifiedFolds({ task, values: labels }, FOLDS, 0)) {
    const fit = await learner.fit({
      goal: { kind: "classification", classes: 2 },
      train: { features: takeRows(table, fold.train), target: gather(labels, fold.train) },
      rounds: ROUNDS,
      params: spec.params.parse(PARAMS),
      seed: 0,
      engine: BUILT_IN,
    });
    const model = await learner.load(fit.model);
    const values = await model.predict(takeRows(table, fold.valid));
    await model.dispose?.();
    auc += measure(findMetric("roc_auc"), { values }, { task, values: gather(labels, fold.valid) }) / FOLDS;
    fit.importance?.forEach((gain, column) => (importance[column] += gain));
  }
  const sum = total(importance);
  return {
    auc,
    // The square root is the standard deviation of the AUC (the Mann–Whitney statistic) when both samples
    // come from one distribution.
    chanceLimit: 0.5 + CHANCE_DEVIATIONS * Math.sqrt((first + second + 1) / (12 * first * second)),
    rows: table.rows,
    importance: names
      .map((column, at) => ({ column, share: importance[at] / sum }))
      .filter(({ share }) => share > 0)
      .sort((a, b) => b.share - a.share)
      .slice(0, MOST_COLUMNS_NAMED),
  };
}
