import { type Command, InvalidArgumentError } from "@commander-js/extra-typings";
import { collect, jsonOption, readingCommand, relatedTable, runArgument, wholeNumber } from "./options.ts";

function share(text: string): number {
  const value = text.endsWith("%") ? Number(text.slice(0, -1)) / 100 : Number(text);
  if (value > 0 && value < 1) return value;
  throw new InvalidArgumentError("Give the share of rows to cover, between 0 and 1, such as 0.9.");
}

/** A command that applies a run's saved models to a table. */
function rowsCommand(program: Command, name: string, description: string) {
  return readingCommand(program, name, description)
    .addArgument(runArgument)
    .argument("<rows>", "a table with the training table's columns, or a folder like the run's test folder")
    .option("--encoding <name>", "the file's encoding, if it is text (default: the training file's)")
    .option(
      "--table <file[,name=table]>",
      "a related table that the run had, with its rows as they are now; may be repeated",
      relatedTable,
    )
    .option("--moment <date>", "when the rows are predicted: only earlier related rows count")
    .option("--without-imports", "use the best blend that has no imported members");
}

export function addPredictCommands(program: Command): void {
  rowsCommand(program, "predict", "predict new rows with a run's saved models")
    .option("--out <file>", "the .csv or .parquet file to write (default: CSV on standard output)")
    .option("--probabilities", "add a column for each class's probability")
    .option("--interval <share>", "add intervals, or sets of labels, that cover this share of rows", share)
    .option(
      "--reasons <count>",
      "add each row's largest contributions, which add up to its prediction",
      wholeNumber,
    )
    .option("--background <file>", "the rows that reasons compare each row with (default: the training rows)")
    .action(async (run, rows, { table, ...options }) =>
      (await import("../actions/predict.ts")).predictAction(run, rows, { ...options, tables: table }),
    );

  rowsCommand(program, "explain", "show which columns a run's predictions depend on, and how")
    .option("--out <file>", "the HTML page to write (default: explanation.html, or none with --json)")
    .addOption(jsonOption)
    .action(async (run, rows, { table, ...options }) =>
      (await import("../actions/explain.ts")).explainAction(run, rows, { ...options, tables: table }),
    );

  rowsCommand(program, "evaluate", "score a run's model on later rows, and measure their drift")
    .option("--by <a,b>", "also give the score for each value of these columns; may be repeated", collect)
    .option("--out <file>", "the HTML page to write (default: evaluation.html, or none with --json)")
    .addOption(jsonOption)
    .action(async (run, rows, { table, ...options }) =>
      (await import("../actions/evaluate.ts")).evaluateAction(run, rows, { ...options, tables: table }),
    );
}
