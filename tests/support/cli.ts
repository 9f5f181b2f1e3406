import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
/** The built command. FOLDFARM_CLI names another build. */
export const CLI = process.env.FOLDFARM_CLI ?? join(ROOT, "packages/foldfarm/dist/cli.js");
export const REAL_DATA = join(ROOT, "../shared/data");

/** For `context.skip(...withoutRealData)`. */
export const withoutRealData = [!existsSync(REAL_DATA), "there is no ../shared/data"] as const;

/** A new folder, removed after the file's tests. Call it at the top of the file. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "foldfarm-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export interface Started {
  readonly child: ChildProcess;
  /** What it has printed so far. */
  readonly output: { stdout: string; stderr: string };
  readonly ended: Promise<{ status: number | null; stdout: string; stderr: string }>;
}

/** Arguments are split at spaces unless they come as a list. The user's own farm settings do not apply. */
export function start(cwd: string, args: string | string[], env: NodeJS.ProcessEnv = {}): Started {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^FOLDFARM_(STORE|QUEUE|SERVER|TOKEN)$/.test(name),
  );
  const words = typeof args === "string" ? args.trim().split(/\s+/) : args;
  const child = spawn(process.execPath, [CLI, ...words], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const)
    child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
}

export function foldfarm(cwd: string, args: string | string[], env?: NodeJS.ProcessEnv): Started["ended"] {
  return start(cwd, args, env).ended;
}

/** Throws with what the command printed, unless it succeeds. */
export async function succeed(
  cwd: string,
  args: string | string[],
  env?: NodeJS.ProcessEnv,
): Started["ended"] {
  const result = await foldfarm(cwd, args, env);
  if (result.status !== 0)
    throw new Error(`foldfarm ${String(args)} exited with ${result.status}:\n${result.stderr}`);
  return result;
}

export function readJson(...path: string[]) {
  return JSON.parse(readFileSync(join(...path), "utf8"));
}
