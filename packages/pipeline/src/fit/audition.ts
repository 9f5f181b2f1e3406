import {
  type FoldSettings,
  gather,
  makeFolds,
  measure,
  type Metric,
  outputCount,
  selectTarget,
} from "@foldfarm/core";
import { PredictionMean } from "@foldfarm/ensemble";
import type { FoldColumns, Training } from "@foldfarm/formats";
import { type Examples, selectRows } from "./datasets.ts";
import { fitFold } from "./fit-fold.ts";
import { predictOnce } from "./fold-model.ts";
import { buildView } from "./view.ts";

export interface Audition {
  readonly training: Training;
  readonly metric: Metric;
  /** One outer fold's training rows, and nothing else. */
  readonly examples: Examples;
  readonly foldColumns: FoldColumns;
  readonly folds: FoldSettings;
}

/** Gives a function that scores a set of columns on inner folds. Higher is better, and NaN is undefined. */
export function auditioner({
  training,
  metric,
  examples,
  foldColumns,
  folds,
}: Audition): (columns: string[]) => Promise<number> {
  const inner = makeFolds(folds, examples.target, foldColumns).folds.map(({ train, valid }) => ({
    rows: valid,
    data: { train: selectRows(examples, train), valid: selectRows(examples, valid) },
  }));
  const outputs = outputCount(examples.target.task);
  const scored = Uint32Array.from(inner.flatMap(({ rows }) => [...rows]));
  return async (columns) => {
    const narrowed = { ...training, transforms: [{ select: columns }, ...training.transforms] };
    const oof = new PredictionMean(examples.features.rows, outputs);
    for (const { rows, data } of inner) {
      const { model } = await fitFold(narrowed, 0, buildView(narrowed, 0, data));
      const { values, sigma } = await predictOnce(model, data.valid.features);
      oof.add(values, rows, sigma);
    }
    const { values, sigma } = oof.result();
    const score = measure(
      metric,
      { values: gather(values, scored, outputs), sigma: sigma && gather(sigma, scored, outputs) },
      selectTarget(examples.target, scored),
    );
    return metric.higherIsBetter ? score : -score;
  };
}
