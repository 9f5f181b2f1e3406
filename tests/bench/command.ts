import { execFileSync } from "node:child_process";
import { CLI } from "./bench-tasks.ts";

/** The wall time of one foldfarm command, whose words have no spaces in them. */
export function secondsOf(cwd: string, command: string): number {
  const start = performance.now();
  execFileSync(process.execPath, [CLI, ...command.split(" ")], { cwd, stdio: "pipe" });
  return (performance.now() - start) / 1000;
}

export interface CommandTimes {
  readonly wall: number;
  /** Of the program and of every process that it waited for. */
  readonly cpu: number;
}

/** Runs a program under the shell's `times`, because Node cannot tell the CPU time of a child. */
export function timeProgram(
  cwd: string,
  words: readonly string[],
  input = "",
): CommandTimes & { output: string } {
  const start = performance.now();
  const env = { ...process.env, OMP_NUM_THREADS: "1" };
  const lines = execFileSync("sh", ["-c", '"$@" && times', "sh", ...words], {
    cwd,
    input,
    env,
    encoding: "utf8",
    stdio: "pipe",
  })
    .trimEnd()
    .split("\n");
  // The last line has the children's user and system times, as in "0m1.5s 0m0.2s".
  const times = [...lines[lines.length - 1].matchAll(/(\d+)m([\d.]+)s/g)];
  return {
    wall: (performance.now() - start) / 1000,
    cpu: times.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0),
    output: lines.slice(0, -2).join("\n"),
  };
}
