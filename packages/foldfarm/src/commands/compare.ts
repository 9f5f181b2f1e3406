import type { Command } from "@commander-js/extra-typings";
import { jsonOption, readingCommand } from "./options.ts";

export function addCompareCommand(program: Command): void {
  readingCommand(program, "compare", "say whether one run is really better than another, and what differs")
    .argument("<a>", "the baseline: a run's --out folder, name or id")
    .argument("<b>", "the run to set against it")
    .option("--metric <name>", "score both by this metric (default: the one that they share)")
    .addOption(jsonOption)
    .action(async (a, b, options) => (await import("../actions/compare.ts")).compareAction(a, b, options));
}
