import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { secondsOf } from "./command.ts";
import { askPython, inScratchFolder, MACHINE, median, printTable, quantile } from "./harness.ts";

const PACKAGE = join(import.meta.dirname, "../../packages/python/src");
/** Training is the same work on both sides, so little of it is done. That keeps its noise out of the difference. */
const SETTINGS = {
  folds: { count: 2, shuffle: true },
  members: [{ learner: "gbdt", params: { rounds: 2 } }],
};

const ask = <Answer>(request: object): Answer =>
  askPython("python_client.py", { package: PACKAGE, ...request });

function oneRow(folder: string): void {
  const times = ask<Record<string, number[]>>({ work: "row", folder });
  printTable(
    Object.entries(times).map(([name, each]) => ({
      "predict_proba of one row": name,
      "Median, ms": median(each).toFixed(2),
      "99th percentile": quantile(each, 0.99).toFixed(2),
    })),
  );
}

function largeFit(folder: string, rows: string, repeats: number): void {
  writeFileSync(
    join(folder, "experiment.yaml"),
    JSON.stringify({ data: { target: "class", id: "id" }, ...SETTINGS }),
  );
  const pairs = Array.from({ length: repeats }, (_, turn) =>
    ["command", "fit"].map((work) =>
      ask<number>({ work, folder, store: `${work}${turn}`, settings: SETTINGS }),
    ),
  );
  const describe = (seconds: number[]) =>
    `${median(seconds).toFixed(2)} (${Math.min(...seconds).toFixed(2)} to ${Math.max(...seconds).toFixed(2)})`;
  printTable([
    {
      Rows: rows,
      "The command on a CSV file, s": describe(pairs.map(([command]) => command)),
      "fit on a pandas frame, s": describe(pairs.map(([, fit]) => fit)),
      "Added, s": describe(pairs.map(([command, fit]) => fit - command)),
    },
  ]);
}

/** What the Python package costs, in wall time, on synthetic rows. FOLDFARM_PYTHON needs its dependencies and Polars. */
export async function run(args: string[]): Promise<void> {
  const options = {
    rows: { type: "string", default: "600000" },
    repeats: { type: "string", default: "3" },
  } as const;
  const { values } = parseArgs({ args, options });
  console.log(`${MACHINE}. Both sides run on the Node that pip installed.\n`);
  await inScratchFolder((folder) => {
    secondsOf(folder, `synth stellar --rows ${values.rows} --out .`);
    oneRow(folder);
    largeFit(folder, values.rows, Number(values.repeats));
  });
}
