import { Argument, type Command } from "@commander-js/extra-typings";
import { encodingOption, jsonOption, positiveOption, wholeNumber } from "./options.ts";

export function addToolCommands(program: Command): void {
  program
    .command("init")
    .description("write a commented experiment file for a table")
    .argument("<file>", "the training table")
    .option(
      "--target <column>",
      "the column to predict (default: the one that the test file lacks, or the last)",
    )
    .addOption(positiveOption)
    .addOption(encodingOption)
    .option("--out <file>", "the file to write", "experiment.yaml")
    .action(async (file, options) => (await import("../actions/init.ts")).initAction(file, options));

  program
    .command("explore")
    .description("profile a table: findings first, then every statistic and plot")
    .argument("<file>", "the training table")
    .option("--target <column>", "the column to predict")
    .addOption(positiveOption)
    .option("--test <file>", "a table to compare it with")
    .option("--reference <file>", "a second table to compare it with")
    .addOption(encodingOption)
    .option("--experiment <file>", "read the columns as this experiment does")
    .option("--out <file.html>", "the page to write (default: profile.html)")
    .addOption(jsonOption)
    .action(async (file, options) => (await import("../actions/explore.ts")).exploreCommand(file, options));

  program
    .command("engines")
    .description("say which native libraries and plug-ins this machine has")
    .addOption(jsonOption)
    .action(async (options) => (await import("../actions/engines.ts")).listEngines(options))
    .command("install")
    .description(
      "install XGBoost, LightGBM, CatBoost, OpenBLAS and TensorFlow with micromamba, mamba or conda",
    )
    .option(
      "--embeddings <model>",
      "install only a sentence model, from the Hugging Face hub or a folder, with npm",
    )
    .action(async (options) => (await import("../actions/engines.ts")).installAction(options));

  program
    .command("synth")
    .description("write seeded synthetic data, with the answers to its test rows")
    .addArgument(new Argument("<kind>").choices(["stellar", "ariel"] as const))
    .option("--rows <n>", "training rows (default: 20000), or for ariel planets (default: 300)", wholeNumber)
    .option("--size <size>", "ariel: small (the default) or full frames")
    .option("--spectra <file>", "ariel: a table of true spectra to use")
    .option("--seed <n>", "the same seed gives the same files", wholeNumber, 0)
    .requiredOption("--out <folder>", "where to write them")
    .action(async (kind, options) => (await import("../actions/synth.ts")).synthAction(options, kind));
}
