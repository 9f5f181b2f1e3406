import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { BENCH, runTask, splitTasks } from "./bench-tasks.ts";

/** The peer's errors on split 0, from the table in the tasks' README. */
function peerErrors(): Map<string, number> {
  const rows = readFileSync(join(BENCH, "README.md"), "utf8").matchAll(
    /^\| `(\w+)` \|(?:[^|]*\|){3} ([\d.,]+) \|/gm,
  );
  return new Map(Array.from(rows, ([, task, error]) => [task, Number(error.replaceAll(",", ""))]));
}

function scoreTask(task: string, out: string, flags: string[]) {
  const { summary, seconds } = runTask(task, out, ["--test", join(task, "test.csv"), ...flags]);
  const scored = execFileSync(join(BENCH, "score"), [task, join(out, "submission.csv")], {
    encoding: "utf8",
  });
  const { score, error } = JSON.parse(scored) as { score: number; error: number };
  const { crossFitted } = summary.score;
  return {
    seconds,
    members: summary.members.length,
    score,
    error,
    crossFitted: summary.higherIsBetter ? 1 - crossFitted : crossFitted,
  };
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Held-out error under a budget, without engines: beside AutoGluon's, and beside our own cross-fitted error. */
export function run(args: string[]): Promise<void> {
  const text = { type: "string" } as const;
  const {
    budget = "60s",
    splits = "0",
    tasks,
    keep,
  } = parseArgs({ args, options: { budget: text, splits: text, tasks: text, keep: text } }).values;
  const peer = peerErrors();
  const folder = keep ?? mkdtempSync(join(tmpdir(), "foldfarm-bench-"));
  const ratios = new Map<string, number>();
  const gaps: number[] = [];
  for (const split of splits.split(",")) {
    splitTasks(join(folder, split), split);
    for (const task of tasks?.split(",") ?? peer.keys()) {
      const result = scoreTask(join(folder, split, task), join(folder, `${task}-${split}-${budget}`), [
        "--budget",
        budget,
      ]);
      gaps.push(Math.log(result.error / result.crossFitted));
      if (split === "0") ratios.set(task, result.error / peer.get(task)!);
      console.log(
        JSON.stringify({ task, split, ...result, overPeer: split === "0" ? ratios.get(task) : undefined }),
      );
    }
  }
  const geometric = (entries: [string, number][]) =>
    Math.exp(mean(entries.map(([, ratio]) => Math.log(ratio)))).toFixed(3);
  const standardError = Math.sqrt(mean(gaps.map((gap) => (gap - mean(gaps)) ** 2)) / (gaps.length - 1));
  if (ratios.size > 0) {
    console.log(
      `Error over AutoGluon's: ${geometric([...ratios])}; without amazon ${geometric([...ratios].filter(([task]) => task !== "amazon"))}`,
    );
  }
  console.log(`log(held-out / cross-fitted error): ${mean(gaps).toFixed(4)} ± ${standardError.toFixed(4)}`);
  if (keep === undefined) rmSync(folder, { recursive: true });
  return Promise.resolve();
}
