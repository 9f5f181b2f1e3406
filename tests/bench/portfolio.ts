import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { InputError } from "@foldfarm/core";
import { learntWorth } from "../../packages/plan/src/portfolio/worth.ts";
import { BENCH, splitTasks } from "./bench-tasks.ts";
import { geometricMean, median, printTable } from "./harness.ts";
import { gainsOn, worthsFrom } from "./portfolio/gains.ts";
import { blendLoss, measure, MEASURED, type Measured } from "./portfolio/measure.ts";
import { TrialTable } from "./portfolio/trials.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
/** The other bench tasks repeat a table that is already here, which would flatter a table that is left out. */
const BENCH_TASKS = ["adult", "covertype", "stellar", "wine"];
/** The budgets that are judged, as shares of the time that all presets together take on a table. */
const BUDGET_SHARES = [0.05, 0.15, 0.4];

function findTasks(cache: string): string[] {
  const [bench, published] = [join(cache, "bench"), join(cache, "public")];
  if (!existsSync(bench)) splitTasks(bench);
  if (!existsSync(published))
    execFileSync(process.env.FOLDFARM_PYTHON ?? "python3", [
      here("public_tables.py"),
      "portfolio",
      published,
    ]);
  return [
    ...[join(BENCH, "../tasks/arena"), published].flatMap((folder) =>
      readdirSync(folder).map((name) => join(folder, name)),
    ),
    ...BENCH_TASKS.map((name) => join(bench, name)),
    join(BENCH, "../tasks/wild/madelon"),
  ];
}

/** Takes presets by worth for each second, as a budget does, and gives the loss of their blend. */
function lossWithin(measured: Measured, share: number, worthOf: (name: string) => number): number {
  const secondsOf = (name: string): number => measured.trials.get(name)!.seconds;
  let waiting = MEASURED.filter(({ name }) => measured.trials.has(name));
  let left = share * waiting.reduce((sum, { name }) => sum + secondsOf(name), 0);
  const chosen: typeof MEASURED = [];
  const valueOf = ({ name, learner }: (typeof MEASURED)[number]): number =>
    worthOf(name) / secondsOf(name) / (1 + chosen.filter((each) => each.learner === learner).length);
  while (
    (waiting = waiting.filter((each) => !chosen.includes(each) && secondsOf(each.name) <= left)).length > 0
  ) {
    const [next] = waiting.toSorted((a, b) => valueOf(b) - valueOf(a));
    chosen.push(next);
    left -= secondsOf(next.name);
  }
  return blendLoss(
    measured,
    chosen.map(({ name }) => name),
  );
}

/**
 * Learns each preset's worth from the training rows of many tables, and judges that way of learning on each table
 * with the table left out. `--cache` keeps every prediction, so that only new presets train. `--write` saves the worths.
 */
export async function run(args: string[]): Promise<void> {
  const { cache, write } = parseArgs({
    args,
    options: { cache: { type: "string" }, write: { type: "boolean" } },
  }).values;
  if (cache === undefined) throw new InputError("Name a folder for the tables and predictions with --cache.");
  const tables: Measured[] = [];
  for (const task of findTasks(cache))
    tables.push(await measure(await TrialTable.open(task, join(cache, "trials"))));
  const gains = tables.map(gainsOn);
  const worths = worthsFrom(gains);
  printTable(
    MEASURED.map(({ name }) => ({
      preset: name,
      "worth in regression": worths.regression[name]!.join(", "),
      "worth for classes": worths.classification[name]!.join(", "),
      "median seconds a cell": median(
        tables.flatMap(({ trials }) => trials.get(name)?.seconds ?? []),
      ).toFixed(2),
    })),
  );
  printTable(
    BUDGET_SHARES.map((share) => {
      const ratios = tables.map((measured, at) => {
        const { target, rows } = measured.table;
        const others = worthsFrom(gains.toSpliced(at, 1));
        const learnt = lossWithin(measured, share, (name) => learntWorth(name, target.task, rows, others)!);
        return learnt / lossWithin(measured, share, () => 1);
      });
      return {
        "share of all presets' time": share,
        "loss over that of cheapest first": geometricMean(ratios).toFixed(4),
        better: ratios.filter((ratio) => ratio < 1).length,
        worse: ratios.filter((ratio) => ratio > 1).length,
        tables: ratios.length,
      };
    }),
  );
  if (write) writeFileSync(here("../../packages/plan/src/portfolio/worths.json"), JSON.stringify(worths));
}
