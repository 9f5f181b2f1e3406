import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { BENCH, heldOut, runAutoGluon, runPython, runTask, taskFile } from "./bench-tasks.ts";
import { chooseNames, inScratchFolder, printTable } from "./harness.ts";

const TASK = join(BENCH, "../tasks/wild/flights");
const AUTOGLUON_SECONDS = 1800;

/** Each writes `submission.csv` to the folder that it is given. */
const RACERS: Record<string, (out: string) => unknown> = {
  foldfarm: (out) => runTask(TASK, out, ["--test", taskFile(TASK, "test.csv"), "--budget", "240s"]),
  lightgbm: (out) => runPython(fileURLToPath(new URL("flights.py", import.meta.url)), [TASK, out]),
  autogluon: (out) => runAutoGluon(TASK, AUTOGLUON_SECONDS, out),
};

/**
 * Four minutes on 600,000 real flights, against LightGBM with no time limit and AutoGluon with half an hour. With
 * `--keep FOLDER` the submissions stay there, and only those that are missing are made.
 */
export function run(args: string[]): Promise<void> {
  const text = { type: "string" } as const;
  const { racers = "all", keep } = parseArgs({ args, options: { racers: text, keep: text } }).values;
  return inScratchFolder((scratch) =>
    printTable(
      chooseNames("--racers", racers, Object.keys(RACERS)).map((racer) => {
        const out = join(keep ?? scratch, racer);
        if (!existsSync(join(out, "submission.csv"))) RACERS[racer](out);
        return { racer, "held-out AUC": heldOut(TASK, out).score.toFixed(4) };
      }),
    ),
  );
}
