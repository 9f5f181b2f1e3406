/** A learner that tells a test when it trains, and waits or misbehaves as it is told. */
import { spawn } from "node:child_process";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

interface Request {
  readonly seed: number;
  readonly params: typeof defaults;
  readonly train: { readonly target: ArrayLike<number>; readonly features: Features };
}
interface Features {
  readonly columns: readonly { readonly values: ArrayLike<number> }[];
}

export const defaults = { label: "", fault: "", slope: 1 };

const control = (name: string) => join(process.env.PROBE_FOLDER ?? ".", name);
const block = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
const HOG = "globalThis.kept = Buffer.alloc(7e8, 1); setInterval(() => {}, 1000)";

function isHeld(turn: number): boolean {
  try {
    return turn >= Number(readFileSync(control("hold"), "utf8"));
  } catch {
    return false;
  }
}

function misbehave(fault: string): void {
  if (fault === "throw") throw new Error("The probe was told to fail.");
  if (fault === "crash") process.kill(process.pid, "SIGKILL");
  if (fault === "hog") Object.assign(globalThis, { kept: Buffer.alloc(7e8, 1) });
  if (fault === "hog in a child") spawn(process.execPath, ["-e", HOG]);
  if (fault) block(Infinity);
}

export function fit({ seed, params, train }: Request) {
  const values = Array.from(train.features.columns[0].values);
  const centre = values.reduce((sum, value) => sum + value) / values.length;
  const secrets = Object.keys(process.env).filter((name) => /^AWS_|^FOLDFARM_(TOKEN|QUEUE)$/.test(name));
  const cell = `${params.label} ${params.slope} ${seed} ${centre}`;
  const start = JSON.stringify({
    cell,
    label: params.label,
    pid: process.pid,
    worker: process.ppid,
    secrets,
  });
  appendFileSync(control("starts"), `${start}\n`);
  const turn = readFileSync(control("starts"), "utf8").split("\n").lastIndexOf(start);
  // The thread is blocked, as it is in real training.
  while (isHeld(turn)) block(20);
  if (!existsSync(control("mended"))) misbehave(params.fault);
  return { model: Buffer.from(JSON.stringify({ centre, slope: params.slope + seed / 10 })) };
}

export function load(bytes: Uint8Array) {
  const { centre, slope } = JSON.parse(Buffer.from(bytes).toString()) as Record<string, number>;
  const chance = (value: number) => 1 / (1 + Math.exp(slope * (centre - value)));
  return {
    predict: ({ columns }: Features) =>
      Array.from(columns[0].values).flatMap((value) => [1 - chance(value), chance(value)]),
  };
}
