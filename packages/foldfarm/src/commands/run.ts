import type { Command } from "@commander-js/extra-typings";
import {
  collect,
  commaList,
  encodingOption,
  listedCommand,
  keyedTable,
  orFalse,
  positiveOption,
  wholeNumber,
} from "./options.ts";

export function addRunCommands(program: Command): void {
  listedCommand(program, "run", "train, blend and score an experiment, and write its submission")
    .argument("[experiment.yaml]", "the experiment file; flags override it")
    .option("--train <file>", "the training table")
    .option("--target <column>", "the column to predict")
    .addOption(positiveOption)
    .option("--test <file>", "a table to predict; may be repeated", collect)
    .option("--id <column>", "the column that names each row")
    .option(
      "--table <file,key=column[,time=column]>",
      "a related table to join or aggregate; may be repeated",
      keyedTable,
    )
    .option(
      "--moment <column|date|false>",
      "when each row is predicted: only earlier related rows count",
      orFalse,
    )
    .addOption(encodingOption)
    .option("--metric <name>", "what to score and tune for")
    .option("--budget <time>", "train the best members that fit in this time, such as 60s or 2h")
    .option("--folds <k>", "number of folds (default: 5, or 10 under an ample budget)", wholeNumber)
    .option("--group <column>", "keep rows with the same value in one fold, to score on new ones")
    .option("--time <column>", "train on earlier rows and score on later ones")
    .option("--gap <length>", "with --time: the time left out between them, such as 7d")
    .option("--shuffle", "assign the rows to folds at random (default: folds that resemble the test rows)")
    .option("--seeds <n>", "seeds for every member", wholeNumber)
    .option(
      "--learners <a,b>",
      "one default member of each; with a budget, the portfolio's learners",
      commaList,
    )
    .option(
      "--import <path>",
      "predictions to blend in: a run's folder, or OOF files; may be repeated",
      collect,
    )
    .option("--embeddings <model>", "also read text with this installed sentence model")
    .option("--sample-submission <file>", "write the submission in this file's layout")
    .option("--data-dir <folder>", "where the experiment's paths start (default: its own folder)")
    .option("--no-dashboard", "do not serve the live dashboard while it runs here")
    .option("--detach", "with --server: print the run's id and leave it running")
    .action(async (file, options) => (await import("../actions/run.ts")).runAction(file, options));

  program
    .command("demo")
    .description("run the stellar recipe on synthetic data, to a submission")
    .option("--out <folder>", "where to write the data, the store and the run's files", "foldfarm-demo")
    .action(async ({ out }) => (await import("../actions/demo.ts")).demoAction(out));
}
