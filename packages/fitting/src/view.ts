import { applyTransforms, type FittedTransform, fitTransforms, parseTransforms } from "@foldfarm/features";
import type { Training } from "@foldfarm/formats";
import { priorOf, type Examples, joinExamples } from "./datasets.ts";
import { fitTargetScale, type TargetScale, toLearnerScale } from "./target/scale.ts";

export interface FoldData {
  readonly train: Examples;
  /** Absent when the model trains on all rows. */
  readonly valid?: Examples;
  readonly reference?: Examples & { readonly weight: number };
  /** Test rows with predicted labels. The learner trains on them, and no transform is fitted to them. */
  readonly pseudo?: FoldData["reference"];
}

/** A fold after its features and target have been transformed. Members with the same transforms can share one. */
export interface View {
  readonly train: Examples;
  readonly valid?: Examples;
  readonly scale: TargetScale;
  readonly transforms: readonly FittedTransform[];
  /** The factor by which dropping rows changed each class's share. Absent if no row was dropped. */
  readonly thinning?: readonly number[];
}

/** Fits the transforms on `train` and `reference` only, and applies them to all of the fold's rows. */
export function buildView(
  training: Training,
  seed: number,
  { train, valid, reference, pseudo }: FoldData,
): View {
  const { scale, train: scaled } = fitTargetScale(training, train);
  const scaledReference = reference && toLearnerScale(scale, reference);
  const wanted = parseTransforms([...training.transforms], "features");
  const { fitted, ...kept } = fitTransforms(wanted, { ...scaled, reference: scaledReference }, seed);
  const transformed = ({ features, target }: Examples): Examples => ({
    features: applyTransforms(fitted, features),
    target,
  });

  const further = [
    ...(scaledReference && reference.weight > 0
      ? [{ rows: transformed(scaledReference), weight: reference.weight }]
      : []),
    ...(pseudo ? [{ rows: transformed(toLearnerScale(scale, pseudo)), weight: pseudo.weight }] : []),
  ];
  const extended = (own: Examples): Examples =>
    further.reduce((all, { rows, weight }) => joinExamples(all, rows, weight), own);
  const all = extended(kept);
  const { rows } = train.features;
  const before =
    kept.features.rows < rows
      ? priorOf(extended({ features: { rows, columns: [] }, target: train.target }).target)
      : undefined;
  return {
    train: all,
    valid: valid && transformed(toLearnerScale(scale, valid)),
    scale,
    transforms: fitted,
    thinning: before && priorOf(all.target)?.map((share, label) => (share > 0 ? share / before[label] : 1)),
  };
}
