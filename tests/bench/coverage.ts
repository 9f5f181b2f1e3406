import { appendFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { findMetric, mean } from "@foldfarm/core";
import { loadModel } from "@foldfarm/serving";
import { DirectFarm } from "../support/direct-farm.ts";
import { chooseNames, inScratchFolder, printTable } from "./harness.ts";
import { drawTask, type Kind, KINDS, saveRows, scoreOnFresh } from "./honest-tables.ts";

const Z_95 = 1.96;

interface Outcome {
  /** How far the real score is from the claim, in the claim's standard errors. Positive is better than claimed. */
  readonly miss: number;
  readonly isShuffled: boolean;
}

function tryTable(
  kind: Kind,
  seed: number,
  flags: { learners?: string; "no-test"?: boolean; keep?: string },
): Promise<Outcome> {
  const task = drawTask(kind, seed);
  return inScratchFolder(async (folder) => {
    const { summary, lock, out } = await new DirectFarm(folder).run({
      data: {
        train: saveRows(folder, "train.csv", task.train),
        test: flags["no-test"]
          ? []
          : saveRows(
              folder,
              "test.csv",
              task.fresh.filter((_, row) => row % 8 === 7),
              "y",
            ),
        target: "y",
      },
      metric: task.metric,
      // Nothing in a table alone says that the rows to predict will be of new customers.
      folds: flags["no-test"] && kind === "grouped" ? { group: "customer" } : {},
      members: flags.learners?.split(",").map((learner) => ({ learner })),
    });
    const real = await scoreOnFresh(await loadModel(out), task);
    const { crossFitted, standardError } = summary.score;
    const miss = ((findMetric(task.metric).higherIsBetter ? 1 : -1) * (real - crossFitted)) / standardError!;
    const record = {
      kind,
      seed,
      metric: task.metric,
      rows: task.train.length,
      crossFitted,
      standardError,
      real,
      miss,
      folds: lock.folds,
    };
    if (flags.keep)
      appendFileSync(flags.keep, `${JSON.stringify({ ...record, foldScores: summary.foldScores })}\n`);
    return { miss, isShuffled: lock.folds.shuffle === true };
  });
}

/** How often the reported 95% interval holds the score on fresh rows, on synthetic tables with no fold settings. */
export async function run(args: string[]): Promise<void> {
  const { values: flags } = parseArgs({
    args,
    options: {
      kinds: { type: "string", default: "all" },
      tables: { type: "string", default: "40" },
      seed: { type: "string", default: "0" },
      learners: { type: "string" },
      "no-test": { type: "boolean" },
      keep: { type: "string" },
    },
  });
  const rows = [];
  for (const kind of chooseNames("kinds", flags.kinds, KINDS) as Kind[]) {
    const outcomes: Outcome[] = [];
    for (let table = 0; table < Number(flags.tables); table++)
      outcomes.push(await tryTable(kind, Number(flags.seed) + table, flags));
    const misses = outcomes.map(({ miss }) => miss);
    rows.push({
      Kind: kind,
      "Interval holds": `${misses.filter((miss) => Math.abs(miss) <= Z_95).length} of ${misses.length}`,
      "Mean miss": mean(misses).toFixed(2),
      // This is 1 for an interval that is just as wide as it needs to be, and less for a wider one.
      "RMS miss": Math.sqrt(mean(misses.map((miss) => miss ** 2))).toFixed(2),
      "Shuffled folds": outcomes.filter(({ isShuffled }) => isShuffled).length,
    });
  }
  printTable(rows);
}
