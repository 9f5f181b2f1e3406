import type { Table, Task } from "@foldfarm/core";
import type { Hash } from "@foldfarm/formats";
import { applyLayout, convertRecords, nestedColumns, recordColumns, type SourceRows } from "@foldfarm/ingest";
import { answerRecords, type Prediction } from "./answer-records.ts";
import { type AnswerOptions, answerRows, checkAnswerOptions } from "./answer-rows.ts";
import { BlendModel, type LoadOptions } from "./blend-model.ts";
import { type Batch, fileBatches, type FileOptions } from "./file-batches.ts";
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
export async function loadModel(folder: string, options?: LoadOptions): Promise<SavedModel> {
  const model = await BlendModel.load(folder, options);
  const { task } = model.manifest;
  const answer = async (batch: Batch, asked: AnswerOptions): Promise<Prediction[]> =>
    answerRecords(task, model.blend.decision, await answerRows(model, batch, asked));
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
    close: () => model.dispose(),
  };
}
