import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { readTask, runTask, splitTasks } from "./bench-tasks.ts";

const SEEDS = [0, 1, 2];
const TRIALS = 50;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function runPeer(task: string, folds: string, seed: number): { score: number; seconds: number } {
  const { target, metric } = readTask(task);
  const args = [
    fileURLToPath(new URL("sweep.py", import.meta.url)),
    join(task, "train.csv"),
    folds,
    target,
    metric,
    String(TRIALS),
    String(seed),
  ];
  const printed = execFileSync(process.env.FOLDFARM_PYTHON ?? "python3", args, {
    encoding: "utf8",
    env: { ...process.env, OMP_NUM_THREADS: "1" },
  });
  return JSON.parse(printed) as { score: number; seconds: number };
}

function runOurs(task: string, out: string, member: object, exportMembers = false) {
  writeFileSync(`${out}.yaml`, JSON.stringify({ members: [member], exportMembers }));
  return runTask(task, out, [`${out}.yaml`, "--workers", "1"]);
}

/** A pruned sweep's time to the median best score of Optuna's trials of LightGBM, on the same folds. */
export function run(args: string[]): Promise<void> {
  const { tasks } = parseArgs({
    args,
    options: { tasks: { type: "string", default: "housing,adult" } },
  }).values;
  const folder = mkdtempSync(join(tmpdir(), "foldfarm-bench-"));
  splitTasks(folder);
  for (const name of tasks.split(",")) {
    const task = join(folder, name);
    runOurs(task, `${task}-folds`, { learner: "linear" }, true);
    const peers = SEEDS.map((seed) => runPeer(task, join(`${task}-folds`, "folds.csv"), seed));
    const goal = median(peers.map(({ score }) => score));
    console.log(JSON.stringify({ task: name, peers }));
    for (const seed of SEEDS) {
      const { summary, seconds } = runOurs(task, `${task}-${seed}`, {
        learner: "gbdt",
        sweep: { trials: TRIALS, seed },
      });
      const [{ trials }] = summary.sweeps;
      const sign = summary.higherIsBetter ? 1 : -1;
      const merits = trials.map(
        (trial) =>
          sign * (summary.members.find((member) => member.name === trial.name)?.rawScore ?? -sign * Infinity),
      );
      const reached = merits.findIndex((merit) => merit >= sign * goal);
      // All of the run's time but the later trials', so start-up, the queue and blending count against us.
      const secondsToGoal =
        reached < 0 ? null : trials.slice(reached + 1).reduce((left, trial) => left - trial.seconds, seconds);
      const pruned = trials.filter(({ state }) => state === "pruned").length;
      console.log(
        JSON.stringify({
          task: name,
          seed,
          goal,
          best: sign * Math.max(...merits),
          reachedAtTrial: reached + 1,
          secondsToGoal,
          seconds,
          pruned,
        }),
      );
    }
  }
  rmSync(folder, { recursive: true });
  return Promise.resolve();
}
