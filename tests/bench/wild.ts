import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { InputError } from "@foldfarm/core";
import { BENCH, heldOut, readTask, runTask, taskFile } from "./bench-tasks.ts";
import { chooseNames, geometricMean, inScratchFolder, printTable } from "./harness.ts";

const TASKS = join(BENCH, "../tasks");

/** The better of the two peers' errors, from the table in the tasks' README. A peer that gave none has words there. */
function peerErrors(): Map<string, number> {
  if (!existsSync(TASKS)) throw new InputError(`The tasks are in ${TASKS}, which is absent.`);
  const rows = readFileSync(join(TASKS, "README.md"), "utf8").matchAll(
    /^\| `(\w+)`(?:[^|]*\|){4}([^|]*)\|([^|]*)\|/gm,
  );
  return new Map(
    Array.from(rows, ([, task, ...cells]) => [
      task,
      Math.min(...cells.map((cell) => Number(cell.replaceAll(",", ""))).filter(Number.isFinite)),
    ]),
  );
}

function tableFlags(task: string): string[] {
  return (readTask(task).tables ?? []).flatMap(({ file, key, time }) => [
    "--table",
    `${taskFile(task, file)},key=${key}${time === undefined ? "" : `,time=${time}`}`,
  ]);
}

const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 4 });

function scoreTask(name: string, folder: string, budget: string, peer: number) {
  const [task, out] = [join(TASKS, "wild", name), join(folder, name)];
  const flags = ["--test", taskFile(task, "test.csv"), "--budget", budget, ...tableFlags(task)];
  const { summary, seconds } = runTask(task, out, flags);
  const { error } = heldOut(task, out);
  const { crossFitted, standardError } = summary.score;
  const claimed = summary.higherIsBetter ? 1 - crossFitted : crossFitted;
  const interval = [-1.96, 1.96].map((errors) => figure(claimed + errors * (standardError ?? NaN)));
  const row = {
    Task: name,
    "Our error": figure(error),
    "We claimed": `${figure(claimed)} (${interval.join(" to ")})`,
    "Best peer's": figure(peer),
    Ratio: (error / peer).toFixed(3),
    Seconds: seconds.toFixed(0),
  };
  // A full set of tasks takes minutes, so each is shown as it ends.
  console.error(Object.values(row).join("  "));
  return { row, ratio: error / peer };
}

/** Held-out error on tables as people have them, with no engines. `--keep FOLDER` keeps each run's folder and store. */
export async function run(args: string[]): Promise<void> {
  const text = { type: "string" } as const;
  const { values } = parseArgs({ args, options: { budget: text, tasks: text, keep: text } });
  const { budget = "60s", tasks = "all", keep } = values;
  const peers = peerErrors();
  const names = chooseNames("tasks", tasks, [...peers.keys()]);
  const kept = keep === undefined ? undefined : resolve(process.env.INIT_CWD ?? ".", keep);
  const earlier = kept && names.map((name) => join(kept, `${name}-store`)).find(existsSync);
  if (earlier)
    throw new InputError(`${earlier} holds cells that would stretch the budget. Keep the runs elsewhere.`);
  const results = await inScratchFolder((scratch) =>
    names.map((name) => scoreTask(name, kept ?? scratch, budget, peers.get(name)!)),
  );
  printTable(results.map(({ row }) => row));
  console.log(`Geometric mean of the ratios: ${geometricMean(results.map(({ ratio }) => ratio)).toFixed(3)}`);
}
