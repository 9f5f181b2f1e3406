import type { Command } from "@commander-js/extra-typings";
import {
  commaList,
  jsonOption,
  milliseconds,
  noteOption,
  outOption,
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
    .argument("<id>")
    .action(async (id, options) => (await actions()).statusAction(id, options));
  command("fetch", "wait for a run, then write its files")
    .argument("<id>")
    .addOption(outOption)
    .action(async (id, options) => (await actions()).fetchAction(id, options));
  command("annotate", `change a run's name, note, tags or outside score; "" removes one`)
    .argument("<id>")
    .option("--name <name>", "the run's name")
    .addOption(noteOption)
    .addOption(tagsOption)
    .option("--outside-score <number>", "its score somewhere else, such as on a leaderboard", scoreOrNone)
    .action(async (id, options) => (await actions()).annotateAction(id, options));
  for (const [name, description] of [
    ["pause", "start no more of a run's cells"],
    ["resume", "go on with a paused run"],
    ["cancel", "end a run and stop its cells"],
    ["retry", "clear a run's failures, so that a scheduler runs it again"],
  ] as const) {
    command(name, description)
      .argument("<id>")
      .action(async (id, options) => (await actions()).commandAction(id, name, options));
  }

  program
    .command("gc")
    .description("delete data that no remaining run needs; safe while runs are live")
    .option("--remove <id,id>", "delete these ended runs first", commaList)
    .option("--older-than <time>", "delete the runs that ended longer ago than this first", milliseconds)
    .option("--grace <time>", "keep anything written more recently than this (default: 1h)", milliseconds)
    .option("--dry-run", "only say what would be freed")
    .addOption(storeOption)
    .addOption(jsonOption)
    .action(async (options) => (await import("../actions/gc.ts")).gcAction(options));
}
