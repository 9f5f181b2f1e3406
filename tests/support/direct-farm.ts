import { createHash, randomUUID } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pack, RemarkLog, unpack } from "@foldfarm/core";
import { failureOf, type Job, JobError, jobKey, type Shard, type RunSetup } from "@foldfarm/formats";
import { type Blobs, runJob } from "@foldfarm/jobs";
import { checkSetup, type Farm, pathsOf, planRun } from "@foldfarm/plan";
import { settleExperiment } from "../../packages/foldfarm/src/experiment/experiment-file.ts";
import { installedEngines } from "../../services/worker/src/engine-watch.ts";

function realClock(): Farm["clock"] {
  const start = performance.now();
  const choices = new Map<string, unknown>();
  return {
    seconds: () => (performance.now() - start) / 1000,
    sleep: (seconds) => sleep(1000 * seconds),
    slots: () => 1,
    choose: async <Value>(name: string, value: Value) =>
      (choices.get(name) ?? choices.set(name, value).get(name)) as Value,
    chosen: <Value>(name: string) => choices.get(name) as Value | undefined,
  };
}

/**
 * The real plans and the real job handlers, one job after another in this process. It spares tests of what a run
 * computes the second that a queue and its workers take to start.
 */
export class DirectFarm {
  /** Every job that had to be run, in order. */
  readonly jobs: Job[] = [];
  private readonly folder: string;
  private readonly shards = new Map<string, Promise<Shard>>();
  private readonly setups: Record<string, RunSetup> = {};
  private last: Promise<unknown> = Promise.resolve();

  constructor(readonly scratch: string) {
    this.folder = mkdtempSync(join(scratch, "blobs-"));
  }

  get cellCount(): number {
    return this.jobs.filter(({ kind }) => kind === "fit").length;
  }

  /** Paths start at the scratch folder. `shuffle` decides the order in which waiting jobs run. */
  async run(value: object, { folder = this.scratch, shuffle = false } = {}) {
    const experiment = await settleExperiment(value, folder);
    const uploads = pathsOf(experiment).map((path) => ({ path, blob: this.put(readFileSync(path)) }));
    const setup = {
      experiment,
      uploads,
      engines: (await installedEngines()).engines,
      earlier: { ...this.setups },
    };
    checkSetup(setup);
    const said = new RemarkLog();
    const farm = {
      need: async (job: Job) => (
        shuffle && (await sleep(parseInt(jobKey(job).slice(0, 1), 16))),
        this.need(job)
      ),
      abandon: () => undefined,
      note: said.note,
      report: said.report,
      clock: realClock(),
    } as unknown as Farm;
    const result = await planRun(setup, farm);

    const out = mkdtempSync(join(this.scratch, "out-"));
    for (const [file, blob] of Object.entries(result.files)) {
      mkdirSync(dirname(join(out, file)), { recursive: true });
      copyFileSync(join(this.folder, blob), join(out, file));
    }
    const id = `run${Object.keys(this.setups).length}`;
    this.setups[id] = { ...setup, experiment: result.lock };
    return {
      ...result,
      id,
      out,
      notes: said.remarks.notes.join("\n"),
      findings: said.remarks.findings,
      text: (file: string) => readFileSync(join(out, file), "utf8"),
    };
  }

  private put(bytes: Uint8Array): string {
    const hash = createHash("sha256").update(bytes).digest("hex");
    if (!existsSync(join(this.folder, hash))) writeFileSync(join(this.folder, hash), bytes);
    return hash;
  }

  readonly blobs: Blobs = {
    scratch: tmpdir(),
    path: async (hash) => join(this.folder, hash),
    read: async (hash) => unpack(readFileSync(join(this.folder, hash))),
    write: async (value) => this.put(pack(value)),
    writeFile: async (make) => {
      const draft = join(this.folder, randomUUID());
      await make(draft);
      const hash = createHash("sha256").update(readFileSync(draft)).digest("hex");
      renameSync(draft, join(this.folder, hash));
      return hash;
    },
  };

  need(job: Job): Promise<Shard> {
    const key = jobKey(job);
    // Through JSON both ways, as in the queue and in a stored shard.
    const work = async () => {
      this.jobs.push(job);
      const start = performance.now();
      const result = await runJob(JSON.parse(JSON.stringify(job)), this.blobs).catch((error) =>
        Promise.reject(new JobError(failureOf(error))),
      );
      return JSON.parse(JSON.stringify({ ...result, seconds: (performance.now() - start) / 1000 }));
    };
    if (!this.shards.has(key))
      this.shards.set(key, (this.last = this.last.then(work, work)) as Promise<Shard>);
    return this.shards.get(key)!;
  }
}
