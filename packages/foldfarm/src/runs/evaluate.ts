import { evaluateFile, type EvaluateOptions as FileOptions } from "@foldfarm/evaluation";
import type { Evaluation } from "@foldfarm/formats";
import { renderEvaluation } from "@foldfarm/report/page";
import type { Columns } from "../experiment/memory-tables.ts";
import { type RowsOptions, withRunAndRows } from "./later-rows.ts";
import { checkPagePath, savePage } from "./save-page.ts";

export type EvaluateOptions = RowsOptions<FileOptions> & {
  /** An HTML file to write, with the charts. */
  readonly out?: string;
};

export async function evaluateRun(
  run: string,
  rows: string | Columns,
  options: EvaluateOptions,
): Promise<Evaluation> {
  checkPagePath(options.out, "the evaluation");
  const evaluation = await withRunAndRows(run, rows, options, (folder, path, files) =>
    evaluateFile(folder, path, { ...options, ...files }),
  );
  if (options.out !== undefined) await savePage(options.out, await renderEvaluation(evaluation));
  return evaluation;
}
