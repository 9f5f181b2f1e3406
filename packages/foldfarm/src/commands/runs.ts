import type { Command } from "@commander-js/extra-typings";
import {
  commaList,
  jsonOption,
  milliseconds,
  noteOption,
  outOption,
  runArgument,
  scoreOrNone,
  serverOption,
  storeOption,
  tagsOption,
  tokenOption,
} from "./options.ts";

const actions = () => import("../actions/runs.ts");

/** Commands on the runs in a store, directly or through its scheduler. */
export function addRunsCommands(program: Command): void {
  const command = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .addOption(storeOption)
      .addOption(serverOption)
      .addOption(tokenOption)
      .addOption(jsonOption);

  command("runs", "list runs, newest first").action(async (options) => (await actions()).listAction(options));
  command("status", "show a run's progress")
    .addArgument(runArgument)
    .action(async (run, options) => (await actions()).statusAction(run, options));
  command("fetch", "wait for a run, then write its files")
    .addArgument(runArgument)
    .addOption(outOption)
    .action(async (run, options) => (await actions()).fetchAction(run, options));
  command("annotate", `change a run's name, note, tags or outside score; "" removes one`)
    .addArgument(runArgument)
    .option("--name <name>", "the run's name")
    .addOption(noteOption)
    .addOption(tagsOption)
    .option("--outside-score <number>", "its score somewhere else, such as on a leaderboard", scoreOrNone)
    .action(async (run, options) => (await actions()).annotateAction(run, options));
  for (const [name, description] of [
    ["pause", "start no more of a run's cells"],
    ["resume", "go on with a paused run"],
    ["cancel", "end a run and stop its cells"],
    ["retry", "clear a run's failures, so that a scheduler runs it again"],
  ] as const) {
    command(name, description)
      .addArgument(runArgument)
      .action(async (run, options) => (await actions()).commandAction(run, name, options));
  }

  program
    .command("gc")
    .description("delete data that no remaining run needs; safe while runs are live")
    .option("--remove <run,run>", "delete these ended runs first", commaList)
    .option("--older-than <time>", "delete the runs that ended longer ago than this first", milliseconds)
    .option("--grace <time>", "keep anything written more recently than this (default: 1h)", milliseconds)
    .option("--dry-run", "only say what would be freed")
    .addOption(storeOption)
    .addOption(jsonOption)
    .action(async (options) => (await import("../actions/gc.ts")).gcAction(options));
}
