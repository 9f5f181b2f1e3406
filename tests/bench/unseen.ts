import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { heldOut, runAutoGluon, runPython, runTask } from "./bench-tasks.ts";
import { geometricMean, inScratchFolder, printTable } from "./harness.ts";

/**
 * Races AutoGluon on public tables that nothing was tuned on, with the same seconds and cores for both. With
 * `--keep FOLDER` the submissions stay there, and only those that are missing are made.
 */
export function run(args: string[]): Promise<void> {
  const text = { type: "string" } as const;
  const { seconds = "60", keep } = parseArgs({ args, options: { seconds: text, keep: text } }).values;
  return inScratchFolder((scratch) => {
    const tasks = join(scratch, "tasks");
    runPython(fileURLToPath(new URL("public_tables.py", import.meta.url)), ["unseen", tasks]);
    const results = readdirSync(tasks).map((name) => {
      const task = join(tasks, name);
      const [ours, theirs] = ["foldfarm", "autogluon"].map((by) =>
        join(keep ?? scratch, `${name}-${by}-${seconds}`),
      );
      if (!existsSync(join(ours, "submission.csv")))
        runTask(task, ours, ["--test", join(task, "test.csv"), "--budget", `${seconds}s`]);
      if (!existsSync(join(theirs, "submission.csv"))) runAutoGluon(task, Number(seconds), theirs);
      return { name, ours: heldOut(task, ours).error, theirs: heldOut(task, theirs).error };
    });
    printTable(
      results.map(({ name, ours, theirs }) => ({
        table: name,
        "our error": ours.toPrecision(4),
        "AutoGluon's": theirs.toPrecision(4),
        ratio: (ours / theirs).toFixed(3),
      })),
    );
    console.log(
      `Geometric mean: ${geometricMean(results.map(({ ours, theirs }) => ours / theirs)).toFixed(3)}`,
    );
  });
}
