import { parseArgs } from "node:util";
import { mean } from "@foldfarm/core";
import type { Summary } from "@foldfarm/formats";
import { DirectFarm } from "../support/direct-farm.ts";
import { chooseNames, inScratchFolder, printTable } from "./harness.ts";
import { drawNoise, saveRows } from "./honest-tables.ts";

const NEIGHBOURS = [1, 3, 5, 8, 12, 20, 30, 50].map((neighbours) => ({
  name: `knn${neighbours}`,
  learner: "knn",
  params: { neighbours },
}));
const BASES = [
  { name: "a", learner: "gbdt" },
  { name: "b", learner: "knn" },
  { name: "c", learner: "linear" },
];

/** Each way of choosing among many members, as settings. */
const WAYS: Record<string, object> = {
  budget: {},
  stack: {
    members: [...BASES, ...["gbdt", "knn", "linear"].map((learner) => ({ learner, stack: ["a", "b", "c"] }))],
  },
  sweep: { members: [{ learner: "gbdt", sweep: { trials: 50 } }] },
  deployable: { members: NEIGHBOURS, deployable: {} },
};

function claimOn(way: string, rows: number, seed: number, budget: string): Promise<number> {
  return inScratchFolder(async (folder) => {
    const data = { train: saveRows(folder, "train.csv", drawNoise(rows, seed)), target: "y" };
    const experiment = { data, metric: "roc_auc", ...WAYS[way], ...(way === "budget" && { budget }) };
    const summary: Pick<Summary, "score"> = (await new DirectFarm(folder).run(experiment)).summary;
    return summary.score.crossFitted;
  });
}

/** The AUC that is claimed for synthetic noise, which should be 0.5 however many things are tried. */
export async function run(args: string[]): Promise<void> {
  const { values: flags } = parseArgs({
    args,
    options: {
      ways: { type: "string", default: "all" },
      rows: { type: "string", default: "200,2000" },
      tables: { type: "string", default: "30" },
      seed: { type: "string", default: "0" },
      budget: { type: "string", default: "15s" },
    },
  });
  const lines = [];
  for (const way of chooseNames("ways", flags.ways, Object.keys(WAYS))) {
    for (const rows of flags.rows.split(",").map(Number)) {
      const claims: number[] = [];
      for (let table = 0; table < Number(flags.tables); table++)
        claims.push(await claimOn(way, rows, Number(flags.seed) + table, flags.budget));
      const centre = mean(claims);
      const error = Math.sqrt(mean(claims.map((claim) => (claim - centre) ** 2)) / (claims.length - 1));
      lines.push({
        Way: way,
        Rows: rows,
        Tables: claims.length,
        "Mean claimed AUC": `${centre.toFixed(3)} ± ${error.toFixed(3)}`,
      });
    }
  }
  printTable(lines);
}
