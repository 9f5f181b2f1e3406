import { parseArgs } from "node:util";
import { exportFolds } from "./cases.ts";
import {
  askPython,
  chooseNames,
  geometricMean,
  inScratchFolder,
  MACHINE,
  printTable,
  timed,
} from "./harness.ts";
import { type HeldOutTask, loadTasks, predictHeldOut, TASK_NAMES } from "./learners-tasks.ts";

const KINDS = { "random forest": false, "extra trees": true };
const MOST_RATIO = 1.02;

async function compare(task: HeldOutTask, randomThresholds: boolean, trees: number) {
  const { goal, folds, test } = task;
  const like = {
    trees,
    randomThresholds,
    ...(goal.kind === "regression" ? { minLeafRows: 2, columnSample: 0.5 } : { minLeafRows: 1 }),
  };
  const ours = await timed(() => predictHeldOut("forest", like, task, 0));
  const unlabelled = { features: test, target: new Float64Array(test.rows) };
  const peer = await inScratchFolder(async (folder) =>
    askPython<{ predictions: number[]; seconds: number; version: string }>("forest.py", {
      like,
      case: await exportFolds({ goal, folds: [{ train: folds[0].train, valid: unlabelled }] }, folder),
    }),
  );
  return {
    name: task.name,
    error: task.errorOf(ours.result),
    peerError: task.errorOf(Float64Array.from(peer.predictions)),
    speed: peer.seconds / ours.seconds,
    version: peer.version,
  };
}

/** Exits 1 if either kind's error is over 2% above scikit-learn's, in geometric mean. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { tasks: { type: "string", default: "all" }, trees: { type: "string", default: "100" } },
  });
  const tasks = await loadTasks(chooseNames("tasks", values.tasks, TASK_NAMES));
  console.log(
    `Held-out error of one fold's ${values.trees} trees, and speed to fit and predict. ${MACHINE}\n`,
  );
  for (const [kind, randomThresholds] of Object.entries(KINDS)) {
    const results = [];
    for (const task of tasks) results.push(await compare(task, randomThresholds, Number(values.trees)));
    printTable(
      results.map(({ name, error, peerError, speed, version }) => ({
        Task: name,
        [`Our ${kind}`]: error.toPrecision(5),
        [`scikit-learn ${version}`]: peerError.toPrecision(5),
        Ratio: (error / peerError).toFixed(3),
        "Our speed": `${speed.toFixed(1)}×`,
      })),
    );
    const ratio = geometricMean(results.map(({ error, peerError }) => error / peerError));
    console.log(`Our error over scikit-learn's, ${kind}: ${ratio.toFixed(3)} in geometric mean.\n`);
    if (ratio > MOST_RATIO) process.exitCode = 1;
  }
}
