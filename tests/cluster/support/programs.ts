import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe } from "vitest";
import which from "which";
import { cannotRun } from "../../support/skip.ts";

/** Stands among programs for Linux's unprivileged namespaces. */
export const NAMESPACES = "user namespaces";

function isAvailable(need: string): boolean {
  if (need !== NAMESPACES) return which.sync(need, { nothrow: true }) !== null;
  return spawnSync("unshare", ["--map-root-user", "--net", "--mount", "true"]).status === 0;
}

/** Runs a suite that needs programs on PATH. Without one it is skipped by name, or fails if all are required. */
export function withPrograms(name: string, needs: readonly string[], suite: () => void): void {
  const missing = needs.filter((need) => !isAvailable(need));
  if (missing.length === 0) return void describe(name, suite);
  cannotRun(`The tests of ${name} cannot run without ${missing.join(" and ")}.`);
}

/** An orphan that nothing has reaped yet counts as dead. */
export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
