import { parseArgs } from "node:util";
import type { Table } from "@foldfarm/core";
import { askPython, chooseNames, geometricMean, MACHINE, printTable, timed } from "./harness.ts";
import { type HeldOutTask, loadTasks, predictHeldOut, TASK_NAMES } from "./learners-tasks.ts";

const MEMBERS: Record<string, [learner: string, params: object]> = {
  linear: ["linear", {}],
  knn: ["knn", {}],
  "svm-linear": ["svm", { kernel: "linear" }],
  svm: ["svm", {}],
  forest: ["forest", { trees: 100 }],
  "extra-trees": ["forest", { trees: 100, randomThresholds: true }],
};
const MOST_RATIO = 1.02;

const cellsOf = ({ columns }: Table): number[][] =>
  columns.map((column) => Array.from(column.kind === "numeric" ? column.values : column.codes));

async function compare(member: string, task: HeldOutTask) {
  const { train, valid } = task.folds[0];
  const [learner, given] = MEMBERS[member];
  // Our default leaves grow with the table, and scikit-learn's do not.
  const leaves = task.goal.kind === "regression" ? { minLeafRows: 2, columnSample: 0.5 } : { minLeafRows: 1 };
  const params = { ...given, ...(learner === "forest" && leaves) };
  const ours = await timed(() => predictHeldOut(learner, params, task, 0));
  const peer = askPython<{ predictions: number[]; seconds: number; version: string }>("learners.py", {
    learner: member,
    params,
    classes: task.goal.kind === "classification" ? task.goal.classes : 0,
    isCategory: task.test.columns.map(({ kind }) => kind === "category"),
    train: cellsOf(train.features),
    valid: cellsOf(valid.features),
    test: cellsOf(task.test),
    target: Array.from(train.target),
    validTarget: Array.from(valid.target),
  });
  const [error, peerError] = [ours.result, Float64Array.from(peer.predictions)].map((values) =>
    task.errorOf(values),
  );
  const row = {
    Task: task.name,
    [`${member}'s error`]: error.toPrecision(5),
    [`scikit-learn ${peer.version}'s`]: peerError.toPrecision(5),
    Ratio: (error / peerError).toFixed(3),
    "Our seconds": ours.seconds.toFixed(2),
    "Its seconds": peer.seconds.toFixed(2),
  };
  return { ratio: error / peerError, row };
}

/** Exits 1 if a learner's error is over 2% above its counterpart's, in geometric mean. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { learners: { type: "string", default: "all" }, tasks: { type: "string", default: "all" } },
  });
  const members = chooseNames("learners", values.learners, Object.keys(MEMBERS));
  const tasks = await loadTasks(chooseNames("tasks", values.tasks, TASK_NAMES));
  console.log(`Held-out error of one fold's model, and CPU seconds to fit and predict. ${MACHINE}\n`);
  for (const member of members) {
    const results = [];
    for (const task of tasks) results.push(await compare(member, task));
    printTable(results.map(({ row }) => row));
    const overall = geometricMean(results.map(({ ratio }) => ratio));
    console.log(`${member}'s error over scikit-learn's: ${overall.toFixed(3)} in geometric mean.\n`);
    if (overall > MOST_RATIO) process.exitCode = 1;
  }
}
