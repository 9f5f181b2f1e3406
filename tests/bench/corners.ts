import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { outputCount } from "@foldfarm/core";
import type * as Library from "../../packages/foldfarm/src/index.ts";
import { CLI, summaryIn } from "./bench-tasks.ts";
import { secondsOf } from "./command.ts";
import { type Corner, CORNERS } from "./corner-tables.ts";
import { chooseNames, inScratchFolder, MACHINE, printTable } from "./harness.ts";

/** Each runs experiment.yaml into `out`, with a store of its own, and gives the seconds. */
const WAYS: Record<string, (cwd: string) => number | Promise<number>> = {
  cli: (cwd) => secondsOf(cwd, "run experiment.yaml --store cli --out out"),
  async library(cwd) {
    const start = performance.now();
    const { run } = (await import(new URL("index.js", pathToFileURL(CLI)).href)) as typeof Library;
    await run(join(cwd, "experiment.yaml"), { store: join(cwd, "library"), out: join(cwd, "out") });
    return (performance.now() - start) / 1000;
  },
  /** The server is up before the clock starts. */
  async http(cwd) {
    const words = [CLI, "serve", "--store", "http", "--port", "0"];
    const server = spawn(process.execPath, words, { cwd, stdio: ["ignore", "pipe", "ignore"] });
    try {
      const [url] = /http:\S+/.exec(String(await once(server.stdout, "data")))!;
      return secondsOf(cwd, `run experiment.yaml --server ${url} --out out`);
    } finally {
      server.kill();
      await once(server, "exit");
    }
  },
};

async function measure(
  cwd: string,
  corner: Corner,
  ways: readonly string[],
): Promise<Record<string, string>> {
  const data = { train: "train.csv", test: "test.csv", id: "id", target: "y" };
  const members = corner.write(cwd);
  writeFileSync(join(cwd, "experiment.yaml"), JSON.stringify({ data, members }));
  const row: Record<string, string> = { What: corner.description };
  for (const way of ways) row[way] = (await WAYS[way](cwd)).toFixed(1);
  const summary = summaryIn(cwd, "out");
  const trained = summary.members.filter(({ learner }) => learner !== "import");
  const cellSeconds = trained.reduce((sum, { seconds }) => sum + seconds, 0);
  return {
    ...row,
    "Seconds of training a class": (cellSeconds / outputCount(summary.task)).toFixed(2),
    predict: trained.length > 0 ? secondsOf(cwd, "predict out test.csv --out again.csv").toFixed(1) : "",
    "CPU seconds of training": trained.map(({ name, seconds }) => `${name} ${seconds.toFixed(0)}`).join(", "),
    Failed: summary.failedMembers.map(({ name }) => name).join(", "),
  };
}

/** Whole runs on awkward synthetic tables, in wall seconds. `--cases a,b` and `--ways cli,library,http`. */
export async function run(args: string[]): Promise<void> {
  const all = { type: "string", default: "all" } as const;
  const { values } = parseArgs({ args, options: { cases: all, ways: all } });
  const ways = chooseNames("ways", values.ways, Object.keys(WAYS));
  console.log(`${MACHINE}\n`);
  for (const name of chooseNames("cases", values.cases, Object.keys(CORNERS)))
    printTable([await inScratchFolder((cwd) => measure(cwd, CORNERS[name], ways))]);
}
