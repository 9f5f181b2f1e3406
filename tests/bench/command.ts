import { execFileSync } from "node:child_process";
import { CLI } from "./bench-tasks.ts";

/** The wall time of one foldfarm command, whose words have no spaces in them. */
export function secondsOf(cwd: string, command: string): number {
  const start = performance.now();
  execFileSync(process.execPath, [CLI, ...command.split(" ")], { cwd, stdio: "pipe" });
  return (performance.now() - start) / 1000;
}
