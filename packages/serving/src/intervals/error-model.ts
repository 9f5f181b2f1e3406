import {
  allRows,
  type Column,
  dot,
  gather,
  mean,
  type RowIndices,
  type Table,
  takeRows,
} from "@foldfarm/core";
import { BUILT_IN, findLearner, type Model } from "@foldfarm/learners";

/** Boosters that predict how large a row's error is, compared with the average error. Plain data. */
export interface ErrorModel {
  /** One for each part of the rows. None if the errors' sizes could not be predicted. */
  readonly boosters: readonly Uint8Array[];
  /** Boosters that stop early understate the differences between rows. This factor, fitted out of fold, restores them. */
  readonly stretch: number;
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

const MOST_STRETCH = 1.5;

function sizeFromRoot(root: number, stretch: number): number {
  const stretched = Math.max(1 + stretch * (root - 1), 0);
  return AVERAGE_SHARE + (1 - AVERAGE_SHARE) * stretched * stretched;
}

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
 * The square root of each error, as a multiple of the mean root in its part. Roots keep a few huge errors from deciding
 * every split. Parts are levelled because one span of a series can be far harder than another, for no reason that its
 * columns show, and that would hide which rows are the hard ones in every span.
 */
function relativeRoots(errors: Float64Array, parts: Int32Array): Float64Array {
  const roots = errors.map(Math.sqrt);
  const means = new Map(
    [...new Set(parts)].map((part) => [part, mean(roots.filter((_, row) => parts[row] === part))]),
  );
  return roots.map((root, row) => (means.get(parts[row])! > 0 ? root / means.get(parts[row])! : 1));
}

/**
 * Fits an error model, and gives each row's size from the booster that did not train on the row's part.
 */
export async function fitErrorModel(
  features: Table,
  errors: Float64Array,
  parts: Int32Array,
): Promise<{ model: ErrorModel; sizes: Float64Array }> {
  const constant = { model: { boosters: [], stretch: 1 }, sizes: new Float64Array(features.rows).fill(1) };
  const distinctParts = new Set(parts);
  if (features.rows < LEAST_ROWS || distinctParts.size < 2) return constant;

  const roots = relativeRoots(errors, parts);
  const spec = findLearner("gbdt")!;
  const learner = await spec.load();
  const datasetOf = (rows: RowIndices) => ({
    features: takeRows(features, rows),
    target: gather(roots, rows),
  });
  const boosters: Uint8Array[] = [];
  const crossFitted = new Float64Array(features.rows);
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
    const predicted = await (await learner.load(model)).predict(held.features);
    valid.forEach((row, at) => (crossFitted[row] = predicted[at]));
  }
  const [found, actual] = [crossFitted, roots].map((values) => values.map((root) => root - 1));
  const gain = 2 * dot(found, actual) - dot(found, found);
  if (gain <= 0) return constant;
  const stretch = Math.min(dot(found, actual) / dot(found, found), MOST_STRETCH);
  return { model: { boosters, stretch }, sizes: crossFitted.map((root) => sizeFromRoot(root, stretch)) };
}

/** Returns the function that gives the sizes of new rows' errors. */
export async function loadErrorModel({
  boosters,
  stretch,
}: ErrorModel): Promise<(rows: Table) => Promise<Float64Array>> {
  const learner = await findLearner("gbdt")!.load();
  const models: Model[] = [];
  for (const bytes of boosters) models.push(await learner.load(bytes));
  return async (features) => {
    const sizes = new Float64Array(features.rows).fill(models.length === 0 ? 1 : 0);
    for (const model of models) {
      const roots = await model.predict(features);
      for (let row = 0; row < roots.length; row++)
        sizes[row] += sizeFromRoot(roots[row], stretch) / models.length;
    }
    return sizes;
  };
}
