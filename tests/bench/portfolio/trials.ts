import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type Fold, pack, selectTarget, type Target, unpack } from "@foldfarm/core";
import { parseTransforms } from "@foldfarm/features";
import { buildView, type Examples, fitFold, predictOnce, selectRows, specOf } from "@foldfarm/fitting";
import type { Settings, Training } from "@foldfarm/formats";
import type { ColumnFacts, ShardOf } from "@foldfarm/jobs";
import { readExamples } from "../../../packages/jobs/src/shared/read-examples.ts";
import { DirectFarm } from "../../support/direct-farm.ts";
import { readTask, taskFile } from "../bench-tasks.ts";
import { inScratchFolder, timed } from "../harness.ts";

/** A table is scored on as few of its folds as give this many validation rows. */
const SCORED_ROWS = 3000;

export interface Configuration {
  readonly learner: string;
  readonly params: Settings;
  readonly transforms: readonly Settings[];
}

export interface Trial {
  /** For the scored folds' validation rows, one fold after another. */
  readonly values: Float64Array;
  /** The CPU time of one cell, not counting its transforms. */
  readonly seconds: number;
}

interface Prepared {
  readonly examples: Examples;
  readonly folds: readonly Fold[];
  readonly columns: readonly ColumnFacts[];
  readonly training: Training;
}

/** Computes a value once, and keeps it in a file that is named by its key. */
async function kept<Value>(folder: string, key: unknown, compute: () => Promise<Value>): Promise<Value> {
  const file = join(folder, createHash("sha256").update(JSON.stringify(key)).digest("hex").slice(0, 24));
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, pack(await compute()));
  }
  return unpack<Value>(readFileSync(file));
}

/** Reads a task's training file and makes its folds, just as a run does. */
function prepare(task: string): Promise<Prepared> {
  return inScratchFolder(async (scratch) => {
    const farm = new DirectFarm(scratch);
    const data = { train: taskFile(task, "train.csv"), id: "id", target: readTask(task).target };
    const metric = readTask(task).metric === "rmse" ? "rmse" : "log_loss";
    await farm.run({ data, metric, members: [{ learner: "constant" }] });
    const cells = farm.jobs.flatMap((job) => (job.kind === "fit" ? [job as JobOfFit] : []));
    const prepared = (await farm.need(
      farm.jobs.findLast(({ kind }) => kind === "prepare")!,
    )) as ShardOf<"prepare">;
    return {
      examples: await readExamples(cells[0].inputs, farm.blobs),
      folds: await Promise.all(cells.map(({ inputs }) => farm.blobs.read<Fold>(inputs.fold))),
      columns: prepared.facts.columns,
      training: cells[0].params,
    };
  });
}

interface JobOfFit {
  readonly params: Training;
  readonly inputs: { table: string; target: string; fold: string };
}

/** One task's training rows, on which configurations are cross-validated. Each trial's predictions are kept on disk. */
export class TrialTable {
  /** The target of the rows that trials predict. */
  readonly target: Target;
  private readonly folds: readonly Fold[];
  private readonly views = new Map<string, ReturnType<typeof buildView>>();

  private constructor(
    readonly name: string,
    private readonly cache: string,
    readonly prepared: Prepared,
    scoredRows: number,
  ) {
    const { folds, examples } = prepared;
    this.folds = folds.slice(0, Math.ceil(scoredRows / folds[0].valid.length));
    this.target = selectTarget(
      examples.target,
      Uint32Array.from(this.folds.flatMap(({ valid }) => [...valid])),
    );
  }

  static async open(task: string, cache: string, scoredRows = SCORED_ROWS): Promise<TrialTable> {
    const name = basename(task);
    return new TrialTable(
      name,
      join(cache, name),
      await kept(join(cache, name), "table", () => prepare(task)),
      scoredRows,
    );
  }

  /** The rows that one cell trains on. */
  get rows(): number {
    return this.folds[0].train.length;
  }

  trial({ learner, params, transforms }: Configuration, seed = 0): Promise<Trial> {
    const spec = specOf(learner);
    const training: Training = {
      ...this.prepared.training,
      learner,
      version: spec.version,
      params: spec.params.parse(params) as Settings,
      transforms: parseTransforms([...transforms], "features"),
    };
    return kept(this.cache, [training, seed, this.folds.length], () => this.train(training, seed));
  }

  private async train(training: Training, seed: number): Promise<Trial> {
    const { examples } = this.prepared;
    const values: number[] = [];
    let seconds = 0;
    for (const [at, fold] of this.folds.entries()) {
      const data = { train: selectRows(examples, fold.train), valid: selectRows(examples, fold.valid) };
      const key = JSON.stringify([at, training.transforms, seed]);
      const view = this.views.get(key) ?? buildView(training, seed, data);
      this.views.set(key, view);
      const cell = await timed(async () => {
        const { model, partPredictions } = await fitFold(training, seed, view);
        return predictOnce(model, data.valid.features, { known: partPredictions });
      });
      for (const value of cell.result.values) values.push(value);
      seconds += cell.seconds / this.folds.length;
    }
    return { values: Float64Array.from(values), seconds };
  }
}
