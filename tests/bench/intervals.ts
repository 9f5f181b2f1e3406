import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { mean } from "@foldfarm/core";
import { readColumns } from "@foldfarm/data";
import { predictFile } from "@foldfarm/serving";
import { ARENA, readTask, runTask, taskFile } from "./bench-tasks.ts";
import { askPython, chooseNames, inScratchFolder, MACHINE, printTable } from "./harness.ts";

const LEVEL = 0.9;

async function numbersIn(path: string, name: string): Promise<number[]> {
  const columns = await readColumns({ path, name: path });
  return Array.from(columns.find((column) => column.name === name)!.values as Float64Array);
}

function describe(bounds: readonly number[][], truth: readonly number[]): string {
  const coverage = mean(bounds.map(([lower, upper], row) => +(lower <= truth[row] && truth[row] <= upper)));
  const width = mean(bounds.map(([lower, upper]) => upper - lower));
  return `${(100 * coverage).toFixed(1)}%, ${Number(width.toPrecision(4)).toLocaleString("en", { maximumFractionDigits: 4 })}`;
}

async function compare(name: string, scratch: string) {
  const [task, out] = [join(ARENA, name), join(scratch, name)];
  const { target } = readTask(task);
  const [train, test] = ["train.csv", "test.csv"].map((file) => taskFile(task, file));
  runTask(task, out, []);
  const written = join(scratch, `${name}.csv`);
  await predictFile(out, test, { out: written, interval: LEVEL });
  const [lower, upper] = await Promise.all(
    ["lower", "upper"].map((side) => numbersIn(written, `${side}_${target}`)),
  );
  const truth = await numbersIn(join(task, "answers.csv"), target);
  const peer = askPython<{ version: string; bounds: Record<string, number[][]> }>("intervals.py", {
    train,
    test,
    target,
    level: LEVEL,
  });
  return {
    Task: name,
    "Test rows": truth.length.toLocaleString("en"),
    foldfarm: describe(
      lower.map((low, row) => [low, upper[row]]),
      truth,
    ),
    ...Object.fromEntries(
      Object.entries(peer.bounds).map(([method, bounds]) => [
        `MAPIE ${peer.version} ${method}`,
        describe(bounds, truth),
      ]),
    ),
  };
}

/** 90% intervals from a default run on each regression task of the arena, beside MAPIE's around LightGBM. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { tasks: { type: "string", default: "all" } } });
  const regressions = readdirSync(ARENA).filter((name) => readTask(join(ARENA, name)).metric === "rmse");
  await inScratchFolder(async (scratch) => {
    const rows = [];
    for (const name of chooseNames("tasks", values.tasks, regressions))
      rows.push(await compare(name, scratch));
    console.log(`Coverage and mean width of ${100 * LEVEL}% intervals on the test rows. ${MACHINE}\n`);
    printTable(rows);
  });
}
