import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { formatShare } from "@foldfarm/core/format";
import type { Comparison } from "@foldfarm/formats";
import { loadModel } from "@foldfarm/serving";
import { compareOn } from "../support/compare.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { inScratchFolder, printTable } from "./harness.ts";
import { drawTask, KINDS, saveRows, scoreOnFresh, type SyntheticTask } from "./honest-tables.ts";

/** The third strongest of six columns. Leaving it out makes a real but small difference. */
const WEAK_COLUMN = "x3";

interface Trial {
  readonly pair: string;
  readonly comparison: Comparison;
  /** The difference of the two saved models on fresh rows. */
  readonly truth?: number;
}

/** `ties` are the settings of folds that keep groups whole or go forward in time. */
type Base = { readonly ties?: object } & Record<string, unknown>;

function seeded({ ties, ...base }: Base, learner: string, seed: number, foldSeed: number): object {
  return { ...base, folds: { ...ties, seed: foldSeed }, members: [{ learner, seeds: [seed] }] };
}

async function seedTrials(farm: DirectFarm, base: Base, learner: string, pair: number): Promise<Trial[]> {
  const [first, second] = [2 * pair, 2 * pair + 1];
  const a = await farm.run(seeded(base, learner, first, first));
  const against = async (foldSeed: number) =>
    compareOn(farm, a, await farm.run(seeded(base, learner, second, foldSeed)));
  return [
    { pair: "Another seed for the model", comparison: await against(first) },
    { pair: "Other seeds for the model and the folds", comparison: await against(second) },
  ];
}

async function trueScore(folder: string, task: SyntheticTask): Promise<number> {
  const model = await loadModel(folder);
  return scoreOnFresh(model, task).finally(() => model.close());
}

function syntheticTrials(learner: string, pair: number): Promise<Trial[]> {
  return inScratchFolder(async (folder) => {
    const farm = new DirectFarm(folder);
    const task = drawTask(KINDS[pair % KINDS.length], Math.floor(pair / KINDS.length));
    const data = { train: saveRows(folder, "train.csv", task.train), target: "y" };
    const ties =
      "customer" in task.train[0] ? { group: "customer" } : "date" in task.train[0] ? { time: "date" } : {};
    const run = (drop: string[]) =>
      farm.run(seeded({ data: { ...data, drop }, metric: task.metric, ties }, learner, 2 * pair, 2 * pair));
    const trials = await seedTrials(farm, { data, metric: task.metric, ties }, learner, pair);
    const [a, b] = [await run([WEAK_COLUMN]), await run([])];
    const truth = (await trueScore(b.out, task)) - (await trueScore(a.out, task));
    return [
      ...trials,
      { pair: "Without and with a weak column", comparison: await compareOn(farm, a, b), truth },
    ];
  });
}

/** Whether the runs' own 95% intervals are apart, which is all that a reader had without pairing. */
function areApartUnpaired({ runs: [a, b] }: Comparison): boolean {
  return Math.abs(a.score - b.score) > 1.96 * Math.hypot(a.standardError ?? NaN, b.standardError ?? NaN);
}

/**
 * How often `compare` calls two seeds of one experiment different, and how often it finds a real difference.
 * Each pair has a synthetic table of its own, unless `--train`, `--target` and `--metric` name one for them all.
 */
export async function run(args: string[]): Promise<void> {
  const text = { type: "string" } as const;
  const { values: flags } = parseArgs({
    args,
    options: {
      pairs: { ...text, default: "100" },
      learner: { ...text, default: "gbdt" },
      train: text,
      target: text,
      metric: text,
    },
  });
  const trials: Trial[] = [];
  await inScratchFolder(async (folder) => {
    const { train, target, metric, learner } = flags;
    const farm = new DirectFarm(folder);
    for (let pair = 0; pair < Number(flags.pairs); pair++) {
      const base = train && { data: { train: resolve(train), target }, metric };
      trials.push(...(await (base ? seedTrials(farm, base, learner, pair) : syntheticTrials(learner, pair))));
    }
  });
  const lines = [...new Set(trials.map(({ pair }) => pair))].map((pair) => {
    const own = trials.filter((trial) => trial.pair === pair);
    const share = (test: (trial: Trial) => boolean): string =>
      formatShare(own.filter(test).length / own.length);
    const isCalled = ({ comparison: { outcome } }: Trial): boolean => outcome === "a" || outcome === "b";
    const ifTrue = (test: (trial: Trial) => boolean): string =>
      own[0].truth === undefined ? "" : share(test);
    return {
      Pair: pair,
      Pairs: own.length,
      "Called different": share(isCalled),
      "Without pairing": share(({ comparison }) => areApartUnpaired(comparison)),
      "Wrong way round": ifTrue(
        (trial) => isCalled(trial) && trial.truth! * trial.comparison.difference! < 0,
      ),
      "Interval covers fresh rows": ifTrue(
        ({ truth, comparison: { interval } }) =>
          interval !== null && interval[0] <= truth! && truth! <= interval[1],
      ),
    };
  });
  printTable(lines);
}
