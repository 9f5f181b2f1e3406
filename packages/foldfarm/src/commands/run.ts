import type { Command } from "@commander-js/extra-typings";
import { commaList, jsonOption, memoryOption, outOption, queueOption, serverOption, storeOption, tokenOption, wholeNumber, workersOption } from "./options.ts";

export function addRunCommands(program: Command): void {
  program
    .command("run")
    .description("train, blend and score an experiment, and write its submission")
    .argument("[experiment.yaml]", "flags override it")
    .option("--train <file>", "the training table")
    .option("--target <column>", "the column to predict")
    .option("--test <file>", "a table to predict; may be repeated", (path, paths: string[] = []) => [...paths, path])
    .option("--id <column>", "the column that names each row")
    .option("--metric <name>", "what to score and tune for")
    .option("--folds <k>", "number of folds (default: 5)", wholeNumber)
    .option("--seeds <n>", "seeds for every member", wholeNumber)
    .option("--learners <a,b>", "one default member of each", commaList)
    .option("--data-dir <folder>", "where the experiment's paths start (default: its own folder)")
    .addOption(outOption)
    .addOption(workersOption)
    .addOption(memoryOption)
    .addOption(storeOption)
    .addOption(queueOption)
    .addOption(serverOption)
    .addOption(tokenOption)
    .option("--detach", "with --server: print the run's id and leave it running")
    .addOption(jsonOption)
    .action(async (file, options) => (await import("../actions/run.ts")).runAction(file, options));

  program
    .command("demo")
    .description("run the stellar recipe on synthetic data, to a submission")
    .option("--out <folder>", "where to write the data, the store and the run's files", "foldfarm-demo")
    .action(async ({ out }) => (await import("../actions/demo.ts")).demoAction(out));

  program
    .command("predict")
    .description("predict new rows with a run's saved models")
    .argument("<run-folder>", "a run's --out folder")
    .argument("<rows>", "a table with the training table's columns")
    .requiredOption("--out <file>", "the CSV file to write")
    .option("--probabilities", "add a column for each class's probability")
    .action(async (folder, rows, options) => (await import("../actions/predict.ts")).predictAction(folder, rows, options));
}
