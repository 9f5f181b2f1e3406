import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import type { Summary } from "@foldfarm/formats";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const BENCH = join(ROOT, "../shared/bench");
const CLI = process.env.FOLDFARM_CLI ?? join(ROOT, "packages/foldfarm/dist/cli.js");

/** The peer's errors on split 0, from the table in the tasks' README. */
function peerErrors(): Map<string, number> {
  const rows = readFileSync(join(BENCH, "README.md"), "utf8").matchAll(
    /^\| `(\w+)` \|(?:[^|]*\|){3} ([\d.,]+) \|/gm,
  );
  return new Map(Array.from(rows, ([, task, error]) => [task, Number(error.replaceAll(",", ""))]));
}

function runTask(task: string, out: string, flags: string[]) {
  const { target, metric } = JSON.parse(readFileSync(join(task, "task.json"), "utf8")) as Record<
    string,
    string
  >;
  const data = [
    "--train",
    join(task, "train.csv"),
    "--test",
    join(task, "test.csv"),
    "--id",
    "id",
    "--target",
    target,
  ];
  const start = performance.now();
  execFileSync(
    process.execPath,
    [CLI, "run", ...data, "--metric", metric, "--out", out, "--store", `${out}-store`, ...flags],
    {
      stdio: "pipe",
      env: { ...process.env, FOLDFARM_ENGINES: join(out, "no-engines") },
    },
  );
  const seconds = (performance.now() - start) / 1000;
  const { score, higherIsBetter, members } = JSON.parse(
    readFileSync(join(out, "summary.json"), "utf8"),
  ) as Summary;
  const { error } = JSON.parse(
    execFileSync(join(BENCH, "score"), [task, join(out, "submission.csv")], { encoding: "utf8" }),
  ) as { error: number };
  return {
    seconds,
    members: members.length,
    error,
    crossFitted: higherIsBetter ? 1 - score.crossFitted : score.crossFitted,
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
  if (!existsSync(BENCH)) throw new Error(`The tasks are made by ${BENCH}, which is absent.`);
  const peer = peerErrors();
  const folder = keep ?? mkdtempSync(join(tmpdir(), "foldfarm-bench-"));
  const ratios = new Map<string, number>();
  const gaps: number[] = [];
  for (const split of splits.split(",")) {
    execFileSync(join(BENCH, "split"), [join(folder, split)], {
      env: { ...process.env, SPLIT: split === "0" ? undefined : split },
    });
    for (const task of tasks?.split(",") ?? peer.keys()) {
      const result = runTask(join(folder, split, task), join(folder, `${task}-${split}-${budget}`), [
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
