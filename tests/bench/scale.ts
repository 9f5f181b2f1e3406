import { parseArgs } from "node:util";
import { VirtualFarm } from "../support/virtual-farm.ts";
import { chooseNames, formatRatios, median, printTable } from "./harness.ts";
import { secondsOnRealFarm } from "./scale-real.ts";

const ROWS = 500_000;
const SWEEP_SEEDS = [0, 1, 2];
/** How many trials pruning stops depends on how clearly they differ, so both a sharp and a blurred case are measured. */
const COMPARED_ROWS = [ROWS, 2000];
const SLEEP_SECONDS = 3;

const sweepOf = (sweep: object) => ({ members: [{ learner: "gbdt", sweep }] });

/** The time on one slot over the time on many, so folds that were trained ahead and then pruned count for nothing. */
async function sweeps(slotCounts: readonly number[]): Promise<void> {
  const rows = [];
  for (const comparedRows of COMPARED_ROWS) {
    const cells: number[] = [];
    const ratios = slotCounts.map((): number[] => []);
    const limits: number[] = [];
    for (const seed of SWEEP_SEEDS) {
      const settings = sweepOf({ trials: 200, seed });
      const alone = new VirtualFarm({ rows: ROWS, comparedRows, slots: 1 });
      const { seconds } = await alone.run(settings);
      const fits = alone.executions.filter(({ kind }) => kind === "fit");
      cells.push(fits.length / 200);
      limits.push(seconds / Math.max(...fits.map(({ start, end }) => end - start)));
      for (const [at, slots] of slotCounts.entries())
        ratios[at].push(
          seconds / (await new VirtualFarm({ rows: ROWS, comparedRows, slots }).run(settings)).seconds,
        );
    }
    rows.push({
      "cells a trial": median(cells).toFixed(1),
      ...Object.fromEntries(slotCounts.map((slots, at) => [`${slots} slots`, formatRatios(ratios[at])])),
      "limit from the longest cell": formatRatios(limits),
    });
  }
  printTable(rows);
}

/** A slot counts as busy only with a job that went on to finish. */
async function budgets(lengths: readonly string[], slotCounts: readonly number[]): Promise<void> {
  for (const budget of lengths) {
    const rows = [];
    for (const slots of slotCounts) {
      const farm = new VirtualFarm({ rows: ROWS, slots });
      const { seconds, summary } = await farm.run({ budget });
      rows.push({
        budget,
        slots,
        "ends after (s)": Math.round(seconds),
        busy: `${Math.round((100 * farm.busySeconds) / (slots * seconds))}%`,
        "modelled loss": summary.score.crossFitted.toFixed(4),
        "journal entries": farm.choices.size,
      });
    }
    printTable(rows);
  }
}

async function realFarms(): Promise<void> {
  const rows = [];
  for (const [trials, slots] of [
    [200, 32],
    [64, 24],
  ]) {
    const options = { rows: 2000, cellSeconds: SLEEP_SECONDS, slots };
    const settings = sweepOf({ trials });
    const [virtual, real] = [
      (await new VirtualFarm(options).run(settings)).seconds,
      await secondsOnRealFarm(options, settings),
    ];
    rows.push({
      trials,
      slots,
      "virtual (s)": virtual.toFixed(1),
      "real (s)": real.toFixed(1),
      ratio: (real / virtual).toFixed(2),
    });
  }
  printTable(rows);
}

/** The real planner on a virtual clock with synthetic costs and losses, and a check of that against a real farm. */
export async function run(flags: string[]): Promise<void> {
  const text = (value: string) => ({ type: "string", default: value }) as const;
  const options = { parts: text("all"), slots: text("32,128,1000"), budgets: text("10m,1h,4h") };
  const { values } = parseArgs({ args: flags, options });
  const parts = chooseNames("parts", values.parts, ["sweeps", "budgets", "real"]);
  const slots = values.slots.split(",").map(Number);
  if (parts.includes("sweeps")) await sweeps(slots);
  if (parts.includes("budgets")) await budgets(values.budgets.split(","), slots);
  if (parts.includes("real")) await realFarms();
}
