import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CLI, summaryIn } from "./bench-tasks.ts";
import { type CommandTimes, secondsOf, timeProgram } from "./command.ts";
import { formatRatios, inScratchFolder, MACHINE, median, printTable, PYTHON } from "./harness.ts";

const TABLE = "--train train.csv --test test.csv --id id --target class --metric log_loss";
const STOPPING = { rounds: 5000, patience: 30 };
const CORES = availableParallelism();

/** Both sides search every threshold, in trees of 31 leaves, and are otherwise left at their defaults. */
function race(cwd: string, learningRate: number, repeats: number): void {
  const member = { learner: "gbdt", params: { learningRate, randomSplits: 0, ...STOPPING } };
  writeFileSync(join(cwd, "gbdt.yaml"), JSON.stringify({ members: [member] }));
  const request = {
    library: "lightgbm",
    params: { learning_rate: learningRate, feature_fraction: 0.7, lambda_l2: 1 },
    stopping: STOPPING,
    seeds: 1,
    processes: CORES,
    ...{ train: "train.csv", test: "test.csv", folds: "folds/folds.csv", out: "peer.csv" },
  };
  const turns = Array.from({ length: repeats }, (_, turn) => ({
    ours: timeProgram(cwd, [
      process.execPath,
      CLI,
      ...`run gbdt.yaml ${TABLE} --store store${turn} --out gbdt`.split(" "),
    ]),
    peer: timeProgram(cwd, [PYTHON, join(import.meta.dirname, "engines.py")], JSON.stringify(request)),
  }));
  const peer = JSON.parse(turns[0].peer.output) as { loss: number; version: string };
  const [{ rawScore }] = summaryIn(cwd, "gbdt").members;
  console.log(
    `OOF log loss: LightGBM ${peer.version} ${peer.loss.toFixed(5)}, ours ${rawScore.toFixed(5)}.\n`,
  );
  const row = (Time: string, key: keyof CommandTimes) => ({
    Time,
    "Its seconds": median(turns.map(({ peer }) => peer[key])).toFixed(1),
    "Our seconds": median(turns.map(({ ours }) => ours[key])).toFixed(1),
    Speed: formatRatios(turns.map(({ ours, peer }) => peer[key] / ours[key])),
  });
  printTable([row("Wall", "wall"), row("CPU", "cpu")]);
}

/**
 * A whole `gbdt` run against a LightGBM script on the same five folds, from CSV files to test predictions.
 * `--rows N`, `--rate R` for both sides' learning rate, and `--repeats N`.
 */
export function run(args: string[]): Promise<void> {
  const text = (fallback: string) => ({ type: "string", default: fallback }) as const;
  const options = { rows: text("200000"), rate: text("0.1"), repeats: text("2") };
  const { rows, rate, repeats } = parseArgs({ args, options }).values;
  return inScratchFolder((cwd) => {
    secondsOf(cwd, `synth stellar --rows ${rows} --out .`);
    writeFileSync(join(cwd, "folds.yaml"), "members: [{ learner: constant }]");
    secondsOf(cwd, `run folds.yaml ${TABLE} --out constant`);
    secondsOf(cwd, "export constant --out folds");
    console.log(`5 folds of ${rows} synthetic stellar rows, on ${CORES} cores. ${MACHINE}\n`);
    race(cwd, Number(rate), Number(repeats));
  });
}
