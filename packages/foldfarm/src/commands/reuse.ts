import { type Command, Option } from "@commander-js/extra-typings";
import {
  byteCount,
  commaList,
  encodingOption,
  farmCommand,
  milliseconds,
  positiveOption,
  runArgument,
  listedCommand,
  wholeNumber,
} from "./options.ts";

/** Commands that use what has been trained already. */
export function addReuseCommands(program: Command): void {
  listedCommand(program, "blend", "blend earlier runs, or anyone's prediction files, without training")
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
