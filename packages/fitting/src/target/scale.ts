import type { Table } from "@foldfarm/core";
import type { Training } from "@foldfarm/formats";
import type { Examples } from "../datasets.ts";
import { targetTransforms } from "./registry.ts";
import type { TargetMapping } from "./transform.ts";

/** What all of a model's target transforms saved, in one object. Each transform knows its own fields. */
export type TargetScale = object;

/** The part of `training` that decides how the target is transformed. */
export function targetSettings(training: Training): Partial<Training> {
  const names = targetTransforms.flatMap(({ settings }) => settings);
  return Object.fromEntries(names.map((name) => [name, training[name]]));
}

function mapExamples(mapping: TargetMapping, { features, target }: Examples): Examples {
  return { features: mapping.features ?? features, target: mapping.toLearner(target) };
}

/** Fits each transform in turn. Returns what they saved, and the training rows as the learner should get them. */
export function fitTargetScale(training: Training, train: Examples): { scale: TargetScale; train: Examples } {
  let scale: TargetScale = {};
  let rows = train;
  for (const transform of targetTransforms) {
    const fitted = transform.fit(training, { ...rows, original: train.target }, scale);
    if (!fitted) continue;
    scale = { ...scale, ...fitted.saved };
    const mapping = fitted.mapping ?? transform.apply(scale, rows.features);
    if (mapping) rows = mapExamples(mapping, rows);
  }
  return { scale, train: rows };
}

/** Applies all of a model's transforms to rows that they were not fitted on. */
export function applyTargetScale(scale: TargetScale, rows: Table): Required<TargetMapping> {
  const mappings: TargetMapping[] = [];
  let features = rows;
  for (const transform of targetTransforms) {
    const mapping = transform.apply(scale, features);
    if (mapping) mappings.push(mapping);
    features = mapping?.features ?? features;
  }
  return {
    features,
    toLearner: (target) => mappings.reduce((changed, mapping) => mapping.toLearner(changed), target),
    fromLearner: (learnt) => mappings.reduceRight((changed, mapping) => mapping.fromLearner(changed), learnt),
  };
}

export function toLearnerScale(scale: TargetScale, examples: Examples): Examples {
  return mapExamples(applyTargetScale(scale, examples.features), examples);
}
