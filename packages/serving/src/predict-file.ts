import { type Finding, positiveClass, sentenceOf } from "@foldfarm/core";
import type { OutputColumn } from "@foldfarm/data";
import { predictionColumns, submissionColumns } from "@foldfarm/submission";
import { intervalColumns, reasonColumns } from "./answer-columns.ts";
import { type AnswerOptions, answerRows, checkAnswerOptions } from "./answer-rows.ts";
import { BlendModel, type LoadOptions } from "./blend-model.ts";
import { fileBatches, type FileOptions } from "./file-batches.ts";
import { type BackgroundOption, loadReasons } from "./reasons/background-file.ts";
import { checkOutput, type Output, writeOutput } from "./write-output.ts";

export interface PredictOptions extends LoadOptions, FileOptions, AnswerOptions, BackgroundOption {
  readonly out: Output;
  /** Add a column for each class's probability. `reasons` adds them too. */
  readonly probabilities?: boolean;
  /** Called with each of the findings, as a sentence. */
  readonly onNote?: (note: string) => void;
  /** With two classes, called with the positive one, which a single column of probabilities refers to. */
  readonly onPositive?: (label: string) => void;
}

/** Writes a submission for a file of any length, or for a folder that stands for a table. Returns the number of rows. */
export async function predictFile(folder: string, path: string, options: PredictOptions): Promise<number> {
  checkAnswerOptions(options);
  const related = (options.tables ?? []).map(({ file }) => file);
  await checkOutput(options.out, [path, options.background ?? path, ...related]);
  const model = await BlendModel.load(folder, options);
  const { task, submission } = model.manifest;
  const { decision } = model.blend;
  const positive = positiveClass(task);
  if (positive !== undefined) options.onPositive?.(positive);
  const withProbabilities =
    (options.probabilities === true || options.reasons !== undefined) && task.kind !== "regression";
  const onFinding = (finding: Finding): void => {
    options.onFinding?.(finding);
    options.onNote?.(sentenceOf(finding));
  };
  let rows = 0;
  async function* batches(): AsyncGenerator<OutputColumn[]> {
    const findReasons = await loadReasons(model, options);
    for await (const batch of fileBatches(model, path, { ...options, onFinding })) {
      const answered = await answerRows(model, findReasons, batch, options);
      const { predictions } = answered;
      yield [
        ...submissionColumns(submission, { task, decision, predictions, ids: batch.ids }),
        ...(withProbabilities ? predictionColumns(task, predictions) : []),
        ...intervalColumns(model.manifest, answered),
        ...reasonColumns(model.manifest, answered),
      ];
      rows += predictions.rows;
    }
  }
  try {
    await writeOutput(options.out, batches(), options.signal);
    return rows;
  } finally {
    await model.dispose();
  }
}
