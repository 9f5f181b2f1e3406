import { InputError, type Table } from "@foldfarm/core";
import { findLearner, type LearnerSpec, type Model, pluginSpec } from "@foldfarm/learners";

/** What one cell learnt. It is stored, and copied into artifacts, so it stays plain. */
export interface FoldModel {
  readonly learner: string;
  readonly version: number;
  /** The learner's own bytes: one model, or one for each of several regression targets. */
  readonly parts: readonly Uint8Array[];
  /** What each class's rows were multiplied by in training. */
  readonly classWeights?: readonly number[];
  readonly logTarget: boolean;
}

export function specOf(learner: string): LearnerSpec {
  return findLearner(learner) ?? pluginSpec(learner);
}

/** Undoes the class weights, so that every member's probabilities assume the table's own prior. */
function restorePrior(values: Float64Array, classWeights: readonly number[]): void {
  const classes = classWeights.length;
  for (let start = 0; start < values.length; start += classes) {
    let total = 0;
    for (let label = 0; label < classes; label++) total += values[start + label] /= classWeights[label];
    for (let label = 0; label < classes; label++) values[start + label] /= total;
  }
}

function interleave(columns: readonly Float64Array[]): Float64Array {
  if (columns.length === 1) return columns[0];
  const width = columns.length;
  return new Float64Array(columns[0].length * width).map((_, at) => columns[at % width][Math.floor(at / width)]);
}

export async function loadFoldModel(saved: FoldModel): Promise<Model> {
  const spec = specOf(saved.learner);
  if (saved.version > spec.version) {
    throw new InputError(`This ${saved.learner} model was made by a newer foldfarm. Upgrade foldfarm to use it.`);
  }
  const learner = await spec.load();
  const parts: Model[] = [];
  for (const bytes of saved.parts) parts.push(await learner.load(bytes));
  return {
    async predict(rows: Table) {
      const columns: Float64Array[] = [];
      for (const part of parts) columns.push(await part.predict(rows));
      const values = interleave(columns);
      if (saved.classWeights) restorePrior(values, saved.classWeights);
      const result = saved.logTarget ? values.map((value) => Math.expm1(Math.max(value, 0))) : values;
      if (result.every(Number.isFinite)) return result;
      throw new InputError(`The ${saved.learner} model predicted a value that is not finite. Check its parameters.`);
    },
    async dispose() {
      for (const part of parts) await part.dispose?.();
    },
  };
}

export async function predictOnce(saved: FoldModel, rows: Table): Promise<Float64Array> {
  const model = await loadFoldModel(saved);
  try {
    return await model.predict(rows);
  } finally {
    await model.dispose?.();
  }
}
