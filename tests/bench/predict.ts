import { parseArgs } from "node:util";
import { type Table, takeRows, unpack } from "@foldfarm/core";
import { BUILT_IN, findLearner, type Model } from "@foldfarm/learners";
import { type Case, CASE_NAMES, loadCase } from "./cases.ts";
import {
  askPython,
  chooseNames,
  formatRatios,
  inScratchFolder,
  MACHINE,
  median,
  printTable,
  quantile,
  timed,
} from "./harness.ts";

const LIKE = { learningRate: 0.05, leaves: 31, l2: 1, columnSample: 0.7 };
const SINGLE_ROWS = 2000;

async function singleRowMilliseconds(model: Model, table: Table): Promise<number[]> {
  const times: number[] = [];
  for (let call = 0; call < SINGLE_ROWS; call++) {
    const row = takeRows(table, Uint32Array.of(call % table.rows));
    const start = performance.now();
    await model.predict(row);
    times.push(performance.now() - start);
  }
  return times;
}

async function compare({ goal, folds, exported }: Case, rounds: number, repeats: number) {
  const [{ train, valid }] = folds;
  const spec = findLearner("gbdt")!;
  const learner = await spec.load();
  const fit = await learner.fit({
    goal,
    train,
    rounds,
    params: spec.params.parse(LIKE),
    seed: 1,
    engine: BUILT_IN,
  });
  const model = await learner.load(fit.model);
  const peer = askPython<{ seconds: number[]; leaves: number; version: string }>("boosters.py", {
    work: "predict",
    library: "lightgbm",
    params: {},
    like: LIKE,
    case: exported,
    rounds,
    repeats,
  });
  const seconds: number[] = [];
  while (seconds.length < repeats) seconds.push((await timed(() => model.predict(valid.features))).seconds);
  const single = await singleRowMilliseconds(model, valid.features);
  const rate = (times: readonly number[]): number => Math.round(valid.features.rows / median(times));
  return {
    "gbdt leaves": unpack<{ values: Float32Array }>(fit.model).values.length,
    "LightGBM leaves": peer.leaves,
    "gbdt rows/s": rate(seconds),
    [`LightGBM ${peer.version} rows/s`]: rate(peer.seconds),
    "gbdt's speed": formatRatios(seconds.map((ours, repeat) => peer.seconds[repeat] / ours)),
    "One row, ms: median, 99th": [0.5, 0.99].map((share) => quantile(single, share).toFixed(3)).join(", "),
  };
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      cases: { type: "string", default: "stellar,adult,housing" },
      rounds: { type: "string", default: "300" },
      repeats: { type: "string", default: "5" },
    },
  });
  console.log(`Predicting with one model of ${values.rounds} rounds, on one thread. ${MACHINE}\n`);
  const rows = [];
  for (const name of chooseNames("cases", values.cases, CASE_NAMES)) {
    const figures = await inScratchFolder(async (folder) =>
      compare(await loadCase(name, folder), Number(values.rounds), Number(values.repeats)),
    );
    rows.push({ Case: name, ...figures });
  }
  printTable(rows);
}
