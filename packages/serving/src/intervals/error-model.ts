import { allRows, type Column, gather, mean, type RowIndices, type Table, takeRows } from "@foldfarm/core";
import { BUILT_IN, findLearner, type Model } from "@foldfarm/learners";

/** Boosters that predict how large a row's error is, compared with the average error. Plain data. */
export interface ErrorModel {
  /** One for each part of the rows. None if the errors' sizes could not be predicted. */
  readonly boosters: readonly Uint8Array[];
}

/** The sizes of errors are mostly noise, so the trees are small and their leaves are large. */
const BOOSTER = {
  rounds: 120,
  patience: 10,
  learningRate: 0.12,
  leaves: 12,
  minLeafRows: 30,
  rowSample: 1,
  columnSample: 0.6,
  bins: 63,
  l2: 10,
};
/** With fewer rows than this, a booster would find only noise. */
const LEAST_ROWS = 100;
/**
 * This share of each row's size is the average error, so that no interval shrinks to nothing. In cross-validation on five
 * tables, larger shares saved up to 3% of the width, but missed more often where the errors were large.
 */
const AVERAGE_SHARE = 0.1;

const sizeFromRoot = (root: number): number => AVERAGE_SHARE + (1 - AVERAGE_SHARE) * Math.max(root, 0) * root;

/** The features of an error model: the rows' own columns, if any, and then what the blend predicted for them. */
export function errorFeatures(columns: readonly Column[], predicted: readonly Float64Array[]): Table {
  const added = predicted.map((values, at): Column => ({
    kind: "numeric",
    name: `prediction ${at}`,
    values: Float32Array.from(values),
  }));
  return { rows: predicted[0].length, columns: [...columns, ...added] };
}

/**
 * Fits an error model, and gives each row's size from the booster that did not train on the row's part. The boosters
 * learn the square roots of the errors, because a few huge errors would otherwise decide every split.
 */
export async function fitErrorModel(
  features: Table,
  errors: Float64Array,
  parts: Int32Array,
): Promise<{ model: ErrorModel; sizes: Float64Array }> {
  const sizes = new Float64Array(features.rows).fill(1);
  const constant = { model: { boosters: [] }, sizes: sizes.slice() };
  const distinctParts = new Set(parts);
  const meanRoot = mean(errors.map(Math.sqrt));
  if (features.rows < LEAST_ROWS || distinctParts.size < 2 || meanRoot === 0) return constant;

  const roots = errors.map((error) => Math.sqrt(error) / meanRoot);
  const spec = findLearner("gbdt")!;
  const learner = await spec.load();
  const datasetOf = (rows: RowIndices) => ({
    features: takeRows(features, rows),
    target: gather(roots, rows),
  });
  const boosters: Uint8Array[] = [];
  let gain = 0;
  for (const part of distinctParts) {
    const [train, valid] = [false, true].map((isHeld) =>
      allRows(features.rows).filter((row) => (parts[row] === part) === isHeld),
    );
    const held = datasetOf(valid);
    const { model } = await learner.fit({
      goal: { kind: "regression" },
      train: datasetOf(train),
      valid: held,
      params: spec.params.parse(BOOSTER),
      seed: part,
      engine: BUILT_IN,
    });
    boosters.push(model);
    (await (await learner.load(model)).predict(held.features)).forEach((root, at) => {
      const actual = held.target[at];
      sizes[valid[at]] = sizeFromRoot(root);
      gain += (actual - 1) * (actual - 1) - (actual - root) * (actual - root);
    });
  }
  return gain > 0 ? { model: { boosters }, sizes } : constant;
}

/** Returns the function that gives the sizes of new rows' errors. */
export async function loadErrorModel({
  boosters,
}: ErrorModel): Promise<(rows: Table) => Promise<Float64Array>> {
  const learner = await findLearner("gbdt")!.load();
  const models: Model[] = [];
  for (const bytes of boosters) models.push(await learner.load(bytes));
  return async (features) => {
    const sizes = new Float64Array(features.rows).fill(models.length === 0 ? 1 : 0);
    for (const model of models) {
      const roots = await model.predict(features);
      for (let row = 0; row < roots.length; row++) sizes[row] += sizeFromRoot(roots[row]) / models.length;
    }
    return sizes;
  };
}
