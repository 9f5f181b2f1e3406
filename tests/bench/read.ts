import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { columnSettings, type Table } from "@foldfarm/core";
import { formatCsv } from "@foldfarm/data";
import { parseRecipes } from "@foldfarm/features";
import { prepareTraining } from "@foldfarm/ingest";
import { synthStellar } from "@foldfarm/synth";
import { askPython, formatRatios, inScratchFolder, MACHINE, median, printTable, timed } from "./harness.ts";

interface Peer {
  readonly version: string;
  /** By the CSV parser that pandas used. */
  readonly seconds: Record<string, number[]>;
  readonly columns: number;
  readonly means: Record<string, number>;
}

const options = {
  columns: columnSettings.parse({ id: "id", target: "class", missing: [-9999] }),
  recipes: parseRecipes([
    { photometry: { bands: ["u", "g", "r", "i", "z"], redshift: "redshift" } },
    { sky: { ra: "alpha", dec: "delta" } },
    { cross: ["spectral_type", "galaxy_population"] },
    { cross: ["spectral_type", "redshift_above_1"] },
  ]),
};

/** A ratio means nothing unless both sides built the same table. */
function checkAgreement({ rows, columns }: Table, peer: Peer): void {
  if (columns.length !== peer.columns)
    throw new Error(`pandas built ${peer.columns} of ${columns.length} columns.`);
  for (const column of columns) {
    if (column.kind === "category") continue;
    const mean = column.values.reduce((sum, value) => sum + value, 0) / rows;
    if (!(Math.abs(mean - peer.means[column.name]) < 1e-6))
      throw new Error(`pandas differs in ${column.name}.`);
  }
}

/** `--rows N` and `--repeats N`. Each side's first, cold pass is not counted. */
export async function run(flags: string[]): Promise<void> {
  const { values } = parseArgs({
    args: flags,
    options: { rows: { type: "string", default: "577347" }, repeats: { type: "string", default: "5" } },
  });
  const [rows, repeats] = [Number(values.rows), Number(values.repeats)];
  await inScratchFolder(async (folder) => {
    const file = { path: join(folder, "train.csv"), name: "train.csv" };
    writeFileSync(file.path, formatCsv(synthStellar({ rows, seed: 0 }).train, { header: true }));
    const peer = askPython<Peer>("read.py", { path: file.path, repeats });
    checkAgreement((await prepareTraining(file, options)).table, peer);
    const ours: number[] = [];
    while (ours.length < repeats) ours.push((await timed(() => prepareTraining(file, options))).seconds);

    console.log(`${rows} synthetic stellar rows to ${peer.columns} features, in CPU seconds. ${MACHINE}\n`);
    printTable(
      Object.entries(peer.seconds).map(([parser, seconds]) => ({
        Peer: `pandas ${peer.version}, ${parser} parser`,
        "Its time": median(seconds).toFixed(2),
        foldfarm: median(ours).toFixed(2),
        Speed: formatRatios(seconds.map((theirs, repeat) => theirs / ours[repeat])),
      })),
    );
  });
}
