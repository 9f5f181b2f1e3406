import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRng } from "@foldfarm/core";
import { formatCsv } from "@foldfarm/data";
import { afterAll, expect, vi } from "vitest";
import { scratchFolder, start, type Started } from "../support/cli.ts";

export const COLUMN = '</script><img src=x class="planted" onerror=alert(1)>';
const TARGET = "<u class=planted>label";
export const LABELS = ["<b class=planted>", "</svg>&amp;"];
export const MEMBER = "<i class=planted>&fold=1#/?";

/** A cell that outlasts any test. */
export const ENDLESS = {
  name: "endless",
  learner: "realmlp",
  params: { epochs: 10_000, width: 1024 },
};

export const folder = scratchFolder();
const started: Started[] = [];
afterAll(() => Promise.all(started.map(stop)));

const rng = createRng(1);
const classes = Float64Array.from({ length: 150 }, () => rng.below(2));
const columns = [
  { name: COLUMN, values: classes.map((label) => label + rng.normal()) },
  { name: "amount", values: classes.map((label) => label + 2 * rng.normal()) },
  { name: TARGET, values: Array.from(classes, (label) => LABELS[label]) },
];
writeFileSync(join(folder, "train.csv"), formatCsv(columns, { header: true }));
writeFileSync(join(folder, "test.csv"), formatCsv(columns.slice(0, 2), { header: true }));

/** Writes an experiment on the synthetic table, and gives its file's name. */
export function experiment(name: string, members: object[], more: object = {}): string {
  const data = { train: "train.csv", test: "test.csv", target: TARGET };
  writeFileSync(
    join(folder, `${name}.yaml`),
    JSON.stringify({ data, folds: { count: 2 }, members, ...more }),
  );
  return `${name}.yaml`;
}

/** Starts a command, and waits for it to print its dashboard's address. */
export async function serving(args: string, env?: NodeJS.ProcessEnv): Promise<Started & { url: string }> {
  const command = start(folder, args, env);
  started.push(command);
  const printed = () => command.output.stdout + command.output.stderr;
  await vi.waitFor(() => expect(printed()).toMatch(/Dashboard: +\S+\n/), 120_000);
  return { ...command, url: /Dashboard: +(\S+)/.exec(printed())![1] };
}

export function stop({ child, ended }: Started): Started["ended"] {
  child.kill();
  return ended;
}
