import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 50;
const PATIENCE_MS = 120_000;

/** The first truthy value of `probe`. A probe that throws is tried again. */
export async function until<Value>(what: string, probe: () => Value | Promise<Value>) {
  let cause: unknown;
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    try {
      const value = await probe();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting until ${what}.`, { cause });
}

/** Reports how long `work` took, and fails only far beyond any promise, since machines can be busy. */
export async function promptly<Value>(what: string, work: () => Promise<Value>): Promise<Value> {
  const start = performance.now();
  const value = await work();
  const seconds = (performance.now() - start) / 1000;
  process.stderr.write(`${what}: ${seconds.toFixed(2)} s\n`);
  if (seconds > 15) throw new Error(`${what} took ${seconds} s.`);
  return value;
}
