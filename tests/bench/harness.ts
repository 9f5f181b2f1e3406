import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, mean, suggest } from "@foldfarm/core";

export const PYTHON = process.env.FOLDFARM_PYTHON ?? "python3";

export const MACHINE = `${cpus()[0].model}, Node ${process.version}`;

/** The CPU time of all this process's threads, so that compiling and collecting garbage count against us. */
export async function timed<Result>(
  work: () => Result | Promise<Result>,
): Promise<{ result: Result; seconds: number }> {
  const start = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(start);
  return { result, seconds: (user + system) / 1e6 };
}

/** Runs a script of this folder on one thread. It gets `request` as JSON on stdin, and prints JSON last. */
export function askPython<Answer>(script: string, request: object): Answer {
  const output = execFileSync(PYTHON, [fileURLToPath(new URL(script, import.meta.url))], {
    input: JSON.stringify(request),
    encoding: "utf8",
    stdio: ["pipe", "pipe", "inherit"],
    maxBuffer: 2 ** 28,
    env: { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" },
  });
  return JSON.parse(output.slice(output.trimEnd().lastIndexOf("\n") + 1)) as Answer;
}

export async function inScratchFolder<Result>(
  work: (folder: string) => Result | Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "foldfarm-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The names in a flag such as `--cases a,b`. `all` stands for every choice. */
export function chooseNames(flag: string, list: string, choices: readonly string[]): readonly string[] {
  if (list === "all") return choices;
  const names = list.split(",");
  const unknown = names.find((name) => !choices.includes(name));
  if (unknown === undefined) return names;
  throw new InputError(`--${flag} cannot have ${JSON.stringify(unknown)}. ${suggest(unknown, choices)}`);
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  return (sorted[Math.floor(place)] + sorted[Math.ceil(place)]) / 2;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export const geometricMean = (values: readonly number[]): number => Math.exp(mean(values.map(Math.log)));

/** The median ratio and its range, as in `2.41× (2.30–2.52)`. */
export function formatRatios(ratios: readonly number[]): string {
  const [low, middle, high] = [0, 0.5, 1].map((share) => quantile(ratios, share).toFixed(2));
  return `${middle}× (${low}–${high})`;
}

/** As Markdown, ready for the docs. */
export function printTable(rows: readonly Record<string, string | number>[]): void {
  const heads = Object.keys(rows[0]);
  const lines = [heads, heads.map(() => "---"), ...rows.map((row) => heads.map((head) => String(row[head])))];
  const widths = heads.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  for (const line of lines)
    console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  console.log();
}
