import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { InputError } from "@foldfarm/core";
import { hashBytes, type RunStatus } from "@foldfarm/formats";
import { openStore } from "@foldfarm/store";
import which from "which";
import { freePorts, launch, startQueue } from "../cluster/support/servers.ts";
import { Api } from "../cluster/support/service.ts";
import { until } from "../cluster/support/wait.ts";
import { CLI } from "./bench-tasks.ts";
import { inScratchFolder, MACHINE, printTable } from "./harness.ts";
import { FOLDS, simulateWorker } from "./scheduler-workers.ts";

const SEEDS = 100;
const PARTS = 5;
const POLL_MS = 250;
const CLOCK_TICKS_A_SECOND = 100;

interface Sample {
  readonly cells: number;
  readonly seconds: number;
  readonly schedulerCpu: number;
  readonly queueCpu: number;
  readonly workersCpu: number;
}

function cpuSeconds(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / CLOCK_TICKS_A_SECOND;
}

function peakMegabytes(pid: number): number {
  return (Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) * 1024) / 1e6;
}

function rowOf(part: string, from: Sample, to: Sample) {
  const cells = to.cells - from.cells;
  const perCell = (cpu: keyof Sample) => Math.round((1e6 * (to[cpu] - from[cpu])) / cells);
  return {
    part,
    cells,
    "cells a second": Math.round(cells / (to.seconds - from.seconds)),
    "scheduler µs a cell": perCell("schedulerCpu"),
    "queue µs a cell": perCell("queueCpu"),
    "workers µs a cell": perCell("workersCpu"),
  };
}

function orderOf(cells: number) {
  const members = Array.from({ length: Math.ceil(cells / (FOLDS * SEEDS)) }, (_, member) => ({
    learner: "gbdt",
    seeds: Array.from({ length: SEEDS }, (_, seed) => member * SEEDS + seed),
  }));
  const experiment = { data: { train: "train.csv", target: "y" }, folds: { count: FOLDS }, members };
  return { experiment, uploads: [{ path: "train.csv", blob: hashBytes("") }] };
}

/** Samples at submission, and as each part of the cells is done. */
async function follow(api: Api, cells: number, measure: (cells: number) => Sample): Promise<Sample[]> {
  const samples = [measure(0)];
  const headers = { "content-type": "application/json" };
  const body = JSON.stringify(orderOf(cells));
  const { id } = await api.json<RunStatus>("/api/runs", { method: "POST", headers, body });
  while (samples.length <= PARTS) {
    await sleep(POLL_MS);
    const { cells: counts, error } = await api.status(id);
    if (error) throw new Error(error.log ?? error.message);
    const done = counts?.trained ?? 0;
    if (done >= (cells * samples.length) / PARTS) samples.push(measure(done));
  }
  return samples;
}

/** The built `foldfarm scheduler`, a real Valkey or Redis, and simulated workers, all on this machine. */
export async function run(flags: string[]): Promise<void> {
  const text = (value: string) => ({ type: "string", default: value }) as const;
  const options = { workers: text("200"), cells: text("100000"), "cell-ms": text("20") };
  const { values } = parseArgs({ args: flags, options });
  const [workers, cells] = [Number(values.workers), Number(values.cells)];
  const program = (["valkey-server", "redis-server"] as const).find((name) =>
    which.sync(name, { nothrow: true }),
  );
  if (!program || process.platform !== "linux")
    throw new InputError("This benchmark needs Linux, with valkey-server or redis-server on PATH.");

  await inScratchFolder(async (folder) => {
    const [store, [port]] = await Promise.all([openStore(folder, { create: true }), freePorts(1)]);
    const queue = await startQueue(program);
    const command = [CLI, "scheduler", "--store", folder, "--port", String(port), "--log-level", "warn"];
    const scheduler = launch([process.execPath, ...command], { FOLDFARM_QUEUE: queue.url });
    const api = new Api(`http://127.0.0.1:${port}`);
    const stops: (() => Promise<void>)[] = [];
    try {
      await until("the scheduler serves", () => api.workers());
      for (let worker = 0; worker < workers; worker++)
        stops.push(await simulateWorker(`worker-${worker}`, queue.url, store.id, Number(values["cell-ms"])));
      await until("the workers have joined", async () => (await api.workers()).length === workers);
      const samples = await follow(api, cells, (done) => ({
        cells: done,
        seconds: performance.now() / 1000,
        schedulerCpu: cpuSeconds(scheduler.pid),
        queueCpu: cpuSeconds(queue.pid),
        workersCpu: cpuSeconds(process.pid),
      }));
      console.log(
        `${workers} simulated workers on ${program}. ${MACHINE}. The first part includes planning.\n`,
      );
      printTable([
        ...samples.slice(1).map((sample, part) => rowOf(`${part + 1} of ${PARTS}`, samples[part], sample)),
        rowOf("all", samples[0], samples[PARTS]),
      ]);
      console.log(`The scheduler's peak resident memory: ${Math.round(peakMegabytes(scheduler.pid))} MB`);
    } finally {
      process.stderr.write(scheduler.output());
      await Promise.all(stops.map((stop) => stop()));
      await Promise.all([scheduler.kill(), queue.kill()]);
    }
  });
}
