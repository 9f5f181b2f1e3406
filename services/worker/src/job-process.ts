/**
 * The entry point of the child process that runs jobs. The jobs run in a second thread, which leaves the main
 * thread free to watch memory use and to notice if the worker dies.
 */
import { rmSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { watchGroupMemory } from "./group-memory.ts";
import type { FromProcess, FromThread, ToProcess } from "./protocol.ts";

const MEMORY_POLL_MS = 50;
const GROUP_POLL_MS = 500;
/** The worker is told whenever memory has grown or shrunk by this much. */
const NOTABLE_BYTES = 8 * 2 ** 20;
/** Memory is reported once more this long after a job, when its garbage has been collected. */
const SETTLE_MS = 500;
const [workerFolder, outputFolder] = process.argv.slice(2);
const thread = new Worker(new URL("./job-thread.js", import.meta.url), { workerData: outputFolder });

let peakBytes = 0;
let reportedBytes = 0;
let memoryWatch: NodeJS.Timeout | undefined;

const measureGroup = watchGroupMemory();
let group = { bytes: 0, at: 0 };

function measure(): number {
  if (performance.now() - group.at > GROUP_POLL_MS) group = { bytes: measureGroup(), at: performance.now() };
  const bytes = process.memoryUsage.rss() + group.bytes;
  peakBytes = Math.max(peakBytes, bytes);
  return bytes;
}

function report(message: FromThread | { type: "memory" }): void {
  if (message.type === "done" || message.type === "failed") {
    clearInterval(memoryWatch);
    memoryWatch = setTimeout(() => report({ type: "memory" }), SETTLE_MS);
  }
  reportedBytes = measure();
  const whole: FromProcess = { ...message, bytes: reportedBytes, peakBytes };
  process.send?.(whole, undefined, {}, () => undefined);
}

function dieWithParent(): void {
  try {
    rmSync(workerFolder, { recursive: true, force: true });
  } finally {
    // Killing the process group also ends any Python that a learner started. `process.exit` would wait for
    // native code to return.
    process.kill(process.platform === "win32" ? process.pid : -process.pid, "SIGKILL");
  }
}

process.on("message", (message: ToProcess) => {
  if (message.type === "run") {
    peakBytes = 0;
    clearTimeout(memoryWatch);
    memoryWatch = setInterval(() => {
      if (Math.abs(measure() - reportedBytes) > NOTABLE_BYTES) report({ type: "memory" });
      if (peakBytes <= message.memoryCap) return;
      const cap = (message.memoryCap / 2 ** 30).toPrecision(2);
      const remedy = `Raise "limits.memoryGb" or the worker's --memory, or use a smaller model.`;
      report({
        type: "failed",
        failure: { kind: "memory", message: `It needed over ${cap} GB of memory. ${remedy}` },
      });
    }, MEMORY_POLL_MS);
  }
  thread.postMessage(message);
});
thread.on("message", report);
thread.on("exit", (code) => process.exit(code || 1));
process.on("disconnect", dieWithParent);
if (!process.connected) dieWithParent();
// A service manager sends SIGTERM to all of a worker's processes. This one ignores it, so that the worker can
// let its jobs finish.
process.on("SIGTERM", () => undefined);
