import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readColumns } from "@foldfarm/data";
import type { Shard } from "@foldfarm/formats";
import { loadModel } from "@foldfarm/serving";
import { openStore, readPins } from "@foldfarm/store";
import { summaryIn } from "./bench-tasks.ts";
import { secondsOf } from "./command.ts";
import { chooseNames, inScratchFolder, MACHINE, median, printTable, quantile } from "./harness.ts";

type Figures = Record<string, string>;

const STELLAR = join(import.meta.dirname, "../../configs/stellar.yaml");
const TABLE = "--train train.csv --test test.csv --id id --target class";
const REPEATS = 5;
const SERVED_ROWS = 3000;

/** A run with a new store, and the shards of its cells. */
async function freshRun(cwd: string, name: string, flags: string) {
  const startedAt = Date.now();
  const seconds = secondsOf(cwd, `run ${flags} --store ${name}-store --out ${name}`);
  const { run } = summaryIn(cwd, name);
  const store = await openStore(join(cwd, `${name}-store`));
  const pins = (await readPins(store, run)).filter(({ kind }) => kind === "fit");
  const cells = (await Promise.all(pins.map(({ key }) => store.readShard(key)))) as Shard[];
  const firstStart = Math.min(...cells.map((cell) => cell.finishedAt - 1000 * cell.seconds));
  return {
    seconds,
    cells,
    untilFirstCell: (firstStart - startedAt) / 1000,
    whileTraining: (Math.max(...cells.map((cell) => cell.finishedAt)) - firstStart) / 1000,
    training: cells.reduce((sum, cell) => sum + cell.seconds, 0),
  };
}

async function medianOf(measure: (turn: number) => number | Promise<number>): Promise<string> {
  const seconds: number[] = [];
  while (seconds.length < REPEATS) seconds.push(await measure(seconds.length));
  return `${median(seconds).toFixed(2)} s (${Math.min(...seconds).toFixed(2)}–${Math.max(...seconds).toFixed(2)})`;
}

async function starting(cwd: string): Promise<Figures> {
  secondsOf(cwd, "synth stellar --rows 2000 --out .");
  const flags = `${TABLE} --learners linear`;
  return {
    "--help": await medianOf(() => secondsOf(cwd, "--help")),
    "From command to first cell": await medianOf(
      async (turn) => (await freshRun(cwd, `cold${turn}`, flags)).untilFirstCell,
    ),
    "A repeat of a finished run": await medianOf(() =>
      secondsOf(cwd, `run ${flags} --store cold0-store --out again`),
    ),
  };
}

async function scaling(cwd: string): Promise<Figures> {
  secondsOf(cwd, "synth stellar --rows 20000 --out .");
  writeFileSync(
    join(cwd, "seeds.yaml"),
    "members: [{ learner: gbdt, seeds: 6, params: { learningRate: 0.015 } }]",
  );
  const [one, two] = [
    await freshRun(cwd, "one", `seeds.yaml ${TABLE} --workers 1`),
    await freshRun(cwd, "two", `seeds.yaml ${TABLE} --workers 2`),
  ];
  return {
    [`Overhead between ${one.cells.length} cells of ${(one.training / one.cells.length).toFixed(2)} s`]: `${(100 * (one.whileTraining / one.training - 1)).toFixed(1)}%`,
    "Two workers over one: while training; whole command": `${(one.whileTraining / two.whileTraining).toFixed(2)}×; ${(one.seconds / two.seconds).toFixed(2)}×`,
    "A cell's own time beside another, over its time alone": `${(two.training / one.training).toFixed(2)}×`,
  };
}

async function serving(cwd: string): Promise<Figures> {
  secondsOf(cwd, "synth stellar --rows 20000 --out .");
  await freshRun(cwd, "whole", `${TABLE} --metric log_loss`);
  secondsOf(cwd, "export whole --deployable --store whole-store --out deployable");
  const { members } = summaryIn(cwd, "deployable");
  const columns = await readColumns({ path: join(cwd, "test.csv"), name: "test.csv" });
  const model = await loadModel(join(cwd, "deployable"));
  const times: number[] = [];
  for (let row = 0; row < SERVED_ROWS; row++) {
    const record = Object.fromEntries(columns.map(({ name, values }) => [name, values[row]]));
    const start = performance.now();
    await model.predict([record]);
    times.push(performance.now() - start);
  }
  const [middle, tail] = [0.5, 0.99].map((share) => quantile(times, share).toFixed(2));
  return {
    [`One row through ${members.map(({ name }) => name).join(", ")}: median; 99th percentile`]: `${middle} ms; ${tail} ms`,
  };
}

async function large(cwd: string, rows: string): Promise<Figures> {
  secondsOf(cwd, `synth stellar --rows ${rows} --out .`);
  const recipe = readFileSync(STELLAR, "utf8").replace(
    /^members:.*?(?=^\w)/ms,
    "members: [{ learner: gbdt, params: { learningRate: 0.3, rounds: 40 } }]\n",
  );
  writeFileSync(join(cwd, "stellar.yaml"), recipe);
  const { seconds, cells, untilFirstCell } = await freshRun(cwd, "large", "stellar.yaml");
  const megabytes = Math.max(...cells.map(({ peakBytes }) => peakBytes)) / 2 ** 20;
  return {
    [`${rows} rows of the stellar recipe, 40 rounds: whole run; until the first cell; a cell's peak`]: `${seconds.toFixed(1)} s; ${untilFirstCell.toFixed(1)} s; ${megabytes.toFixed(0)} MB`,
  };
}

/** The farm's own costs, through the command line and in wall time, on synthetic rows. */
export async function run(args: string[]): Promise<void> {
  const options = {
    parts: { type: "string", default: "all" },
    rows: { type: "string", default: "577347" },
  } as const;
  const { values } = parseArgs({ args, options });
  const parts: Record<string, (cwd: string) => Promise<Figures>> = {
    starting,
    scaling,
    serving,
    large: (cwd) => large(cwd, values.rows),
  };
  console.log(MACHINE);
  for (const part of chooseNames("parts", values.parts, Object.keys(parts))) {
    printTable(
      Object.entries(await inScratchFolder(parts[part])).map(([What, Measured]) => ({ What, Measured })),
    );
  }
}
