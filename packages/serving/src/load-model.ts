import { outputNames, type Table, type Task } from "@foldfarm/core";
import { needsReview } from "@foldfarm/ensemble";
import type { Hash } from "@foldfarm/formats";
import { nestedColumns, prepareRecords, recordColumns } from "@foldfarm/ingest";
import { labelsOf } from "@foldfarm/submission";
import { BlendModel, type LoadOptions } from "./blend-model.ts";
import { checkMoment, type MomentOption } from "./related-options.ts";

export interface Prediction {
  /** Classification: the decided class, spelled as in the training file. */
  readonly label?: string;
  /** Classification: each class's probability, keyed by its label. */
  readonly probabilities?: Readonly<Record<string, number>>;
  /** With a confidence threshold: whether a person should look at this row. */
  readonly review?: boolean;
  /** Regression: the predicted values, keyed by target column. */
  readonly values?: Readonly<Record<string, number>>;
  /** Regression, where the blend gives them: each value's standard deviation. */
  readonly sigmas?: Readonly<Record<string, number>>;
}

export interface SavedModel {
  readonly task: Task;
  /** The keys that rows must have. A value may be null. */
  readonly columns: readonly string[];
  /** Each related table's key in a row, with the keys that its own rows must have. */
  readonly tables: Readonly<Record<string, readonly string[]>>;
  /** Throws `MissingColumnsError` if no row has one of `columns`, and `InputError` for a value that makes no sense. */
  predict(rows: readonly Readonly<Record<string, unknown>>[], options?: MomentOption): Promise<Prediction[]>;
  /** Frees engines' memory and processes. */
  close(): Promise<void>;
}

/** Loads the model in a run's folder. It needs neither the store nor the queue. */
export async function loadModel(folder: string, options?: LoadOptions): Promise<SavedModel> {
  const model = await BlendModel.load(folder, options);
  const { task } = model.manifest;
  const { decision } = model.blend;
  const names = outputNames(task);
  return {
    task,
    columns: [...new Set([...model.layouts.values()].flatMap(recordColumns))],
    tables: Object.fromEntries([...model.layouts.values()].flatMap(nestedColumns)),
    async predict(rows, { moment } = {}) {
      checkMoment(model.layouts, moment);
      if (rows.length === 0) return [];
      const tables = new Map<Hash, Table>();
      for (const [hash, layout] of model.layouts)
        tables.set(hash, await prepareRecords(rows, layout, moment));
      const predictions = await model.predict(tables);
      const { sigma } = predictions;
      const byName = (row: number, values = predictions.values) =>
        Object.fromEntries(names.map((name, at) => [name, values[row * names.length + at]]));
      if (task.kind === "regression")
        return rows.map((_, row) => ({ values: byName(row), ...(sigma && { sigmas: byName(row, sigma) }) }));
      const review = needsReview(decision, predictions);
      return labelsOf({ task, decision, predictions }).map((label, row) => ({
        label,
        probabilities: byName(row),
        ...(review && { review: review[row] === 1 }),
      }));
    },
    close: () => model.dispose(),
  };
}
