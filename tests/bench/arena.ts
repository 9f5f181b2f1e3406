import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { mean } from "@foldfarm/core";
import { ARENA, heldOut, runTask, taskFile } from "./bench-tasks.ts";
import { chooseNames, geometricMean, inScratchFolder, median, printTable } from "./harness.ts";

const PEERS = ["AutoGluon 1.4 (best, 4h)", "AutoGluon 1.5 (extreme, 4h)"];
const OURS = "foldfarm";

interface Result {
  readonly error: number;
  readonly claimed: number;
  readonly seconds: number;
  readonly members: number;
  readonly megabytes: number;
}

/** Each entry's error on one table. */
type Errors = Readonly<Partial<Record<string, number>>>;

function bytesIn(folder: string): number {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return files.reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
}

/** A result that `folder` already holds is not run again. */
function resultOf(name: string, budget: string, folder: string): Result {
  const [task, out] = [join(ARENA, name), join(folder, `${name}-${budget}`)];
  if (!existsSync(`${out}.json`)) {
    const flags = ["--test", taskFile(task, "test.csv"), ...(budget === "none" ? [] : ["--budget", budget])];
    const { summary, seconds } = runTask(task, out, flags);
    const result: Result = {
      error: heldOut(task, out).error,
      claimed: summary.higherIsBetter ? 1 - summary.score.crossFitted : summary.score.crossFitted,
      seconds,
      members: summary.members.length,
      megabytes: bytesIn(out) / 1e6,
    };
    writeFileSync(`${out}.json`, JSON.stringify(result));
  }
  return JSON.parse(readFileSync(`${out}.json`, "utf8")) as Result;
}

/** The mean rank of each entry that has a result on every table, best first. */
function meanRanks(tables: readonly Errors[]): { entry: string; rank: number }[] {
  const entries = Object.keys(tables[0]).filter((entry) => tables.every((errors) => entry in errors));
  const rankOn = (errors: Errors, entry: string): number =>
    0.5 + entries.reduce((sum, other) => sum + (Math.sign(errors[entry]! - errors[other]!) + 1) / 2, 0);
  return entries
    .map((entry) => ({ entry, rank: mean(tables.map((errors) => rankOn(errors, entry))) }))
    .sort((a, b) => a.rank - b.rank);
}

function report(names: readonly string[], results: readonly Result[]): void {
  const tables = names.map((name, at): Errors => {
    const task = JSON.parse(readFileSync(join(ARENA, name, "task.json"), "utf8")) as { published: Errors };
    return { ...task.published, [OURS]: results[at].error };
  });
  const ratiosTo = (peer: string): number[] => tables.map((errors) => errors[OURS]! / errors[peer]!);
  printTable(
    results.map(({ error, claimed, seconds, members, megabytes }, at) => ({
      table: names[at],
      error: error.toPrecision(4),
      claimed: claimed.toPrecision(4),
      ...Object.fromEntries(PEERS.map((peer) => [`over ${peer}`, ratiosTo(peer)[at].toFixed(3)])),
      seconds: seconds.toFixed(1),
      members,
      megabytes: megabytes.toFixed(1),
    })),
  );
  const ranks = meanRanks(tables);
  printTable(
    PEERS.map((peer) => ({
      peer,
      wins: ratiosTo(peer).filter((ratio) => ratio < 1).length,
      "geometric mean": geometricMean(ratiosTo(peer)).toFixed(3),
      median: median(ratiosTo(peer)).toFixed(3),
    })),
  );
  const last = Math.max(...[OURS, ...PEERS].map((name) => ranks.findIndex(({ entry }) => entry === name)));
  console.log(`Mean ranks among ${ranks.length} entries:`);
  printTable(ranks.slice(0, last + 1).map(({ entry, rank }) => ({ entry, rank: rank.toFixed(2) })));
}

/**
 * Held-out error on TabArena's tables, beside its published entries. `--budget none` runs the quick portfolio. With
 * `--keep FOLDER`, the runs and their stores stay there, and an interrupted benchmark goes on where it stopped.
 */
export function run(args: string[]): Promise<void> {
  const text = { type: "string" } as const;
  const {
    budget = "60s",
    tasks,
    keep,
  } = parseArgs({ args, options: { budget: text, tasks: text, keep: text } }).values;
  const all = readdirSync(ARENA);
  const names = tasks === undefined ? all : chooseNames("--tasks", tasks, all);
  return inScratchFolder((scratch) =>
    report(
      names,
      names.map((name) => resultOf(name, budget, keep ?? scratch)),
    ),
  );
}
