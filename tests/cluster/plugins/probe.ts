/** A learner that tells a test when it trains, and waits or misbehaves as it is told. */
import { spawn } from "node:child_process";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

interface Request {
  readonly seed: number;
  readonly threads?: number;
  readonly params: typeof defaults;
  readonly train: { readonly target: ArrayLike<number>; readonly features: Features };
}
interface Features {
  readonly columns: readonly { readonly values: ArrayLike<number> }[];
}

export const defaults = { label: "", fault: "", slope: 1 };

const control = (name: string) => join(process.env.PROBE_FOLDER ?? ".", name);
const block = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
const SECRET_NAME = /^AWS_|TOKEN|QUEUE|SECRET|KEY/;
const TEST_ROWS = 40;
const HOG = "globalThis.kept = Buffer.alloc(7e8, 1); setInterval(() => {}, 1000)";

function isHeld(turn: number): boolean {
  try {
    return turn >= Number(readFileSync(control("hold"), "utf8"));
  } catch {
    return false;
  }
}

/** Whether this is the first cell of its member that ever started. */
function isFirstCell(cell: string, label: string): boolean {
  const starts = readFileSync(control("starts"), "utf8").trim().split("\n");
  const cells = starts.map((line) => JSON.parse(line) as Record<string, string>);
  return cells.find((start) => start.label === label)?.cell === cell;
}

function killWorker(): void {
  // The pause gives the worker time to start other cells beside this one.
  block(300);
  process.kill(process.ppid, "SIGKILL");
  block(Infinity);
}

function misbehave(fault: string): void {
  if (fault === "throw") throw new Error("The probe was told to fail.");
  if (fault === "crash") process.kill(process.pid, "SIGKILL");
  if (fault === "hog") Object.assign(globalThis, { kept: Buffer.alloc(7e8, 1) });
  if (fault === "hog in a child") spawn(process.execPath, ["-e", HOG]);
  if (fault === "dawdle") block(1000);
  if (/^(hang|hog|hog in a child)$/.test(fault)) block(Infinity);
}

export function fit({ seed, threads, params, train }: Request) {
  const values = Array.from(train.features.columns[0].values);
  const centre = values.reduce((sum, value) => sum + value) / values.length;
  const secrets = Object.keys(process.env).filter((name) => SECRET_NAME.test(name));
  const cell = `${params.label} ${params.slope} ${seed} ${centre}`;
  const start = JSON.stringify({
    cell,
    label: params.label,
    pid: process.pid,
    worker: process.ppid,
    secrets,
    threads,
  });
  appendFileSync(control("starts"), `${start}\n`);
  const turn = readFileSync(control("starts"), "utf8").split("\n").lastIndexOf(start);
  if (params.fault === "outgrow its forecast") Object.assign(globalThis, { kept: Buffer.alloc(4.5e8, 1) });
  // The thread is blocked, as it is in real training.
  while (isHeld(turn) || process.env.PROBE_IS_SLOW) block(20);
  if (params.fault === "kill the worker" && isFirstCell(cell, params.label)) killWorker();
  if (!existsSync(control("mended"))) misbehave(params.fault);
  return {
    model: Buffer.from(JSON.stringify({ centre, slope: params.slope + seed / 10, fault: params.fault })),
  };
}

export function load(bytes: Uint8Array) {
  const { centre, slope, fault } = JSON.parse(Buffer.from(bytes).toString()) as typeof defaults & {
    centre: number;
  };
  const chance = (value: number) => 1 / (1 + Math.exp(slope * (centre - value)));
  return {
    predict({ columns }: Features) {
      if (fault === "hang in predict" && columns[0].values.length === TEST_ROWS) block(Infinity);
      return Array.from(columns[0].values).flatMap((value) => [1 - chance(value), chance(value)]);
    },
  };
}
