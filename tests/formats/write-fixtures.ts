/**
 * Has a released foldfarm write the stores and run folders that `formats.test.ts` opens:
 *
 *     npx tsx tests/formats/write-fixtures.ts RELEASE/packages/foldfarm/dist/cli.js
 *
 * Run it once for each release. The output goes to `fixtures/VERSION`, and is never edited or written again.
 */
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { createRng } from "@foldfarm/core";
import { stringify } from "yaml";
import { pick, type Row, toyRows, writeCsv } from "../support/tables.ts";

const cli = resolve(process.argv[2]);
// A journal records the full paths of its run's files, so the runs happen in a folder that names no user.
const workFolder = join(tmpdir(), "fixture");

const FEATURES = ["a", "b", "noise", "colour", "shop", "code", "day"];
const TINY_GBDT = { learner: "gbdt", params: { rounds: 4, leaves: 3, bins: 8, learningRate: 0.4 } };
const TINY_REALMLP = { learner: "realmlp", params: { epochs: 3, width: 8, layers: 1, periodicOutputs: 1 } };

interface Fixture {
  readonly target: string;
  /** The experiment, apart from the training and test tables. */
  readonly settings: { readonly data?: object } & Record<string, unknown>;
}

const FIXTURES: Record<string, Fixture> = {
  // Every recipe and transform, and every learner that needs no engine. The plain mean keeps all members in the artifact.
  classification: {
    target: "size",
    settings: {
      data: { reference: { file: "reference.csv", weight: 0 } },
      metric: "log_loss",
      folds: { count: 2 },
      features: [
        { photometry: { bands: ["a", "b"] } },
        { sky: { ra: "a", dec: "noise" } },
        { sql: { product: "a * b" } },
        { cross: ["colour", "shop"] },
      ],
      members: [
        {
          ...TINY_GBDT,
          features: [
            { integerCodes: ["code"] },
            { combine: { pairs: 2, triples: 1 } },
            { arithmetic: { count: 2 } },
            { targetEncode: {} },
            { referenceEncode: ["colour"] },
            { informationGain: { keep: 12 } },
          ],
        },
        {
          learner: "forest",
          params: { trees: 2, depth: 3 },
          features: [{ groupBy: { by: ["shop"], columns: ["a"] } }, { undersample: {} }],
        },
        {
          learner: "linear",
          classWeight: "balanced",
          features: [
            { impute: { flag: true } },
            { clamp: {} },
            { frequencyEncode: {} },
            { oneHot: ["colour"] },
          ],
        },
        { ...TINY_REALMLP, features: [{ select: ["a", "b", "colour"] }, { isolationForest: { trees: 5 } }] },
        { learner: "knn", features: [{ select: ["a", "b"] }, { standardize: {} }] },
        { learner: "svm", params: { landmarks: 6 }, stack: ["linear"] },
      ],
      ensemble: { combiners: ["mean"], prune: 1 },
    },
  },
  // The clock chooses the members, so the journal holds choices. The blend and its threshold are the defaults.
  budget: {
    target: "flag",
    settings: {
      metric: "balanced_accuracy",
      folds: { count: 2 },
      budget: "3s",
      portfolio: { learners: ["gbdt", "linear"] },
    },
  },
  regression: {
    target: "amount",
    settings: {
      metric: "rmse",
      folds: { count: 3, time: "day", holdout: 0.2 },
      members: [
        { learner: "linear", sweep: { trials: 2, prune: false } },
        { learner: "svm", params: { landmarks: 6 } },
        { ...TINY_GBDT, seeds: 2, refit: true },
        { ...TINY_REALMLP, residual: { columns: ["a"] } },
        { learner: "tfjs", params: { backend: "wasm", epochs: 2, layers: [{ type: "dense", units: 3 }] } },
        { learner: "sequence", params: { epochs: 2, width: 2, architecture: "mlp" } },
      ],
      ensemble: { combiners: ["mean"], prune: 1 },
    },
  },
};

/** Synthetic rows with numbers, gaps, categories, integer codes and a date that rises with the id. */
function rowsOf(count: number, seed: number, firstId: number): Row[] {
  const rng = createRng(seed + 100);
  return toyRows(count, seed, firstId).map((row, index) => ({
    ...row,
    b: index % 11 === 5 ? "" : row.b,
    shop: `shop ${rng.below(4)}`,
    code: 10 * rng.below(5),
    day: new Date(Date.UTC(2020, 0, 1 + firstId + index)).toISOString().slice(0, 10),
  }));
}

function foldfarm(cwd: string, command: string): string {
  return execFileSync(process.execPath, [cli, ...command.split(" ")], { cwd, encoding: "utf8" });
}

function writeFixture(folder: string, { target, settings }: Fixture): void {
  mkdirSync(folder, { recursive: true });
  writeCsv(folder, "train.csv", pick(rowsOf(90, 1, 0), "id", ...FEATURES, target));
  writeCsv(folder, "test.csv", pick(rowsOf(20, 2, 90), "id", ...FEATURES));
  if (settings.data) writeCsv(folder, "reference.csv", pick(rowsOf(20, 3, 110), "id", ...FEATURES, target));
  const data = { train: "train.csv", test: "test.csv", id: "id", target, ...settings.data };
  writeFileSync(join(folder, "experiment.yaml"), stringify({ ...settings, data }));
  foldfarm(folder, "run experiment.yaml --store store --out run --workers 1 --no-dashboard");
  const probabilities = target === "amount" ? "" : " --probabilities";
  foldfarm(folder, `predict run test.csv --out predicted.csv${probabilities}`);
}

const destination = join(import.meta.dirname, "fixtures", foldfarm(".", "--version").trim());
for (const folder of [destination, workFolder])
  if (existsSync(folder)) throw new Error(`${folder} exists already, and this script replaces nothing.`);
for (const [name, fixture] of Object.entries(FIXTURES)) writeFixture(join(workFolder, name), fixture);
writeFileSync(join(workFolder, "SYNTHETIC.txt"), "Synthetic data, from tests/formats/write-fixtures.ts\n");
// The report is large, and nothing reads it back.
cpSync(workFolder, destination, { recursive: true, filter: (path) => basename(path) !== "report.html" });
rmSync(workFolder, { recursive: true });
