import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { hashBytes, type JobResult } from "@foldfarm/formats";
import type { QueuedJob } from "@foldfarm/queue";
import { MACHINE, printTable } from "./harness.ts";
import { type SimulatedFarm, withSimulatedFarm } from "./simulated-farm.ts";

const FOLDS = 5;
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

const blobsOf = (key: string, names: string[]) =>
  Object.fromEntries(names.map((name) => [name, hashBytes(key + name)]));

/** Results of the real size, for a made-up table. */
function resultOf({ key, job }: QueuedJob): JobResult {
  if (job.kind === "fit")
    return { blobs: blobsOf(key, ["model", "oof", "history"]), facts: { loss: 0.5, modelBytes: 1 } };
  if (job.kind !== "prepare") return { blobs: {}, facts: {} };
  const folds = Array.from({ length: FOLDS }, (_, fold) => `fold${fold}`);
  return {
    blobs: blobsOf(key, ["table", "target", "ids", "layout", "foldColumns", ...folds]),
    facts: {
      rows: 10_000,
      heldRows: 0,
      columns: [{ name: "x", kind: "numeric" }],
      folds: FOLDS,
      task: { kind: "regression", outputs: ["y"] },
      metric: { name: "rmse", higherIsBetter: false, needs: "value", logScale: false },
      notes: [],
    },
  };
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

function setupOf(cells: number) {
  const members = Array.from({ length: Math.ceil(cells / (FOLDS * SEEDS)) }, (_, member) => ({
    learner: "gbdt",
    seeds: Array.from({ length: SEEDS }, (_, seed) => member * SEEDS + seed),
  }));
  const experiment = { data: { train: "train.csv", target: "y" }, folds: { count: FOLDS }, members };
  return { experiment, uploads: [{ path: "train.csv", blob: hashBytes("") }] };
}

/** Samples at submission, and as each part of the cells is done. */
async function follow(
  { api, submit }: SimulatedFarm,
  cells: number,
  measure: (cells: number) => Sample,
): Promise<Sample[]> {
  const samples = [measure(0)];
  const id = await submit(setupOf(cells));
  while (samples.length <= PARTS) {
    await sleep(POLL_MS);
    const { cells: counts, error } = await api.status(id);
    if (error) throw new Error(error.log ?? error.message);
    const done = counts?.trained ?? 0;
    if (done >= (cells * samples.length) / PARTS) samples.push(measure(done));
  }
  return samples;
}

/** How many cells a second the scheduler and the queue can hand to simulated workers. */
export async function run(flags: string[]): Promise<void> {
  const text = (value: string) => ({ type: "string", default: value }) as const;
  const options = { workers: text("200"), cells: text("100000"), "cell-ms": text("20") };
  const { values } = parseArgs({ args: flags, options });
  const [workers, cells] = [Number(values.workers), Number(values.cells)];
  const answer = (queued: QueuedJob) => ({ ...resultOf(queued), seconds: Number(values["cell-ms"]) / 1000 });
  await withSimulatedFarm(new Array<"worker">(workers).fill("worker"), answer, async (farm) => {
    const { program, pids } = farm;
    const samples = await follow(farm, cells, (done) => ({
      cells: done,
      seconds: performance.now() / 1000,
      schedulerCpu: cpuSeconds(pids.scheduler),
      queueCpu: cpuSeconds(pids.queue),
      workersCpu: cpuSeconds(process.pid),
    }));
    console.log(
      `${workers} simulated workers on ${program}. ${MACHINE}. The first part includes planning.\n`,
    );
    printTable([
      ...samples.slice(1).map((sample, part) => rowOf(`${part + 1} of ${PARTS}`, samples[part], sample)),
      rowOf("all", samples[0], samples[PARTS]),
    ]);
    console.log(`The scheduler's peak resident memory: ${Math.round(peakMegabytes(pids.scheduler))} MB`);
  });
}
