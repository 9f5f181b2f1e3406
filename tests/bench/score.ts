import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { mean } from "@foldfarm/core";
import { artifactPaths, safeFileName, type Summary } from "@foldfarm/formats";
import { BENCH, CLI, heldOut, runTask, splitTasks } from "./bench-tasks.ts";
import { geometricMean, inScratchFolder } from "./harness.ts";

/** The peer's errors on split 0, from the table in the tasks' README. */
function peerErrors(): Map<string, number> {
  const rows = readFileSync(join(BENCH, "README.md"), "utf8").matchAll(
    /^\| `(\w+)` \|(?:[^|]*\|){3} ([\d.,]+) \|/gm,
  );
  return new Map(Array.from(rows, ([, task, error]) => [task, Number(error.replaceAll(",", ""))]));
}

/** The held-out error of the member with the best OOF score, under a decision rule of its own. */
function bestMemberError(task: string, out: string, { members, higherIsBetter }: Summary): number {
  const [{ name }] = members.toSorted((a, b) => (higherIsBetter ? b.score - a.score : a.score - b.score));
  execFileSync(process.execPath, [CLI, "export", out, "--store", `${out}-store`, "--out", `${out}-members`], {
    stdio: "pipe",
  });
  const [oof, test] = [artifactPaths.memberOof, artifactPaths.memberTest].map((path) =>
    join(`${out}-members`, path(safeFileName(name))),
  );
  writeFileSync(`${out}.yaml`, JSON.stringify({ members: [{ import: oof, test }] }));
  runTask(task, `${out}-alone`, [`${out}.yaml`, "--test", join(task, "test.csv")]);
  return heldOut(task, `${out}-alone`).error;
}

function scoreTask(task: string, out: string, flags: string[]) {
  const { summary, seconds } = runTask(task, out, ["--test", join(task, "test.csv"), ...flags]);
  const { members, score, higherIsBetter } = summary;
  return {
    seconds,
    members: members.length,
    blend: members
      .flatMap(({ name, seeds, weight }) => (weight ? [`${name}×${seeds} ${weight.toFixed(2)}`] : []))
      .join(", "),
    ...heldOut(task, out),
    crossFitted: higherIsBetter ? 1 - score.crossFitted : score.crossFitted,
    bestMember: bestMemberError(task, out, summary),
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
  const overBestMember: number[] = [];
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
        overBestMember.push(result.error / result.bestMember);
        const overPeer = split === "0" ? result.error / peer.get(task)! : undefined;
        if (overPeer !== undefined) ratios.set(task, overPeer);
        console.log(JSON.stringify({ task, split, ...result, overPeer }));
      }
    }
    const meanWithout = (left?: string) =>
      geometricMean([...ratios].flatMap(([task, ratio]) => (task === left ? [] : [ratio]))).toFixed(3);
    if (ratios.size > 1)
      console.log(`Error over AutoGluon's: ${meanWithout()}; without amazon ${meanWithout("amazon")}`);
    console.log(`Error over that of the member chosen by OOF: ${geometricMean(overBestMember).toFixed(3)}`);
    const standardError = Math.sqrt(mean(gaps.map((gap) => (gap - mean(gaps)) ** 2)) / (gaps.length - 1));
    console.log(`log(held-out / cross-fitted error): ${mean(gaps).toFixed(4)} ± ${standardError.toFixed(4)}`);
  });
}
