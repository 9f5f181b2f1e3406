import { logLoss, rmse } from "@foldfarm/core";
import type { History, Training } from "@foldfarm/formats";
import type { Fit, Goal } from "@foldfarm/learners";
import { classWeightsOf, datasetOf, type LabelledRows } from "./datasets.ts";
import { type FoldModel, predictOnce, specOf } from "./fold-model.ts";

export interface FoldData {
  readonly train: LabelledRows;
  /** Absent in a refit. */
  readonly valid?: LabelledRows;
}

export interface FittedFold {
  readonly model: FoldModel;
  /** For the validation rows, from the model as it was saved. */
  readonly oof: Float64Array;
  /** Their log loss or root mean squared error. */
  readonly loss?: number;
  readonly rounds?: number;
  readonly history: History;
}

function importanceOf(fits: readonly Fit[], { features }: LabelledRows): History["importance"] {
  const shares = features.columns.map(() => 0);
  for (const { importance = [] } of fits) {
    const total = importance.reduce((sum, value) => sum + value, 0);
    if (total > 0) importance.forEach((value, column) => (shares[column] += value / total / fits.length));
  }
  return shares.flatMap((share, column) => (share > 0 ? [{ column: features.columns[column].name, share }] : []));
}

export async function fitFold(
  training: Training,
  seed: number,
  { train, valid }: FoldData,
  rounds?: number,
): Promise<FittedFold> {
  const { task } = train.target;
  const { learner: name, version, logTarget } = training;
  const spec = specOf(name);
  const learner = await spec.load();
  const goal: Goal = task.kind === "regression" ? { kind: "regression" } : { kind: "classification", classes: task.classes.length };
  const classWeights = classWeightsOf(training, train.target);

  const fits: Fit[] = [];
  for (let column = 0; column < (task.kind === "regression" ? task.outputs.length : 1); column++) {
    const dataset = (rows: LabelledRows) => datasetOf(rows, column, logTarget, classWeights);
    fits.push(
      await learner.fit({
        goal,
        train: dataset(train),
        valid: valid && dataset(valid),
        rounds,
        params: spec.params.parse(training.params),
        seed,
        engine: training.engine.name,
      }),
    );
  }

  const model = { learner: name, version, parts: fits.map((fit) => fit.model), classWeights, logTarget };
  const oof = valid ? await predictOnce(model, valid.features) : new Float64Array();
  const kept = fits.flatMap((fit) => fit.rounds ?? []);
  return {
    model,
    oof,
    loss: valid && (task.kind === "regression" ? rmse : logLoss).ofValues(oof, valid.target),
    rounds: kept.length > 0 ? Math.max(...kept) : undefined,
    history: { curve: fits[0].curve ?? [], importance: importanceOf(fits, train) },
  };
}
