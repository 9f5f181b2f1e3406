import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Summary } from "@foldfarm/formats";
import { readTask, runTask, splitTasks } from "./bench-tasks.ts";
import { askPython, inScratchFolder } from "./harness.ts";

function runOurs(task: string, out: string, member: object, exportMembers = false) {
  writeFileSync(`${out}.yaml`, JSON.stringify({ members: [member], exportMembers }));
  return runTask(task, out, [`${out}.yaml`, "--workers", "1"]);
}

function progressTo(goal: number, { summary, seconds }: { summary: Summary; seconds: number }) {
  const [{ trials }] = summary.sweeps;
  const sign = summary.higherIsBetter ? 1 : -1;
  const merits = new Map(summary.members.map(({ name, rawScore }) => [name, sign * rawScore]));
  const reached = trials.findIndex(({ name }) => (merits.get(name) ?? -Infinity) >= sign * goal);
  // All of the run's time but the later trials', so start-up, the queue and blending count against us.
  const secondsToGoal =
    reached < 0 ? null : trials.slice(reached + 1).reduce((left, trial) => left - trial.seconds, seconds);
  const pruned = trials.filter(({ state }) => state === "pruned").length;
  return { goal, best: sign * Math.max(...merits.values()), secondsToGoal, seconds, pruned };
}

interface Point {
  readonly score: number;
  readonly seconds: number;
}

/**
 * A sweep of `gbdt` beside Optuna's of LightGBM, on the same folds. Both prune, and both clocks stop at one goal: the
 * best score of Optuna's worst seed, which each of its seeds therefore reaches.
 */
export function run(args: string[]): Promise<void> {
  const text = (fallback: string) => ({ type: "string", default: fallback }) as const;
  const options = { tasks: text("housing,adult"), seeds: text("0,1,2"), trials: text("50") };
  const { values } = parseArgs({ args, options });
  const [seeds, trials] = [values.seeds.split(",").map(Number), Number(values.trials)];
  return inScratchFolder((folder) => {
    splitTasks(folder);
    for (const name of values.tasks.split(",")) {
      const task = join(folder, name);
      runOurs(task, `${task}-folds`, { learner: "linear" }, true);
      const request = {
        train: join(task, "train.csv"),
        folds: join(`${task}-folds`, "folds.csv"),
        ...readTask(task),
        trials,
      };
      const peers = seeds.map((seed) =>
        askPython<Point & { finished: Point[] }>("sweep.py", { ...request, seed }),
      );
      const sign = request.metric === "roc_auc" ? 1 : -1;
      const goal = sign * Math.min(...peers.map(({ score }) => sign * score));
      peers.forEach(({ finished, score: best, seconds }, at) => {
        const secondsToGoal = finished.find(({ score }) => sign * score >= sign * goal)!.seconds;
        const pruned = trials - finished.length;
        console.log(
          JSON.stringify({
            task: name,
            by: "Optuna",
            seed: seeds[at],
            goal,
            best,
            secondsToGoal,
            seconds,
            pruned,
          }),
        );
      });
      for (const seed of seeds) {
        const ours = runOurs(task, `${task}-${seed}`, { learner: "gbdt", sweep: { trials, seed } });
        console.log(JSON.stringify({ task: name, by: "foldfarm", seed, ...progressTo(goal, ours) }));
      }
    }
  });
}
