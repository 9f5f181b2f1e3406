import { InputError, interleave, type Predictions, type Table } from "@foldfarm/core";
import { applyTransforms, type FittedTransform } from "@foldfarm/features";
import type { Engine } from "@foldfarm/formats";
import { findLearner, type LearnerSpec, type Model, pluginSpec } from "@foldfarm/learners";
import { applyTargetScale, type TargetScale } from "./target/scale.ts";
import type { Estimates } from "./target/transform.ts";

/** The model that one cell trained. It must be plain data, because it is stored and copied into artifacts. */
export interface FoldModel {
  readonly learner: string;
  readonly version: number;
  /** The learner's own bytes: one model, or one for each of several regression targets. */
  readonly parts: readonly Uint8Array[];
  readonly transforms: readonly FittedTransform[];
  readonly scale: TargetScale;
  /** The factor by which class weights and under-sampling changed each class's share of the training rows. */
  readonly tilt?: readonly number[];
  /** The model predicts sigmas. Unless one part predicts everything, `parts` has values, low, then high quantiles. */
  readonly sigma?: true;
}

type Known = readonly (Float64Array | undefined)[];

export interface Predictor {
  /** `known` holds any predictions for these rows that were made in training, by part. They are not made again. */
  predict(rows: Table, known?: Known): Promise<Predictions>;
  dispose(): Promise<void>;
}

export function specOf(learner: string): LearnerSpec {
  return findLearner(learner) ?? pluginSpec(learner);
}

/** Undoes class weights and under-sampling, so that all members' probabilities reflect the real class shares. */
function restorePrior(values: Float64Array, tilt: readonly number[]): void {
  const classes = tilt.length;
  for (let start = 0; start < values.length; start += classes) {
    let total = 0;
    for (let label = 0; label < classes; label++) total += values[start + label] /= tilt[label];
    for (let label = 0; label < classes; label++) values[start + label] /= total;
  }
}

function fromQuantiles(columns: readonly Float64Array[]): Estimates {
  const width = columns.length / 3;
  const [values, low, high] = [0, 1, 2].map((at) => interleave(columns.slice(at * width, (at + 1) * width)));
  return { values, sigma: high.map((bound, at) => Math.abs(bound - low[at]) / 2) };
}

function fromJoint(both: Float64Array, rows: number): Required<Estimates> {
  const width = both.length / rows / 2;
  const [values, sigma] = [0, width].map((shift) =>
    new Float64Array(rows * width).map((_, at) => both[at + Math.floor(at / width) * width + shift]),
  );
  return { values, sigma };
}

/** With `engine`, a plug-in must still have that version. */
export async function loadFoldModel(saved: FoldModel, engine?: Engine): Promise<Predictor> {
  const spec = specOf(saved.learner);
  if (saved.version > spec.version) {
    throw new InputError(
      `This ${saved.learner} model was made by a newer foldfarm. Upgrade foldfarm to use it.`,
    );
  }
  const learner = await spec.load(engine?.version);
  const parts: Model[] = [];
  for (const bytes of saved.parts) parts.push(await learner.load(bytes));
  return {
    async predict(rows, known = []) {
      const columns: Float64Array[] = [];
      const mapping = applyTargetScale(saved.scale, rows);
      let features: Table | undefined;
      for (const [at, part] of parts.entries()) {
        columns.push(
          known[at] ??
            (await part.predict((features ??= applyTransforms(saved.transforms, mapping.features)))),
        );
      }
      const own = spec.joint ? fromJoint(columns[0], rows.rows) : saved.sigma && fromQuantiles(columns);
      const learnt = { values: own?.values ?? interleave(columns), sigma: saved.sigma && own?.sigma };
      const { values, sigma } = mapping.fromLearner(learnt);
      if (saved.tilt) restorePrior(values, saved.tilt);
      if (values.every(Number.isFinite) && sigma?.every(Number.isFinite) !== false)
        return { rows: rows.rows, outputs: values.length / rows.rows, values, ...(sigma && { sigma }) };
      throw new InputError(
        `The ${saved.learner} model predicted a value that is not finite. Check its parameters.`,
      );
    },
    async dispose() {
      for (const part of parts) await part.dispose?.();
    },
  };
}

export async function predictOnce(
  saved: FoldModel,
  rows: Table,
  { engine, known }: { engine?: Engine; known?: Known } = {},
): Promise<Predictions> {
  const model = await loadFoldModel(saved, engine);
  try {
    return await model.predict(rows, known);
  } finally {
    await model.dispose?.();
  }
}
