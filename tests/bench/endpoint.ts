import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createRng, unpack } from "@foldfarm/core";
import { isImported } from "@foldfarm/formats";
import { ArtifactFolder } from "@foldfarm/serving";
import autocannon from "autocannon";
import { CLI } from "./bench-tasks.ts";
import { formatRatios, inScratchFolder, MACHINE, median, printTable, PYTHON } from "./harness.ts";
import { saveRows } from "./honest-tables.ts";

const COLUMNS = 20;
const TRAINING_ROWS = 10_000;
const DIFFERENT_BODIES = 200;
const LOADS = [
  { rows: 1, connections: 1 },
  { rows: 1, connections: 32 },
  { rows: 100, connections: 4 },
];

type Load = (typeof LOADS)[number];

/** Synthetic rows whose class depends on sums and products of their numbers. */
function drawRows(count: number, seed: number): Record<string, number>[] {
  const rng = createRng(seed);
  return Array.from({ length: count }, () => {
    const x = Array.from({ length: COLUMNS }, () => Math.round(1000 * rng.normal()) / 1000);
    const signal = x[0] + x[1] * x[2] + Math.abs(x[3]) - x[4] * x[5] + x[6] / 2 - 0.8;
    return {
      ...Object.fromEntries(x.map((value, at) => [`x${at}`, value])),
      y: Number(signal + rng.normal() > 0),
    };
  });
}

/** The trees and leaves of all the fold models, since each request goes through them all. */
async function sizeOf(run: string): Promise<{ trees: number; leaves: number }> {
  const folder = await ArtifactFolder.open(run);
  const size = { trees: 0, leaves: 0 };
  for (const hash of folder.manifest.members.flatMap((member) => (isImported(member) ? [] : member.models))) {
    const { parts } = await folder.read<{ parts: Uint8Array[] }>(hash);
    const { splitCounts, values } = unpack<Record<"splitCounts" | "values", ArrayLike<number>>>(parts[0]);
    size.trees += splitCounts.length;
    size.leaves += values.length;
  }
  return size;
}

async function firstLineOf(child: ChildProcess): Promise<string> {
  for await (const line of createInterface(child.stdout!)) return line;
  throw new Error(
    `${child.spawnfile} ended before it served. The peer needs fastapi, uvicorn[standard] and lightgbm.`,
  );
}

async function cpuSeconds(url: string): Promise<number> {
  return Number(/^process_cpu_seconds_total (.+)$/m.exec(await (await fetch(`${url}/metrics`)).text())![1]);
}

async function measure(url: string, { rows, connections }: Load, seconds: number) {
  const requests = Array.from({ length: DIFFERENT_BODIES }, (_, seed) => ({
    body: JSON.stringify({ rows: drawRows(rows, seed + 1).map(({ y: _y, ...row }) => row) }),
  }));
  const before = await cpuSeconds(url);
  const headers = { "content-type": "application/json" };
  const result = await autocannon({
    url: `${url}/predict`,
    method: "POST",
    headers,
    requests,
    connections,
    duration: seconds,
  });
  if (result.non2xx + result.errors > 0)
    throw new Error(`${url} failed ${result.non2xx + result.errors} requests.`);
  return { rate: result["2xx"] / result.duration, cpu: ((await cpuSeconds(url)) - before) / result["2xx"] };
}

async function sideBySide(urls: readonly string[], load: Load, seconds: number, repeats: number) {
  const rounds = [];
  // The first round only warms both servers up.
  for (let round = 0; round <= repeats; round++)
    rounds.push([await measure(urls[0], load, seconds), await measure(urls[1], load, seconds)]);
  const timed = rounds.slice(1);
  const middle = (side: number): number => Math.round(median(timed.map((round) => round[side].rate)));
  return {
    "Rows a request": load.rows,
    Connections: load.connections,
    "foldfarm, requests/s": middle(0),
    "FastAPI, requests/s": middle(1),
    Ratio: formatRatios(timed.map(([ours, theirs]) => ours.rate / theirs.rate)),
    "By the server's CPU time": formatRatios(timed.map(([ours, theirs]) => theirs.cpu / ours.cpu)),
  };
}

/** `foldfarm endpoint` against FastAPI with LightGBM, one process each, on loopback. They take turns. */
export async function run(args: string[]): Promise<void> {
  const { values: flags } = parseArgs({
    args,
    options: { seconds: { type: "string", default: "3" }, repeats: { type: "string", default: "3" } },
  });
  await inScratchFolder(async (cwd) => {
    const train = join(cwd, saveRows(cwd, "train.csv", drawRows(TRAINING_ROWS, 0)));
    const training =
      "run --train train.csv --target y --learners gbdt --store store --out run --no-dashboard";
    execFileSync(process.execPath, [CLI, ...training.split(" ")], { cwd, stdio: "ignore" });
    const { trees, leaves } = await sizeOf(join(cwd, "run"));
    const like = JSON.stringify({ train, trees, leaves: Math.round(leaves / trees) });
    const servers = [
      [process.execPath, CLI, "endpoint", "run", "--port", "0"],
      [PYTHON, fileURLToPath(new URL("endpoint.py", import.meta.url)), like],
    ].map(([program, ...words]) => spawn(program, words, { cwd, stdio: ["ignore", "pipe", "inherit"] }));
    try {
      const [ours, theirs] = await Promise.all(servers.map(firstLineOf));
      const peer = JSON.parse(theirs) as { url: string; leaves: number; versions: string };
      const urls = [/http:\/\/[^/]+/.exec(ours)![0], peer.url];
      console.log(
        `${trees} trees each; ${leaves} leaves against ${peer.leaves}. ${peer.versions}. ${MACHINE}\n`,
      );
      const lines = [];
      for (const load of LOADS)
        lines.push(await sideBySide(urls, load, Number(flags.seconds), Number(flags.repeats)));
      printTable(lines);
    } finally {
      await Promise.all(servers.map(async (server) => server.kill("SIGKILL") && once(server, "exit")));
    }
  });
}
