#!/usr/bin/env node
import { Command, CommanderError } from "@commander-js/extra-typings";
import manifest from "../../../package.json" with { type: "json" };
import { addCompareCommand } from "./commands/compare.ts";
import { addPredictCommands } from "./commands/predict.ts";
import { addReuseCommands } from "./commands/reuse.ts";
import { addRunCommands } from "./commands/run.ts";
import { addRunsCommands } from "./commands/runs.ts";
import { addServiceCommands } from "./commands/services.ts";
import { addToolCommands } from "./commands/tools.ts";

const BAD_INPUT = 2;

const program = new Command("foldfarm")
  .description("Train many models on frozen folds, blend them, and report a score that holds.")
  .version(manifest.version)
  .exitOverride();
for (const add of [
  addRunCommands,
  addPredictCommands,
  addReuseCommands,
  addCompareCommand,
  addRunsCommands,
  addServiceCommands,
  addToolCommands,
])
  add(program);

// Output that cannot be written is no reason to stop a run, but it makes the command fail at its end. That does not
// go for a reader that has seen enough, such as `head`.
let outputError: Error | undefined;
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") outputError ??= error;
});
process.stderr.on("error", () => undefined);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else {
    const { InputError, messageOf } = await import("@foldfarm/core");
    const detail = process.env.FOLDFARM_DEBUG && error instanceof Error ? error.stack : messageOf(error);
    process.stderr.write(`error: ${detail}\n`);
    process.exitCode = error instanceof InputError ? BAD_INPUT : 1;
  }
}
// Requests to a store or a queue that is down may never end, and must not keep a finished command alive.
await new Promise((flushed) => process.stdout.write("", () => setImmediate(flushed)));
if (outputError) process.exitCode ||= 1;
const complaint = outputError ? `error: Cannot write to standard output: ${outputError.message}.\n` : "";
process.stderr.write(complaint, () => process.exit());
