import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { mean } from "@foldfarm/core";
import { BENCH, runTask, splitTasks } from "./bench-tasks.ts";
import { geometricMean, inScratchFolder } from "./harness.ts";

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
    blend: summary.members
      .flatMap(({ name, seeds, weight }) => (weight ? [`${name}×${seeds} ${weight.toFixed(2)}`] : []))
      .join(", "),
    score,
    error,
    crossFitted: summary.higherIsBetter ? 1 - crossFitted : crossFitted,
  };
}

/** Held-out error under a budget, without engines: beside AutoGluon's, and beside our own cross-fitted error. */
export function run(args: string[]): Promise<void> {
  const text = { type: "string" } as const;
  const {
    budget = "60s",
    splits = "0",
    tasks,
  } = parseArgs({ args, options: { budget: text, splits: text, tasks: text } }).values;
  const ratios = new Map<string, number>();
  const gaps: number[] = [];
  return inScratchFolder((folder) => {
    for (const split of splits.split(",")) {
      splitTasks(join(folder, split), split);
      const peer = peerErrors();
      for (const task of tasks?.split(",") ?? peer.keys()) {
        const result = scoreTask(join(folder, split, task), join(folder, `${task}-${split}`), [
          "--budget",
          budget,
        ]);
        gaps.push(Math.log(result.error / result.crossFitted));
        const overPeer = split === "0" ? result.error / peer.get(task)! : undefined;
        if (overPeer !== undefined) ratios.set(task, overPeer);
        console.log(JSON.stringify({ task, split, ...result, overPeer }));
      }
    }
    const meanWithout = (left?: string) =>
      geometricMean([...ratios].flatMap(([task, ratio]) => (task === left ? [] : [ratio]))).toFixed(3);
    if (ratios.size > 1)
      console.log(`Error over AutoGluon's: ${meanWithout()}; without amazon ${meanWithout("amazon")}`);
    const standardError = Math.sqrt(mean(gaps.map((gap) => (gap - mean(gaps)) ** 2)) / (gaps.length - 1));
    console.log(`log(held-out / cross-fitted error): ${mean(gaps).toFixed(4)} ± ${standardError.toFixed(4)}`);
  });
}
