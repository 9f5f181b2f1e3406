import { parseArgs } from "node:util";
import { InputError, mean } from "@foldfarm/core";
import { BUILT_IN, findLearner } from "@foldfarm/learners";
import { type Case, CASE_NAMES, loadCase } from "./cases.ts";
import {
  askPython,
  chooseNames,
  formatRatios,
  geometricMean,
  inScratchFolder,
  MACHINE,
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

/** A case this quick is timed several times. */
const MOST_SECONDS_TO_REPEAT = 10;
const REPEATS = 3;

/** Trains every fold, from raw columns, for at most `rounds`. The result is each fold's validation losses. */
async function trainOurs({ goal, folds }: Case, rounds: number) {
  const spec = findLearner("gbdt")!;
  const learner = await spec.load();
  const params = spec.params.parse({ ...LIKE, rounds });
  // Columns that gbdt has seen before would spare it some of the binning.
  const fresh = folds.map(({ train, valid }) => ({ train: structuredClone(train), valid }));
  return timed(async () => {
    const curves: (readonly number[])[] = [];
    for (const fold of fresh)
      curves.push((await learner.fit({ goal, ...fold, params, seed: 1, engine: BUILT_IN })).curve!);
    return curves;
  });
}

interface Traces {
  readonly version: string;
  /** Given in place of `folds`. */
  readonly failure?: string;
  /** After each round, the validation loss and the seconds so far. */
  readonly folds: readonly { readonly losses: number[]; readonly seconds: number[] }[];
}

function trainPeer(name: string, { exported }: Case, rounds: number): Traces {
  return askPython("boosters.py", { work: "fit", ...PEERS[name], like: LIKE, case: exported, rounds });
}

const secondsTo = (rounds: number, { folds }: Traces): number =>
  folds.reduce((sum, { seconds }) => sum + seconds[Math.min(rounds, seconds.length) - 1], 0);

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

async function race(rows: Case, ourLosses: readonly number[], name: string) {
  const traces = trainPeer(name, rows, MOST_ROUNDS);
  if (traces.failure !== undefined) {
    console.log(`${name} ${traces.version} failed, and is left out: ${traces.failure}\n`);
    return undefined;
  }
  const losses = keptLosses(traces.folds.map((fold) => fold.losses));
  const best = Math.min(...losses);
  const [peerRounds, ourRounds] = [losses, ourLosses].map((each) => roundsTo(best * TOLERANCE, each));
  const peerSeconds = [secondsTo(peerRounds, traces)];
  while (peerSeconds[0] < MOST_SECONDS_TO_REPEAT && peerSeconds.length < REPEATS) {
    peerSeconds.push(secondsTo(peerRounds, trainPeer(name, rows, peerRounds)));
  }
  const ourSeconds: number[] = [];
  while (ourSeconds.length < peerSeconds.length) {
    ourSeconds.push(ourRounds ? (await trainOurs(rows, ourRounds)).seconds : Infinity);
  }
  const ratios = peerSeconds.map((seconds, repeat) => seconds / ourSeconds[repeat]);
  return {
    name,
    version: traces.version,
    best,
    peerRounds,
    ourRounds,
    peerSeconds: median(peerSeconds),
    ourSeconds: median(ourSeconds),
    ratios,
  };
}

/** Prints every race, and returns our speed over that of the fastest sound peer. */
async function compare(rows: Case, peers: readonly string[]): Promise<number> {
  const ourLosses = keptLosses((await trainOurs(rows, MOST_ROUNDS)).result);
  console.log(`${rows.description}. Best gbdt loss: ${Math.min(...ourLosses).toPrecision(5)}\n`);
  const races = [];
  for (const name of peers) {
    const result = await race(rows, ourLosses, name);
    if (result) races.push(result);
  }
  if (races.length === 0) throw new InputError("Every peer failed on this case. Choose others with --peers.");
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

/** `--full` takes every case and every peer. Exits 1 if gbdt is slower than the fastest sound peer in any case. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      cases: { type: "string", default: "stellar,synthetic" },
      peers: { type: "string", default: "lightgbm,lightgbm-goss" },
      full: { type: "boolean", default: false },
    },
  });
  const peers = chooseNames("peers", values.full ? "all" : values.peers, Object.keys(PEERS));
  console.log(
    `CPU seconds on one thread to come within 0.5% of each peer's best validation loss. ${MACHINE}\n`,
  );
  const speeds: number[] = [];
  for (const name of chooseNames("cases", values.full ? "all" : values.cases, CASE_NAMES)) {
    speeds.push(await inScratchFolder(async (folder) => compare(await loadCase(name, folder), peers)));
  }
  const least = Math.min(...speeds);
  console.log(
    `Against the fastest sound peer: ${geometricMean(speeds).toFixed(2)}× in geometric mean, ${least.toFixed(2)}× at least.`,
  );
  if (least < 1) process.exitCode = 1;
}
