import {
  type FoldSettings,
  gather,
  likeliestClasses,
  logLoss,
  makeFolds,
  measure,
  type Metric,
  outputCount,
  selectTarget,
} from "@foldfarm/core";
import { PredictionMean } from "@foldfarm/ensemble";
import type { Training } from "@foldfarm/formats";
import { priorOf, type Examples, selectRows } from "./datasets.ts";
import { fitFold } from "./fit-fold.ts";
import { predictOnce } from "./fold-model.ts";
import { buildView } from "./view.ts";

/** With a rare class, several columns may give the same labels and so tie. This much log loss breaks the tie. */
const TIE_BREAK = 1e-7;

export interface ColumnScoring {
  readonly training: Training;
  readonly metric: Metric;
  /** One outer fold's training rows. Inner folds respect the groups and times that their target carries. */
  readonly examples: Examples;
  readonly folds: FoldSettings;
}

/** Returns a function that scores a set of columns on inner folds. Higher is better. NaN means there is no score. */
export function columnScorer({
  training,
  metric,
  examples,
  folds,
}: ColumnScoring): (columns: string[]) => Promise<number> {
  const { groups, times } = examples.target;
  const columnOf = (name = "", values?: ArrayLike<number>) =>
    values && ({ kind: "numeric", name, values: Float64Array.from(values) } as const);
  const sources = { together: columnOf(folds.group, groups), time: columnOf(folds.time, times) };
  const inner = makeFolds(folds, examples.target, sources).folds.map(({ train, valid }) => ({
    rows: valid,
    data: { train: selectRows(examples, train), valid: selectRows(examples, valid) },
  }));
  const outputs = outputCount(examples.target.task);
  const scored = Uint32Array.from(inner.flatMap(({ rows }) => [...rows]));
  const truth = selectTarget(examples.target, scored);
  const isBalanced = metric.needs === "label" && metric.balanced;
  const multipliers = isBalanced ? priorOf(truth)?.map((share) => 1 / (share || 1)) : undefined;
  return async (columns) => {
    const narrowed = { ...training, transforms: [{ select: columns }, ...training.transforms] };
    const oof = new PredictionMean(examples.features.rows, outputs, training.logTarget);
    for (const { rows, data } of inner) {
      const { model } = await fitFold(narrowed, 0, buildView(narrowed, 0, data));
      const { values, sigma } = await predictOnce(model, data.valid.features, { engine: narrowed.engine });
      oof.add(values, rows, sigma);
    }
    const { values, sigma } = oof.result();
    const answers = {
      values: gather(values, scored, outputs),
      sigma: sigma && gather(sigma, scored, outputs),
    };
    const labels = multipliers && likeliestClasses(answers.values, outputs, multipliers);
    const score = measure(metric, { ...answers, labels }, truth);
    const tieBreak = metric.needs === "label" ? TIE_BREAK * logLoss.ofValues(answers.values, truth) : 0;
    return (metric.higherIsBetter ? score : -score) - tieBreak;
  };
}
