import { Argument, type Command } from "@commander-js/extra-typings";
import { jsonOption, wholeNumber } from "./options.ts";

export function addToolCommands(program: Command): void {
  program
    .command("engines")
    .description("say which native libraries and plug-ins this machine has")
    .addOption(jsonOption)
    .action(async (options) => (await import("../actions/engines.ts")).listEngines(options))
    .command("install")
    .description("install XGBoost, LightGBM, CatBoost, OpenBLAS and TensorFlow with micromamba, mamba or conda")
    .action(async () => (await import("../actions/engines.ts")).installAction());

  program
    .command("synth")
    .description("write seeded synthetic data: train.csv, test.csv and answers.csv")
    .addArgument(new Argument("<kind>").choices(["stellar"] as const))
    .option("--rows <n>", "training rows", wholeNumber, 20_000)
    .option("--seed <n>", "the same seed gives the same files", wholeNumber, 0)
    .requiredOption("--out <folder>", "where to write them")
    .action(async (_kind, options) => (await import("../actions/synth.ts")).synthAction(options));
}
