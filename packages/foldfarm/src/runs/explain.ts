import type { Explanation } from "@foldfarm/formats";
import { renderExplanation } from "@foldfarm/report/page";
import { explainFile, type FileOptions, type LoadOptions } from "@foldfarm/serving";
import type { Columns } from "../experiment/memory-tables.ts";
import { type RowsOptions, withRunAndRows } from "./later-rows.ts";
import { checkPagePath, savePage } from "./save-page.ts";

export type ExplainOptions = RowsOptions<LoadOptions & FileOptions> & {
  /** An HTML file to write, with the plots. */
  readonly out?: string;
};

export async function explainRun(
  run: string,
  rows: string | Columns,
  options: ExplainOptions,
): Promise<Explanation> {
  checkPagePath(options.out, "the explanation");
  const explanation = await withRunAndRows(run, rows, options, (folder, path, files) =>
    explainFile(folder, path, { ...options, ...files }),
  );
  if (options.out !== undefined) await savePage(options.out, await renderExplanation(explanation));
  return explanation;
}
