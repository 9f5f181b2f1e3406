import { InputError, type Table, type Task } from "@foldfarm/core";
import type { Explanation, Hash } from "@foldfarm/formats";
import {
  applyLayout,
  convertRecords,
  nestedColumns,
  recordColumns,
  type SourceRows,
  targetOfRecords,
} from "@foldfarm/ingest";
import { answerRecords, type Prediction } from "./answer-records.ts";
import { type AnswerOptions, answerRows, checkAnswerOptions } from "./answer-rows.ts";
import { BlendModel, type LoadOptions } from "./blend-model.ts";
import { explainBatches } from "./explain/explain-model.ts";
import { type Batch, fileBatches, type FileOptions } from "./file-batches.ts";
import { type BackgroundOption, loadReasons } from "./reasons/background-file.ts";
import { checkMoment, type MomentOption } from "./related-options.ts";

type Records = readonly Readonly<Record<string, unknown>>[];

export interface SavedModel {
  readonly task: Task;
  /** The keys that rows must have. A value may be null. */
  readonly columns: readonly string[];
  /** Each related table's key in a row, with the keys that its own rows must have. */
  readonly tables: Readonly<Record<string, readonly string[]>>;
  /** Throws `MissingColumnsError` if no row has one of `columns`, and `InputError` for a value that makes no sense. */
  predict(rows: Records, options?: MomentOption & AnswerOptions): Promise<Prediction[]>;
  /** The same for a file of any length, a batch at a time. Some faults in a file are found only after its last batch. */
  predictFile(path: string, options?: FileOptions & AnswerOptions): AsyncIterable<Prediction[]>;
  /** What the predictions for these rows depend on. If rows have the target's keys, importance is in the run's metric. */
  explain(rows: Records, options?: MomentOption): Promise<Explanation>;
  /** Frees engines' memory and processes. */
  close(): Promise<void>;
}

async function batchOf({ layouts }: BlendModel, rows: Records, { moment }: MomentOption): Promise<Batch> {
  const [tables, sources] = [new Map<Hash, Table>(), new Map<Hash, SourceRows>()];
  for (const [hash, layout] of layouts) {
    sources.set(hash, await convertRecords(rows, layout, moment));
    tables.set(hash, await applyLayout(layout, sources.get(hash)!));
  }
  return { tables, sources };
}

/** Loads the model in a run's folder. It needs neither the store nor the queue. */
export async function loadModel(
  folder: string,
  options: LoadOptions & BackgroundOption = {},
): Promise<SavedModel> {
  const model = await BlendModel.load(folder, options);
  const { task } = model.manifest;
  const findReasons = await loadReasons(model, options).catch(async (error: unknown) => {
    await model.dispose();
    throw error;
  });
  const answer = async (batch: Batch, asked: AnswerOptions): Promise<Prediction[]> =>
    answerRecords(task, model.blend.decision, await answerRows(model, findReasons, batch, asked));
  return {
    task,
    columns: [...new Set([...model.layouts.values()].flatMap(recordColumns))],
    tables: Object.fromEntries([...model.layouts.values()].flatMap(nestedColumns)),
    async predict(rows, asked = {}) {
      checkMoment(model.layouts, asked.moment);
      checkAnswerOptions(asked);
      return rows.length === 0 ? [] : answer(await batchOf(model, rows, asked), asked);
    },
    async *predictFile(path, asked = {}) {
      checkAnswerOptions(asked);
      for await (const batch of fileBatches(model, path, asked)) yield await answer(batch, asked);
    },
    async explain(rows, asked = {}) {
      checkMoment(model.layouts, asked.moment);
      if (rows.length === 0) throw new InputError("There are no rows to explain. Give at least one.");
      const [layout] = model.layouts.values();
      const target = targetOfRecords(rows, { ...layout, task });
      return explainBatches(model, [{ ...(await batchOf(model, rows, asked)), target }]);
    },
    close: () => model.dispose(),
  };
}
