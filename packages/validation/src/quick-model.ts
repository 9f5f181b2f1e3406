import {
  allRows,
  type Fold,
  leadingValues,
  mean,
  outputCount,
  type Predictions,
  type RowIndices,
  type Target,
  toLogScale,
} from "@foldfarm/core";
import { PredictionMean } from "@foldfarm/ensemble";
import { buildView, type Examples, fitFold, plainBooster, predictOnce, selectRows } from "@foldfarm/fitting";

const PARAMS = { learningRate: 0.2, leaves: 12, bins: 63, categorySmoothing: 1 };
const ROUNDS = 40;
/** The limit on rows × columns × classes, so that a quick model stays quick on any table. */
const MOST_WORK = 400_000;
const SAMPLED_ROWS = { least: 600, most: 5000 };
/** A loss is clearly higher if it is higher by this many standard errors, and by this factor. */
const CLEARLY = { errors: 3, factor: 1.1 };

export function rowsForQuickModel({ features, target }: Examples): number {
  const trees = target.task.kind === "regression" ? 1 : outputCount(target.task) - 1;
  const affordable = MOST_WORK / features.columns.length / trees;
  return Math.min(Math.max(affordable, SAMPLED_ROWS.least), SAMPLED_ROWS.most);
}

/** Keeps only the first of several regression targets, which is all that a quick model learns. */
export function withLeadingTarget({ features, target }: Examples): Examples {
  const { task } = target;
  if (task.kind !== "regression") return { features, target };
  return {
    features,
    target: { ...target, task: { ...task, outputs: [task.outputs[0]] }, values: leadingValues(target) },
  };
}

/**
 * A small booster's out-of-fold predictions. It trains for a fixed number of rounds, so the validation rows
 * do not influence it.
 */
export async function quickPredictions(
  examples: Examples,
  folds: readonly Fold[],
  logTarget: boolean,
): Promise<Predictions> {
  const training = plainBooster(PARAMS, logTarget);
  const oof = new PredictionMean(examples.features.rows, outputCount(examples.target.task));
  for (const { train, valid } of folds) {
    const view = buildView(training, 0, { train: selectRows(examples, train) });
    const { model } = await fitFold(training, 0, view, ROUNDS);
    oof.add((await predictOnce(model, selectRows(examples, valid).features)).values, valid);
  }
  return oof.result();
}

/**
 * Each row's squared error. It is used for probabilities too, because a quick model's few confident mistakes
 * would dominate log loss.
 */
function rowLosses(
  { values, outputs }: Predictions,
  target: Target,
  rows: RowIndices,
  logTarget: boolean,
): Float64Array {
  const [predicted, truth] = [values, target.values].map((each) => (logTarget ? toLogScale(each) : each));
  return Float64Array.from(rows, (row) => {
    if (target.task.kind === "regression") return (predicted[row] - truth[row]) ** 2;
    let loss = 0;
    for (let label = 0; label < outputs; label++)
      loss += (predicted[row * outputs + label] - +(label === truth[row])) ** 2;
    return loss;
  });
}

/** Whether `strict` predictions are clearly worse than `lenient` ones, on the rows that both predict. */
export function isClearlyWorse(
  strict: Predictions,
  lenient: Predictions,
  target: Target,
  logTarget: boolean,
): boolean {
  const rows = allRows(strict.rows).filter(
    (row) => strict.scored?.[row] !== 0 && lenient.scored?.[row] !== 0,
  );
  const [ours, theirs] = [strict, lenient].map((each) => rowLosses(each, target, rows, logTarget));
  const gaps = ours.map((loss, at) => loss - theirs[at]);
  const gap = mean(gaps);
  const error = Math.sqrt(mean(gaps.map((each) => (each - gap) ** 2)) / rows.length);
  return gap > CLEARLY.errors * error && mean(ours) > CLEARLY.factor * mean(theirs);
}
