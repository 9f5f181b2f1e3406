import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  findMetric,
  gather,
  measure,
  type RowIndices,
  stratifiedFolds,
  type Table,
  takeRows,
  type Target,
} from "@foldfarm/core";
import { prepareLabelled, prepareTraining } from "@foldfarm/ingest";
import { type Dataset, findLearner, type Goal } from "@foldfarm/learners";
import { splitTasks } from "./bench-tasks.ts";
import { inScratchFolder } from "./harness.ts";

export const TASK_NAMES = ["stellar", "photometry", "wine", "adult", "amazon", "covertype", "housing"];

interface Fold {
  readonly train: Dataset;
  readonly valid: Dataset;
}

export interface Problem {
  readonly goal: Goal;
  readonly folds: readonly Fold[];
}

/** With the first `count` of five folds. */
export function problemOf(table: Table, target: Target, count = 5): Problem {
  const select = (rows: RowIndices): Dataset => ({
    features: takeRows(table, rows),
    target: gather(target.values, rows),
  });
  const { task } = target;
  return {
    goal:
      task.kind === "regression"
        ? { kind: "regression" }
        : { kind: "classification", classes: task.classes.length },
    folds: stratifiedFolds(target, 5, 42)
      .slice(0, count)
      .map(({ train, valid }) => ({ train: select(train), valid: select(valid) })),
  };
}

/** A real table's five training folds, and its held-out rows. */
export interface HeldOutTask extends Problem {
  readonly name: string;
  readonly metric: string;
  readonly test: Dataset["features"];
  /** 0 when perfect. A row's label is its likeliest class. */
  errorOf(predictions: Float64Array): number;
}

async function readTask(name: string, folder: string): Promise<HeldOutTask> {
  const file = (name: string) => ({ path: join(folder, name), name });
  const linesOf = (name: string): string[] => readFileSync(join(folder, name), "utf8").trimEnd().split("\n");
  const stated = JSON.parse(linesOf("task.json")[0]) as { target: string; metric: string };
  const { table, target, layout } = await prepareTraining(file("train.csv"), {
    columns: { target: stated.target, id: "id", missing: [] },
    recipes: [],
    metric: stated.metric,
  });
  const answers = linesOf("answers.csv").map((line) => line.slice(line.indexOf(",")));
  const labelled = linesOf("test.csv").map((line, row) => line + answers[row]);
  writeFileSync(join(folder, "labelled.csv"), labelled.join("\n"));
  const test = await prepareLabelled(file("labelled.csv"), layout);
  const metric = findMetric(stated.metric);
  return {
    name,
    ...problemOf(table, target),
    metric: metric.name,
    test: test.table,
    errorOf(values) {
      const score = measure(metric, { values }, test.target);
      return metric.higherIsBetter ? 1 - score : score;
    },
  };
}

export function loadTasks(names: readonly string[]): Promise<HeldOutTask[]> {
  return inScratchFolder(async (folder) => {
    splitTasks(folder);
    const tasks: HeldOutTask[] = [];
    for (const name of names) tasks.push(await readTask(name, join(folder, name)));
    return tasks;
  });
}

/** Trains on one fold, and predicts the task's held-out rows. */
export async function predictHeldOut(
  name: string,
  given: object,
  { goal, metric, folds, test }: Omit<HeldOutTask, "name" | "errorOf">,
  fold: number,
): Promise<Float64Array> {
  const spec = findLearner(name)!;
  const params = spec.params.parse({ ...spec.defaultsFor?.(findMetric(metric).loss), ...given });
  const learner = await spec.load();
  const { model } = await learner.fit({
    goal,
    ...folds[fold],
    params,
    seed: fold,
    engine: spec.engines(params)[0],
  });
  return (await learner.load(model)).predict(test);
}
