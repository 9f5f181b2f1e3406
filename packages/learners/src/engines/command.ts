import { spawn } from "node:child_process";
import { once } from "node:events";
import { basename } from "node:path";

export type OnOutput = (text: string) => void;

const CHARACTERS_KEPT = 1500;

/** The end of a program's output, which is where it says what went wrong. */
export function keepTail(output: string): string {
  return output.slice(-CHARACTERS_KEPT);
}

/** Runs a program without a shell. If it fails, the error's message includes the end of its output. */
export async function runCommand(
  program: string,
  words: readonly string[],
  { onOutput, cwd }: { onOutput?: OnOutput; cwd?: string },
): Promise<void> {
  const child = spawn(program, words, { cwd, stdio: ["ignore", "pipe", "pipe"] });
  let tail = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      tail = keepTail(tail + text);
      onOutput?.(text);
    });
  }
  const [code, signal] = (await once(child, "close")) as [number | null, string | null];
  if (code !== 0) {
    throw new Error(`${basename(program)} failed with ${signal ?? `status ${code}`}:\n${tail.trim()}`);
  }
}
