import type { Command } from "@commander-js/extra-typings";
import { commaList, jsonOption, readingCommand } from "./options.ts";
import { rowsCommand } from "./predict.ts";

/** Commands that say how good a finished run is. */
export function addJudgingCommands(program: Command): void {
  readingCommand(program, "compare", "say whether one run is really better than another, and what differs")
    .argument("<a>", "the baseline: a run's --out folder, name or id")
    .argument("<b>", "the run to set against it")
    .option("--metric <name>", "score both by this metric (default: the one that they share)")
    .addOption(jsonOption)
    .action(async (a, b, options) => (await import("../actions/compare.ts")).compareAction(a, b, options));

  rowsCommand(program, "evaluate", "score a run's model on later rows, and measure their drift")
    .option("--by <a,b>", "also give the score for each value of these columns", commaList)
    .option("--out <file>", "the HTML page to write (default: evaluation.html, or none with --json)")
    .addOption(jsonOption)
    .action(async (run, rows, { table, ...options }) =>
      (await import("../actions/evaluate.ts")).evaluateAction(run, rows, { ...options, tables: table }),
    );
}
