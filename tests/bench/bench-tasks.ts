import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "@foldfarm/core";
import type { Summary } from "@foldfarm/formats";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const BENCH = join(ROOT, "../shared/bench");
export const ARENA = join(ROOT, "../shared/tasks/arena");
export const CLI = process.env.FOLDFARM_CLI ?? join(ROOT, "packages/foldfarm/dist/cli.js");

/** Writes a folder for each task. Split 0 is the default one. */
export function splitTasks(folder: string, split = "0"): void {
  if (!existsSync(BENCH)) throw new InputError(`The tasks are made by ${BENCH}, which is absent.`);
  execFileSync(join(BENCH, "split"), [folder], {
    env: { ...process.env, SPLIT: split === "0" ? undefined : split },
  });
}

interface Task {
  readonly target: string;
  readonly metric: string;
  readonly tables?: readonly { file: string; key: string; time?: string }[];
}

export function readTask(task: string): Task {
  return JSON.parse(readFileSync(join(task, "task.json"), "utf8")) as Task;
}

/** One of a task's tables, which may be stored compressed. */
export function taskFile(task: string, name: string): string {
  return existsSync(join(task, name)) ? join(task, name) : join(task, `${name}.gz`);
}

/** The submission in a run's folder, scored against the task's answers. */
export function heldOut(task: string, out: string): { score: number; error: number } {
  const printed = execFileSync(join(BENCH, "score"), [task, join(out, "submission.csv")], {
    encoding: "utf8",
  });
  const { score, error } = JSON.parse(printed) as { score: number; error: number };
  return { score, error };
}

export function summaryIn(...folder: string[]): Summary {
  return JSON.parse(readFileSync(join(...folder, "summary.json"), "utf8")) as Summary;
}

/** One `foldfarm run` on a task, with a store of its own and no engines. */
export function runTask(
  task: string,
  out: string,
  flags: readonly string[],
): { summary: Summary; seconds: number } {
  const { target, metric } = readTask(task);
  const data = ["--train", taskFile(task, "train.csv"), "--id", "id", "--target", target, "--metric", metric];
  const start = performance.now();
  execFileSync(process.execPath, [CLI, "run", ...flags, ...data, "--out", out, "--store", `${out}-store`], {
    stdio: "pipe",
    env: { ...process.env, FOLDFARM_ENGINES: join(out, "no-engines") },
  });
  const seconds = (performance.now() - start) / 1000;
  return { summary: summaryIn(out), seconds };
}

export function runPython(script: string, args: readonly string[]): void {
  execFileSync(process.env.FOLDFARM_PYTHON ?? "python3", [script, ...args], { stdio: "pipe" });
}

/** AutoGluon's `best_quality` preset. It writes `submission.csv` and `run.json` to `out`. */
export function runAutoGluon(task: string, seconds: number, out: string): void {
  runPython(join(BENCH, "autogluon_peer.py"), [task, String(seconds), out]);
}
