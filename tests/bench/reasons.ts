import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import { mean } from "@foldfarm/core";
import { readColumns } from "@foldfarm/data";
import { loadModel, type SavedModel } from "@foldfarm/serving";
import { ARENA, CLI, runTask, taskFile } from "./bench-tasks.ts";
import { askPython, chooseNames, inScratchFolder, MACHINE, median, printTable, timed } from "./harness.ts";

type Row = Record<string, unknown>;

const TIMED_ROWS = 200;
/** shap's exact method predicts every subset of the columns with every background row, so it must be given little. */
const SHAP = { rows: 8, background: 200, mostColumns: 10 };

async function recordsIn(path: string): Promise<Row[]> {
  const columns = await readColumns({ path, name: path });
  return Array.from({ length: TIMED_ROWS }, (_, row) =>
    Object.fromEntries(columns.map(({ name, values }) => [name, values[row]])),
  );
}

/** The median over rows of a second pass, when the code is warm. */
async function oneRowMilliseconds(model: SavedModel, rows: readonly Row[]): Promise<number> {
  const times: number[] = [];
  for (const row of [...rows, ...rows]) {
    const start = performance.now();
    await model.predict([row]);
    times.push(performance.now() - start);
  }
  return median(times.slice(rows.length));
}

/** The root mean square difference from shap's values, as a share of their own root mean square. */
async function differenceFromShap(task: string, out: string, rows: readonly Row[]): Promise<string> {
  const background = `${out}-background.csv`;
  const lines = gunzipSync(readFileSync(taskFile(task, "train.csv")))
    .toString()
    .trimEnd()
    .split("\n");
  const step = Math.ceil(lines.length / SHAP.background);
  writeFileSync(background, lines.filter((_, at) => at % step === 0).join("\n"));
  const model = await loadModel(out, { background });
  const ours = (await model.predict(rows.slice(0, SHAP.rows), { reasons: model.columns.length })).map(
    ({ reasons }) => reasons![0],
  );
  await model.close();
  const { values } = askPython<{ values: Record<string, number>[] }>("../parity/shap-values.py", {
    cli: CLI,
    run: out,
    background,
    rows: taskFile(task, "test.csv"),
    count: SHAP.rows,
    columns: model.columns,
    output: model.task.kind === "regression" ? ours[0].output : `probability_${ours[0].output}`,
  });
  const pairs = ours.flatMap(({ contributions }, row) =>
    contributions.map(({ name, contribution }) => [contribution, values[row][name]]),
  );
  const share = mean(pairs.map(([a, b]) => (a - b) * (a - b))) / mean(pairs.map(([, b]) => b * b));
  return `${(100 * Math.sqrt(share)).toFixed(1)}%`;
}

async function measure(name: string, scratch: string, withShap: boolean) {
  const [task, out] = [join(ARENA, name), join(scratch, name)];
  runTask(task, out, []);
  const rows = await recordsIn(taskFile(task, "test.csv"));
  const model = await loadModel(out);
  const oneRow = await oneRowMilliseconds(model, rows);
  const first = await timed(() => model.predict(rows.slice(0, 1), { reasons: 3 }));
  const all = await timed(() => model.predict(rows, { reasons: 3 }));
  await model.close();
  const canCompare = withShap && model.columns.length <= SHAP.mostColumns && model.task.kind !== "multiclass";
  return {
    Task: name,
    Columns: model.columns.length,
    "One prediction, ms": oneRow.toFixed(2),
    "Reasons: first call, s": first.seconds.toFixed(2),
    "Reasons: ms a row": ((1000 * all.seconds) / rows.length).toFixed(1),
    "Difference from shap": canCompare ? await differenceFromShap(task, out, rows) : "",
  };
}

/** Default blends on some arena tasks. `--shap` also compares with the shap package, which takes several minutes. */
export async function run(args: string[]): Promise<void> {
  const tasks = "Bank_Customer_Churn,healthcare_insurance_expenses,houses,qsar-biodeg";
  const { values } = parseArgs({
    args,
    options: { tasks: { type: "string", default: tasks }, shap: { type: "boolean", default: false } },
  });
  await inScratchFolder(async (scratch) => {
    const rows = [];
    for (const name of chooseNames("tasks", values.tasks, readdirSync(ARENA)))
      rows.push(await measure(name, scratch, values.shap));
    console.log(`Default blends, on one thread. Times for reasons are CPU times. ${MACHINE}\n`);
    printTable(rows);
  });
}
