import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { askPython, inScratchFolder, MACHINE, printTable } from "./harness.ts";
import type { Measured } from "./related-once.ts";
import { KINDS, writeShop } from "./related-tables.ts";

function measureOurs(folder: string): Measured {
  const script = fileURLToPath(new URL("related-once.ts", import.meta.url));
  const printed = execFileSync(process.execPath, ["--import", "tsx", script, folder], { encoding: "utf8" });
  return JSON.parse(printed) as Measured;
}

/** Featuretools gets the windows that foldfarm chose. A ratio means nothing unless both built the same features. */
function measurePeer(folder: string, ours: Measured): Measured & { version: string } {
  const windows = Object.keys(ours.means).flatMap(
    (name) => /^count\(last (\d+) days\)$/.exec(name)?.[1] ?? [],
  );
  const peer = askPython<Measured & { version: string }>("related.py", { folder, windows, kinds: KINDS });
  for (const [name, theirs] of Object.entries(peer.means)) {
    if (!(Math.abs(ours.means[name] - theirs) <= 1e-4 * Math.abs(theirs)))
      throw new Error(`The mean of ${name} is ${ours.means[name]}, and Featuretools gives ${theirs}.`);
  }
  return peer;
}

const rowOf = (tool: string, rows: number, { seconds, megabytes, columns }: Measured) => ({
  Tool: tool,
  "Child rows": rows.toLocaleString("en"),
  Features: columns,
  "CPU seconds": seconds.toFixed(1),
  "Peak MB": megabytes.toFixed(0),
});

/** `--rows N` child rows, and a tenth as many to show growth. `--moments N` is how many dates rows are predicted at. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { rows: { type: "string", default: "5000000" }, moments: { type: "string", default: "1" } },
  });
  const [rows, moments] = [Number(values.rows), Number(values.moments)];
  await inScratchFolder(async (folder) => {
    await writeShop(folder, rows / 10, moments);
    const tenth = measureOurs(folder);
    await writeShop(folder, rows, moments);
    const ours = measureOurs(folder);
    const peer = measurePeer(folder, ours);
    console.log(
      `Synthetic orders, from CSV files to features. Moments of prediction: ${moments}. ${MACHINE}\n`,
    );
    printTable([
      rowOf("foldfarm", rows / 10, tenth),
      rowOf("foldfarm", rows, ours),
      rowOf(`Featuretools ${peer.version}`, rows, peer),
    ]);
    console.log(`foldfarm is ${(peer.seconds / ours.seconds).toFixed(1)} times as fast.`);
  });
}
