import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Summary } from "@foldfarm/formats";
import { CLI } from "./bench-tasks.ts";

/** The wall time of one foldfarm command, whose words have no spaces in them. */
export function secondsOf(cwd: string, command: string): number {
  const start = performance.now();
  execFileSync(process.execPath, [CLI, ...command.split(" ")], { cwd, stdio: "pipe" });
  return (performance.now() - start) / 1000;
}

export function summaryIn(...folder: string[]): Summary {
  return JSON.parse(readFileSync(join(...folder, "summary.json"), "utf8")) as Summary;
}
