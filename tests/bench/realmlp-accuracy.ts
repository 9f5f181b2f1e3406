import { parseArgs } from "node:util";
import { mean } from "@foldfarm/core";
import { chooseNames, geometricMean, printTable } from "./harness.ts";
import { loadTasks, predictHeldOut } from "./learners-tasks.ts";

/** Held-out errors of pytabkit's RealMLP-TD (commit 33cbf23): one network, on 80% of the same training rows. */
const REFERENCE: Record<string, number> = {
  photometry: 1 - 0.8724,
  adult: 1 - 0.9169,
  covertype: 0.406,
  housing: 49_441,
};

/** Each network is 256 epochs, a minute or two. Exits 1 if our error is above the reference's in geometric mean. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      tasks: { type: "string", default: "all" },
      folds: { type: "string", default: "1" },
      backend: { type: "string", default: "int16" },
    },
  });
  const folds = Number(chooseNames("folds", values.folds, ["1", "2", "3", "4", "5"]).at(-1));
  const [backend] = chooseNames("backend", values.backend, ["int16", "builtin", "openblas"]);
  console.log(
    `Held-out error of the full recipe on ${backend}: ${folds} of 5 fold networks, each scored alone.\n`,
  );
  const results = [];
  for (const task of await loadTasks(chooseNames("tasks", values.tasks, Object.keys(REFERENCE)))) {
    const errors: number[] = [];
    for (let fold = 0; fold < folds; fold++) {
      errors.push(task.errorOf(await predictHeldOut("realmlp", { recipe: "full", backend }, task, fold)));
      console.error(`${task.name}, fold ${fold + 1}: ${errors[fold].toPrecision(5)}`);
    }
    results.push({ task, error: mean(errors), ratio: mean(errors) / REFERENCE[task.name] });
  }
  printTable(
    results.map(({ task, error, ratio }) => ({
      Task: task.name,
      Metric: task.metric,
      "Our error": error.toPrecision(5),
      "Reference's error": REFERENCE[task.name].toPrecision(4),
      Ratio: ratio.toFixed(3),
    })),
  );
  const overall = geometricMean(results.map(({ ratio }) => ratio));
  console.log(`Our error over the reference's: ${overall.toFixed(3)} in geometric mean.`);
  if (overall > 1) process.exitCode = 1;
}
