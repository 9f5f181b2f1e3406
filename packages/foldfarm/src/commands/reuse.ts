import { type Command, Option } from "@commander-js/extra-typings";
import {
  byteCount,
  commaList,
  encodingOption,
  farmCommand,
  milliseconds,
  positiveOption,
  relatedTable,
  runArgument,
  wholeNumber,
} from "./options.ts";

/** Commands that use what has been trained already. */
export function addReuseCommands(program: Command): void {
  program
    .command("predict")
    .description("predict new rows with a run's saved models")
    .argument("<run-folder>", "a run's --out folder")
    .argument("<rows>", "a table with the training table's columns, or a folder like the run's test folder")
    .requiredOption("--out <file>", "the CSV file to write")
    .option("--encoding <name>", "the file's encoding, if it is text (default: the training file's)")
    .option(
      "--table <file[,name=table]>",
      "a related table that the run had, with its rows as they are now; may be repeated",
      relatedTable,
    )
    .option("--moment <date>", "when the rows are predicted: only earlier related rows count")
    .option("--probabilities", "add a column for each class's probability")
    .option("--without-imports", "use the best blend that has no imported members")
    .action(async (folder, rows, { table, ...options }) =>
      (await import("../actions/predict.ts")).predictAction(folder, rows, { ...options, tables: table }),
    );

  farmCommand(program, "blend", "blend earlier runs, or anyone's prediction files, without training")
    .option("--runs <run,run>", "every member of these runs, by folder, name or id", commaList)
    .option(
      "--all",
      "every run on the newest run's rows and kind of folds, except members with a likely leak",
    )
    .option("--except <run,member>", "leave out these runs or members", commaList)
    .option("--train <file>", "the table with the true answers")
    .option("--target <column>", "its column that was predicted")
    .addOption(positiveOption)
    .option("--id <column>", "the column that names each row")
    .option("--oof <paths...>", "OOF files, folders of oof_X and test_X files, or runs' folders")
    .option("--pred <files...>", "test predictions, in the order of --oof or named after them")
    .option("--test <files...>", "the rows to predict (default: the run's, or the first --pred's)")
    .option("--sample-submission <file>", "write the submission in this file's layout")
    .addOption(encodingOption)
    .option("--metric <name>", "what to score and tune for")
    .option("--folds <k>", "folds for cross-fitting (default: 5)", wholeNumber)
    .addOption(
      new Option("--holds <kind>", "what the files hold").choices([
        "probabilities",
        "ranks",
        "logits",
      ] as const),
    )
    .option("--vouch <paths...>", "accept these OOF files however good or bad they look")
    .action(async (options) => (await import("../actions/reuse.ts")).blendAction(options));

  farmCommand(program, "export", "write a run's folds and every member's predictions, or a deployable model")
    .addArgument(runArgument)
    .option("--deployable", "the best blend that needs only npm and fits the caps")
    .option("--max-size <size>", "the most that its models may take (default: 100MB)", byteCount)
    .option("--max-latency <time>", "the most time to predict one row (default: 5ms)", milliseconds)
    .action(async (run, options) => (await import("../actions/reuse.ts")).exportAction(run, options));
}
