import { parseArgs } from "node:util";
import { type Column, createRng } from "@foldfarm/core";
import { BUILT_IN, type Dataset, findLearner, probeEngines } from "@foldfarm/learners";
import { askPython, chooseNames, formatRatios, MACHINE, median, printTable, timed } from "./harness.ts";

const FULL = {
  layers: 3,
  width: 256,
  activation: "selu",
  periodicOutputs: 3,
  weightAverage: 0,
  batchSize: 256,
};
const SHORT = { ...FULL, width: 512, activation: "gelu", periodicOutputs: 5, weightAverage: 0.998 };
const CASES = {
  narrow: { numbers: 8, categories: 0, epochs: 4, network: FULL },
  mixed: { numbers: 6, categories: 8, epochs: 4, network: FULL },
  wide: { numbers: 60, categories: 0, epochs: 2, network: FULL },
  short: { numbers: 20, categories: 0, epochs: 1, network: SHORT },
};
type Case = (typeof CASES)[keyof typeof CASES];
const [ROWS, CLASSES, LEVELS] = [16_384, 3, 20];

/** Synthetic: a step's time does not depend on what the rows say. */
function randomRows({ numbers, categories }: Case): Dataset {
  const rng = createRng(1);
  const levels = Array.from({ length: LEVELS }, (_, level) => String(level));
  const columns = Array.from({ length: numbers + categories }, (_, place): Column =>
    place < numbers
      ? { kind: "numeric", name: String(place), values: new Float32Array(ROWS).map(() => rng.normal()) }
      : {
          kind: "category",
          name: String(place),
          levels,
          codes: new Int32Array(ROWS).map(() => rng.below(LEVELS)),
        },
  );
  return { features: { rows: ROWS, columns }, target: new Float64Array(ROWS).map(() => rng.below(CLASSES)) };
}

/** Our time includes fitting the inputs and drawing the weights. PyTorch's is that of its warm steps alone. */
async function ourSeconds(shape: Case, backend: string): Promise<number> {
  const spec = findLearner("realmlp")!;
  const learner = await spec.load();
  const params = spec.params.parse({ ...shape.network, recipe: "full", epochs: shape.epochs, backend });
  const train = randomRows(shape);
  const goal = { kind: "classification", classes: CLASSES } as const;
  return (await timed(() => learner.fit({ goal, train, params, seed: 1, engine: spec.engines(params)[0] })))
    .seconds;
}

/** FOLDFARM_PYTHON must have PyTorch. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { cases: { type: "string", default: "all" }, repeats: { type: "string", default: "3" } },
  });
  const [openblas] = await probeEngines(["openblas"]);
  if (!openblas.available) console.log(`OpenBLAS is left out. ${openblas.reason} ${openblas.remedy}`);
  const backends = openblas.available ? ["int16", BUILT_IN, "openblas"] : ["int16", BUILT_IN];
  const table = [];
  let version = "";
  for (const name of chooseNames("cases", values.cases, Object.keys(CASES))) {
    const shape = CASES[name as keyof typeof CASES];
    const [peer, ...ours]: number[][] = [[], ...backends.map(() => [])];
    for (let repeat = 0; repeat < Number(values.repeats); repeat++) {
      const request = { ...shape, rows: ROWS, classes: CLASSES, levels: LEVELS };
      const answer = askPython<{ seconds: number; version: string }>("realmlp.py", request);
      version = answer.version;
      peer.push(answer.seconds);
      for (const [place, backend] of backends.entries()) ours[place].push(await ourSeconds(shape, backend));
    }
    const speedOf = (seconds: number[]): number =>
      Math.round((ROWS * shape.epochs) / median(seconds) / 100) * 100;
    const cells = backends.map((backend, place): [string, string] => [
      backend,
      `${speedOf(ours[place])}, ${formatRatios(ours[place].map((seconds, repeat) => peer[repeat] / seconds))}`,
    ]);
    table.push({
      Case: `${name}: ${shape.numbers} numbers, ${shape.categories} categories, 3 × ${shape.network.width} units`,
      PyTorch: speedOf(peer),
      ...Object.fromEntries(cells),
    });
  }
  console.log(
    `Training rows a CPU second on one thread, and our speed over PyTorch ${version}'s. ${MACHINE}\n`,
  );
  printTable(table);
}
