import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createRng, parseExperiment } from "@foldfarm/core";
import { formatCsv, type OutputColumn } from "@foldfarm/data";
import { explore, type ExploreOptions } from "@foldfarm/profile";
import { renderProfile } from "@foldfarm/report/page";
import { synthStellar } from "@foldfarm/synth";
import { inScratchFolder, MACHINE, printTable, timed } from "./harness.ts";

const STELLAR_ROWS = 577_347;
const WIDE = { rows: 2000, columns: 2000 };

async function save(folder: string, name: string, columns: readonly OutputColumn[]): Promise<string> {
  const path = join(folder, `${name}.csv`);
  await writeFile(path, formatCsv(columns, { header: true }));
  return path;
}

async function stellarCase(folder: string): Promise<ExploreOptions> {
  const { train, test } = synthStellar({ rows: STELLAR_ROWS, seed: 1 });
  const file = await save(folder, "train", train);
  const experiment = parseExperiment({
    data: { train: file, id: "id", target: "class" },
    features: [
      { photometry: { bands: ["u", "g", "r", "i", "z"], redshift: "redshift" } },
      { sky: { ra: "alpha", dec: "delta" } },
    ],
  });
  return { file, test: await save(folder, "test", test), experiment };
}

async function wideCase(folder: string): Promise<ExploreOptions> {
  const rng = createRng(1);
  const draw = (): OutputColumn[] => {
    const labels = new Float64Array(WIDE.rows).map(() => rng.below(3));
    const features = Array.from({ length: WIDE.columns }, (_, column) => ({
      name: `x${column}`,
      values: labels.map((label) => Math.round(1000 * (rng.normal() + label / (column + 1))) / 1000),
    }));
    return [...features, { name: "y", values: labels }];
  };
  return { file: await save(folder, "train", draw()), test: await save(folder, "test", draw()), target: "y" };
}

export async function run(): Promise<void> {
  console.log(
    `Profiling synthetic train and test CSV files, from reading them to the finished page. ${MACHINE}\n`,
  );
  const rows = [];
  for (const prepare of [stellarCase, wideCase]) {
    const figures = await inScratchFolder(async (folder) => {
      const options = await prepare(folder);
      const start = performance.now();
      const { result, seconds } = await timed(async () => {
        const profile = await explore(options);
        return { profile, page: await renderProfile(profile) };
      });
      return {
        "Rows: train, test": result.profile.tables.map((table) => table.rows).join(", "),
        Columns: result.profile.columns.length,
        Seconds: ((performance.now() - start) / 1000).toFixed(1),
        "CPU seconds": seconds.toFixed(1),
        "Page, MB": (Buffer.byteLength(result.page) / 1e6).toFixed(2),
      };
    });
    rows.push(figures);
  }
  printTable(rows);
}
