import { parseArgs } from "node:util";
import { BUILT_IN, findLearner } from "@foldfarm/learners";
import { type Case, CASE_NAMES, loadCase } from "./cases.ts";
import {
  askPython,
  chooseNames,
  formatRatios,
  geometricMean,
  inScratchFolder,
  MACHINE,
  mean,
  median,
  printTable,
  timed,
} from "./harness.ts";

/** Settings that both sides get, where the peer has them. The rate and the leaves are LightGBM's defaults. */
const LIKE = { learningRate: 0.1, leaves: 31, l2: 1, columnSample: 0.7, patience: 30 };
const MOST_ROUNDS = 5000;
/** Both sides are timed until their loss is within this factor of the peer's best. */
const TOLERANCE = 1.005;
/** A peer is sound if its best loss is within this factor of the best that any peer reaches. */
const SOUND = 1.03;

const PEERS: Record<string, { library: string; params: object }> = {
  lightgbm: { library: "lightgbm", params: {} },
  "lightgbm-goss": { library: "lightgbm", params: { data_sample_strategy: "goss" } },
  "lightgbm-quantised": {
    library: "lightgbm",
    params: { use_quantized_grad: true, num_grad_quant_bins: 16, quant_train_renew_leaf: true },
  },
  xgboost: { library: "xgboost", params: { tree_method: "hist", max_depth: 6 } },
  catboost: { library: "catboost", params: { boosting_type: "Plain" } },
};

/** Trains every fold, from raw columns, for at most `rounds`. The result is each fold's validation losses. */
type Trainer = (
  rounds: number,
) => Promise<{ result: (readonly number[])[]; seconds: number; version?: string }>;

async function ourTrainer({ goal, folds }: Case): Promise<Trainer> {
  const spec = findLearner("gbdt")!;
  const learner = await spec.load();
  return (rounds) =>
    timed(async () => {
      const params = spec.params.parse({ ...LIKE, rounds });
      const curves: (readonly number[])[] = [];
      for (const fold of folds)
        curves.push((await learner.fit({ goal, ...fold, params, seed: 1, engine: BUILT_IN })).curve!);
      return curves;
    });
}

function peerTrainer(name: string, { exported }: Case): Trainer {
  return (rounds) =>
    Promise.resolve(
      askPython("boosters.py", { work: "fit", ...PEERS[name], like: LIKE, case: exported, rounds }),
    );
}

/** After each round, the mean over folds of the loss that stopping early would keep. */
function keptLosses(curves: readonly (readonly number[])[]): number[] {
  const best = curves.map(() => Infinity);
  return Array.from({ length: Math.max(...curves.map(({ length }) => length)) }, (_, round) =>
    mean(curves.map((curve, fold) => (best[fold] = Math.min(best[fold], curve[round] ?? Infinity)))),
  );
}

/** 0 if the loss never gets there. */
const roundsTo = (goal: number, losses: readonly number[]): number =>
  losses.findIndex((loss) => loss <= goal) + 1;

async function race(ours: Trainer, ourLosses: readonly number[], peer: Trainer, repeats: number) {
  const { result, version } = await peer(MOST_ROUNDS);
  const losses = keptLosses(result);
  const best = losses.at(-1)!;
  const [peerRounds, ourRounds] = [losses, ourLosses].map((each) => roundsTo(best * TOLERANCE, each));
  const peerSeconds: number[] = [];
  const ourSeconds: number[] = [];
  for (let repeat = 0; repeat < repeats; repeat++) {
    peerSeconds.push((await peer(peerRounds)).seconds);
    ourSeconds.push(ourRounds ? (await ours(ourRounds)).seconds : Infinity);
  }
  const ratios = peerSeconds.map((seconds, repeat) => seconds / ourSeconds[repeat]);
  return {
    version,
    best,
    peerRounds,
    ourRounds,
    peerSeconds: median(peerSeconds),
    ourSeconds: median(ourSeconds),
    ratios,
  };
}

/** Prints every race, and returns our speed over that of the fastest sound peer. */
async function compare(rows: Case, peers: readonly string[], repeats: number): Promise<number> {
  const ours = await ourTrainer(rows);
  const ourLosses = keptLosses((await ours(MOST_ROUNDS)).result);
  console.log(`${rows.description}. Best gbdt loss: ${ourLosses.at(-1)!.toPrecision(5)}\n`);
  const races = [];
  for (const name of peers)
    races.push({ name, ...(await race(ours, ourLosses, peerTrainer(name, rows), repeats)) });
  const lowest = Math.min(...races.map(({ best }) => best));
  const [rival] = races
    .filter(({ best }) => best <= lowest * SOUND)
    .sort((a, b) => a.peerSeconds - b.peerSeconds);
  printTable(
    races.map((each) => ({
      Peer: `${each.name} ${each.version}${each === rival ? " (fastest sound)" : ""}`,
      "Its best loss": each.best.toPrecision(5),
      "Its rounds": each.peerRounds,
      "Its seconds": each.peerSeconds.toFixed(2),
      "gbdt rounds": each.ourRounds || "never gets there",
      "gbdt seconds": each.ourRounds ? each.ourSeconds.toFixed(2) : "",
      "gbdt's speed": formatRatios(each.ratios),
    })),
  );
  return median(rival.ratios);
}

/** Exits 1 if gbdt is slower than the fastest sound peer in any case. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      cases: { type: "string", default: "stellar,synthetic" },
      peers: { type: "string", default: "lightgbm,lightgbm-goss,lightgbm-quantised" },
      repeats: { type: "string", default: "3" },
    },
  });
  const peers = chooseNames("peers", values.peers, Object.keys(PEERS));
  console.log(
    `CPU seconds on one thread to come within 0.5% of each peer's best validation loss. ${MACHINE}\n`,
  );
  const speeds: number[] = [];
  for (const name of chooseNames("cases", values.cases, CASE_NAMES)) {
    speeds.push(
      await inScratchFolder(async (folder) =>
        compare(await loadCase(name, folder), peers, Number(values.repeats)),
      ),
    );
  }
  const least = Math.min(...speeds);
  console.log(
    `Against the fastest sound peer: ${geometricMean(speeds).toFixed(2)}× in geometric mean, ${least.toFixed(2)}× at least.`,
  );
  if (least < 1) process.exitCode = 1;
}
