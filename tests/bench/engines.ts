import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { summaryIn } from "./bench-tasks.ts";
import { secondsOf } from "./command.ts";
import { askPython, formatRatios, inScratchFolder, MACHINE, median, printTable } from "./harness.ts";

const SEEDS = 3;
const STOPPING = { rounds: 1000, patience: 50 };
const PARAMS = {
  xgboost: { learning_rate: 0.08, max_depth: 6, subsample: 0.65 },
  lightgbm: {
    learning_rate: 0.04,
    num_leaves: 50,
    min_data_in_leaf: 40,
    bagging_fraction: 0.75,
    bagging_freq: 1,
  },
};
const CORES = availableParallelism();
const TABLE = "--train train.csv --test test.csv --id id --target class --metric log_loss";

function race(cwd: string, library: string, params: object, repeats: number): Record<string, string> {
  const member = { learner: library, seeds: SEEDS, params: { ...params, ...STOPPING } };
  writeFileSync(join(cwd, `${library}.yaml`), JSON.stringify({ members: [member] }));
  const files = { train: "train.csv", test: "test.csv", folds: "folds/folds.csv", out: "peer.csv" };
  const paths = Object.fromEntries(Object.entries(files).map(([name, file]) => [name, join(cwd, file)]));
  const request = { library, params, stopping: STOPPING, seeds: SEEDS, processes: CORES, ...paths };
  const timePeer = () => {
    const start = performance.now();
    const answer = askPython<{ loss: number; version: string }>("engines.py", request);
    return { ...answer, seconds: (performance.now() - start) / 1000 };
  };
  const rounds = Array.from({ length: repeats }, (_, turn) => ({
    ours: secondsOf(cwd, `run ${library}.yaml ${TABLE} --store ${library}-store${turn} --out ${library}`),
    peer: timePeer(),
  }));
  const [{ rawScore, engine }] = summaryIn(cwd, library).members;
  return {
    Library: `${library}: Python's ${rounds[0].peer.version}, our ${engine?.version}`,
    "Its OOF log loss": rounds[0].peer.loss.toFixed(5),
    Ours: rawScore.toFixed(5),
    "Its seconds": median(rounds.map(({ peer }) => peer.seconds)).toFixed(1),
    "Our seconds": median(rounds.map(({ ours }) => ours)).toFixed(1),
    Speed: formatRatios(rounds.map(({ ours, peer }) => peer.seconds / ours)),
  };
}

/** Whole commands in wall time, from CSV files to test predictions. It needs the engines. */
export function run(args: string[]): Promise<void> {
  const text = (fallback: string) => ({ type: "string", default: fallback }) as const;
  const { rows, repeats } = parseArgs({ args, options: { rows: text("50000"), repeats: text("2") } }).values;
  return inScratchFolder((cwd) => {
    secondsOf(cwd, `synth stellar --rows ${rows} --out .`);
    secondsOf(cwd, `run ${TABLE} --learners linear --out linear`);
    secondsOf(cwd, "export linear --out folds");
    console.log(
      `5 folds × ${SEEDS} seeds on ${rows} synthetic stellar rows, on ${CORES} cores. ${MACHINE}\n`,
    );
    printTable(Object.entries(PARAMS).map(([name, params]) => race(cwd, name, params, Number(repeats))));
  });
}
