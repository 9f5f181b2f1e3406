import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createRng, ensembleSettings, findMetric, InputError, stratifiedFolds } from "@foldfarm/core";
import {
  applyBlend,
  type Blend,
  type BlendInput,
  chooseBlend,
  fitBlend,
  scorePredictions,
} from "@foldfarm/ensemble";
import { askPython, formatRatios, inScratchFolder, MACHINE, median, printTable, timed } from "./harness.ts";

type Rows = Pick<BlendInput, "members" | "target">;

interface PeerAnswer {
  readonly kept: number[];
  readonly weights: number[];
  readonly multipliers: number[];
  readonly seconds: number;
  readonly version: string;
}

const SHARES = [0.653818, 0.202899, 0.143283];
const SEPARATION = 2.9;
const FAMILIES = 4;
const DRAWS = 200;

/** Calibrated members that see the same evidence through noise: some their family's, some their own. */
function simulate(rows: number, count: number, seed: number): Rows {
  const rng = createRng(seed);
  const truth = new Float64Array(rows).map(() => {
    const draw = rng.uniform();
    return +(draw > SHARES[0]) + +(draw > SHARES[0] + SHARES[1]);
  });
  // Distant stretches of one sequence are independent, and far cheaper than a sequence for each member.
  const normals = new Float64Array(3 * rows + 1000 * (count + FAMILIES)).map(() => rng.normal());
  const evidence = new Float64Array(3 * rows).map(
    (_, at) => SEPARATION * +(truth[(at / 3) | 0] === at % 3) + rng.normal(),
  );
  const members = Array.from({ length: count }, (_, member) => {
    const family = member % FAMILIES;
    const [shared, own] = [0.1 + 0.06 * family, 0.02 + 0.04 * (member % 5)];
    const slope = SEPARATION / (1 + shared ** 2 + own ** 2);
    const values = new Float64Array(3 * rows);
    for (let start = 0; start < values.length; start += 3) {
      let total = 0;
      for (let at = start; at < start + 3; at++) {
        const noise = shared * normals[at + 1000 * family] + own * normals[at + 1000 * (FAMILIES + member)];
        total += values[at] = SHARES[at - start] * Math.exp(slope * (evidence[at] + noise));
      }
      for (let at = start; at < start + 3; at++) values[at] /= total;
    }
    return { name: `member${member}`, oof: { rows, outputs: 3, values } };
  });
  return { members, target: { task: { kind: "multiclass", classes: ["a", "b", "c"] }, values: truth } };
}

function exportRows({ members, target }: Rows, folder: string): object {
  const write = (name: string, values: Float32Array | Float64Array): string => {
    writeFileSync(join(folder, name), values);
    return join(folder, name);
  };
  return {
    truth: write("truth", target.values),
    members: members.map(({ name, oof }) => write(name, new Float32Array(oof.values))),
  };
}

function readSize(flag: string, text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InputError(`--${flag} cannot be ${JSON.stringify(text)}. Give a whole number above 0.`);
}

/** `pnpm bench blend [--rows N] [--members N] [--repeats N]` */
export async function run(flags: string[]): Promise<void> {
  const { values } = parseArgs({
    args: flags,
    options: {
      rows: { type: "string", default: "577347" },
      members: { type: "string", default: "20" },
      repeats: { type: "string", default: "3" },
    },
  });
  const [rows, members, repeats] = (["rows", "members", "repeats"] as const).map((flag) =>
    readSize(flag, values[flag]),
  );
  const training = simulate(rows, members, 1);
  const metric = findMetric("balanced_accuracy");
  const folds = stratifiedFolds(training.target, 5, 42);
  const input = { ...training, folds, metric, settings: ensembleSettings.parse({}) };
  const { plain, rounds } = await inScratchFolder(async (folder) => {
    const request = { ...exportRows(training, folder), draws: DRAWS };
    const askPeer = (tuned: boolean): PeerAnswer => askPython("blend.py", { ...request, tuned });
    const rounds = [];
    for (let repeat = 0; repeat < repeats; repeat++) {
      const tuned = askPeer(true);
      rounds.push({
        tuned,
        chosen: await timed(() => chooseBlend(input)),
        full: await timed(() => fitBlend(input)),
      });
    }
    return { plain: askPeer(false), rounds };
  });

  const fresh = simulate(rows, members, 2);
  const describe = (work: string, blend: Blend, runs: { seconds: number }[]): Record<string, string> => {
    const predicted = applyBlend(blend, new Map(fresh.members.map(({ name, oof }) => [name, oof])));
    return {
      Work: work,
      "CPU s": median(runs.map(({ seconds }) => seconds)).toFixed(2),
      "Against plain": formatRatios(runs.map(({ seconds }) => plain.seconds / seconds)),
      "Against tuned": formatRatios(runs.map(({ seconds }, at) => rounds[at].tuned.seconds / seconds)),
      "Score on fresh rows": scorePredictions(metric, blend.decision, predicted, fresh.target).toFixed(5),
    };
  };
  const blendOf = ({ kept, weights, multipliers }: PeerAnswer): Blend => ({
    members: kept.map((member) => training.members[member].name),
    combiner: { kind: "weights", weights },
    decision: { rule: "multipliers", multipliers },
  });
  const [first] = rounds;
  console.log(
    `${MACHINE}, NumPy ${plain.version}. Synthetic: ${rows} rows × 3 classes × ${members} members.`,
  );
  console.log(`NumPy prunes, tries ${DRAWS} Dirichlet draws, refines the best and searches multipliers.\n`);
  printTable([
    describe("NumPy, plain: argmax and bincount", blendOf(plain), [plain]),
    describe(
      "NumPy, tuned: rows sorted by class",
      blendOf(first.tuned),
      rounds.map(({ tuned }) => tuned),
    ),
    describe(
      "foldfarm: prune, contest, multipliers",
      first.chosen.result,
      rounds.map(({ chosen }) => chosen),
    ),
    describe(
      "foldfarm: that cross-fitted, and members' scores",
      first.full.result.blend,
      rounds.map(({ full }) => full),
    ),
  ]);
}
