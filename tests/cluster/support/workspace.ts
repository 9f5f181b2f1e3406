import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { createRng } from "@foldfarm/core";
import { hashBytes } from "@foldfarm/formats";
import { ROOT, succeed } from "../../support/cli.ts";
import { until } from "./wait.ts";

export const FOLDS = 3;
export const PROBE = { learner: "probe", seeds: 2 };
export const PROBE_CELLS = FOLDS * PROBE.seeds;
export const MEMBERS = [PROBE, { learner: "linear" }, { learner: "gbdt" }];

/** What the probe learner writes down as a cell starts. */
export interface Start {
  readonly cell: string;
  readonly label: string;
  readonly pid: number;
  readonly worker: number;
  readonly secrets: string[];
  readonly threads?: number;
}

/** A member of the probe learner, whose cells can be told from others' by `label`. */
export function probe(label: string, fault = "", seeds = 1) {
  return { learner: "probe", name: label, params: { label, fault }, seeds };
}

function syntheticTable(rows: number, seed: number, withTarget: boolean): string {
  const rng = createRng(seed);
  const lines = Array.from({ length: rows }, (_, row) => {
    const [a, b] = [rng.normal(), rng.normal()];
    const target = a + b * b + rng.normal() > 1 ? "yes" : "no";
    return [seed * 1000 + row, a.toFixed(4), b.toFixed(4), ...(withTarget ? [target] : [])].join();
  });
  return [withTarget ? "id,a,b,y" : "id,a,b", ...lines, ""].join("\n");
}

/** A user's folder with a tiny synthetic task, and the controls of the probe learner. */
export class Workspace {
  readonly folder: string;
  readonly env: Record<string, string>;
  private files = 0;

  constructor(scratch: string) {
    this.folder = mkdtempSync(join(scratch, "workspace-"));
    this.env = {
      FOLDFARM_JOB_ENV: "PROBE_*",
      PROBE_FOLDER: this.folder,
      FOLDFARM_PLUGINS: join(ROOT, "tests/cluster/plugins"),
      FOLDFARM_ENGINES: this.path("no-engines"),
    };
    writeFileSync(this.path("train.csv"), syntheticTable(240, 1, true));
    writeFileSync(this.path("test.csv"), syntheticTable(40, 2, false));
  }

  path(...names: string[]): string {
    return join(this.folder, ...names);
  }

  newName(): string {
    return `item-${++this.files}`;
  }

  /** Writes an experiment, and gives its file's name. */
  experiment(settings: object = {}): string {
    const data = { train: "train.csv", test: "test.csv", id: "id", target: "y" };
    const experiment = { data, metric: "roc_auc", folds: { count: FOLDS }, members: MEMBERS, ...settings };
    const file = `${this.newName()}.yaml`;
    writeFileSync(this.path(file), JSON.stringify(experiment));
    return file;
  }

  /** The hash of the submission and of each file of predictions. */
  bytesOf(out: string): Record<string, string> {
    const tables = readdirSync(this.path(out, "artifact")).filter((name) => name.endsWith(".parquet"));
    if (tables.length < 2) throw new Error(`${out} lacks OOF or test predictions.`);
    const files = ["submission.csv", ...tables.map((name) => `artifact/${name}`)];
    return Object.fromEntries(files.map((file) => [file, hashBytes(readFileSync(this.path(out, file)))]));
  }

  /** What a laptop gives: no server, and a store of its own. */
  async localBytes(file: string): Promise<Record<string, string>> {
    const out = this.newName();
    await succeed(this.folder, `run ${file} --workers 1 --store ${out}-store --out ${out}`, this.env);
    this.resetProbe();
    return this.bytesOf(out);
  }

  get starts(): Start[] {
    const text = existsSync(this.path("starts")) ? readFileSync(this.path("starts"), "utf8") : "";
    return text
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line) as Start);
  }

  startsOf(label: string): Start[] {
    return this.starts.filter((start) => start.label === label);
  }

  /** Lets the first `turns` probe cells through, and makes the rest wait in the middle of training. */
  hold(turns = 0): void {
    writeFileSync(this.path("hold.new"), String(turns));
    renameSync(this.path("hold.new"), this.path("hold"));
  }

  release(): void {
    rmSync(this.path("hold"), { force: true });
  }

  started(turn: number): Promise<Start> {
    return until(`probe cell ${turn} starts`, () => this.starts[turn]);
  }

  resetProbe(): void {
    for (const name of ["hold", "starts", "mended"]) rmSync(this.path(name), { force: true });
  }
}
