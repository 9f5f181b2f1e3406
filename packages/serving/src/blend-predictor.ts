import {
  hasOppositePositive,
  outputCount,
  type Predictions,
  swapClasses,
  type Table,
  type Task,
} from "@foldfarm/core";
import { applyBlend, type Blend, PredictionMean } from "@foldfarm/ensemble";
import { type FoldModel, loadFoldModel, type Predictor, stackOnto, withTransforms } from "@foldfarm/fitting";
import { type Hash, type TrainedEntry, withSigmas } from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest";
import { type SavedBlobs, TextEncoders } from "./text-encoders.ts";

/** A blend, with its members and those that they are stacked on, in an order in which they can predict. */
export interface TrainedBlend {
  readonly task: Task;
  readonly blend: Blend;
  readonly members: readonly TrainedEntry[];
}

/**
 * Measured for one row. Most models use each of their bytes for every row, but a tree's splits are much cheaper,
 * and a Gaussian process works out a covariance from every few bytes.
 */
const SECONDS = { column: 2e-8, byte: 2e-11, treeByte: 2e-12, gpByte: 4e-10 };
const TREES = new Set(["gbdt", "forest", "lightgbm", "xgboost", "catboost"]);

/** A blend's loaded models. It adds in the same order as the run, so it reproduces the submission exactly. */
export class BlendPredictor {
  private constructor(
    readonly task: Task,
    readonly blend: Blend,
    /** Members can each have their own features. */
    readonly layouts: ReadonlyMap<Hash, Layout>,
    private readonly members: readonly {
      readonly entry: TrainedEntry;
      readonly models: readonly Predictor[];
      /** The mean size of its learner's saved models. */
      readonly bytes: number;
    }[],
    private readonly textEncoders: TextEncoders,
  ) {}

  static async load(
    { task, blend, members: entries }: TrainedBlend,
    blobs: SavedBlobs,
  ): Promise<BlendPredictor> {
    const layouts = new Map<Hash, Layout>();
    const shared = new Map<Hash, Promise<FoldModel["transforms"]>>();
    const readShared = (hash: Hash) => shared.get(hash) ?? shared.set(hash, blobs.read(hash)).get(hash)!;
    const members = [];
    for (const entry of entries) {
      if (!layouts.has(entry.layout)) layouts.set(entry.layout, await blobs.read(entry.layout));
      // A refit is listed once beside each fold's model, and is loaded and run only once.
      const distinct = new Set(entry.models);
      const loaded = new Map<Hash, Predictor>();
      let bytes = 0;
      for (const hash of distinct) {
        const saved = await withTransforms(await blobs.read(hash), readShared);
        loaded.set(hash, await loadFoldModel(saved));
        for (const part of saved.parts) bytes += part.length / distinct.size;
      }
      members.push({ entry, models: entry.models.map((hash) => loaded.get(hash)!), bytes });
    }
    return new BlendPredictor(task, blend, layouts, members, await TextEncoders.load(entries, blobs));
  }

  /**
   * How many slices the blend has. A slice is the blend of one model from each member, so it is several times quicker
   * than the whole, and the slices' mean is close to the whole.
   */
  get slices(): number {
    return Math.max(...this.members.map(({ models }) => models.length));
  }

  /**
   * Roughly how long one slice takes for each row of a large batch. It comes from the models' sizes and not from a
   * clock, so work that is budgeted by it gives the same result on any machine.
   */
  get sliceSeconds(): number {
    return this.members.reduce((sum, { entry, bytes }) => {
      const columns = this.layouts.get(entry.layout)!.columns.length;
      const kind = TREES.has(entry.learner) ? "treeByte" : entry.learner === "gp" ? "gpByte" : "byte";
      return sum + columns * SECONDS.column + bytes * SECONDS[kind];
    }, 0);
  }

  /** `tables` holds the rows to predict, prepared once for each of `layouts`. */
  predict(tables: ReadonlyMap<Hash, Table>, slice?: number): Promise<Predictions> {
    return this.predictWith(tables, ({ models }) =>
      slice === undefined ? models.keys() : [slice % models.length],
    );
  }

  /**
   * With only one fold's models. They are saved fold by fold, and with `refit: also` a refit follows each of them. A
   * member that has only refits uses all of those.
   */
  predictFold(tables: ReadonlyMap<Hash, Table>, fold: number, folds: number): Promise<Predictions> {
    return this.predictWith(tables, ({ models, seeds }) => {
      const step = models.length / (folds * seeds.length);
      return Number.isInteger(step) ? seeds.map((_, at) => step * (fold * seeds.length + at)) : models.keys();
    });
  }

  private async predictWith(
    tables: ReadonlyMap<Hash, Table>,
    chooseModels: (member: TrainedEntry) => Iterable<number>,
  ): Promise<Predictions> {
    const done = new Map<string, Predictions>();
    const addTextColumns = this.textEncoders.forRows(tables);
    for (const { entry, models } of this.members) {
      const { task } = this.layouts.get(entry.layout)!;
      const bases = entry.stack.map(({ member, as }) => ({ name: as, predictions: done.get(member)! }));
      const table = stackOnto(tables.get(entry.layout)!, task, withSigmas(bases));
      const mean = new PredictionMean(table.rows, outputCount(task), entry.logTarget);
      const made = new Map<Predictor, Predictions>();
      for (const at of chooseModels(entry)) {
        const own =
          made.get(models[at]) ?? (await models[at].predict(await addTextColumns(table, entry, at)));
        if (models.includes(models[at], at + 1)) made.set(models[at], own);
        mean.add(own.values, undefined, own.sigma);
      }
      done.set(entry.name, mean.result());
    }
    // A member of an earlier run may have had the other class as its positive one.
    for (const { entry } of this.members) {
      if (hasOppositePositive(this.layouts.get(entry.layout)!.task, this.task))
        done.set(entry.name, swapClasses(done.get(entry.name)!));
    }
    return applyBlend(this.blend, done);
  }

  async dispose(): Promise<void> {
    for (const model of new Set(this.members.flatMap(({ models }) => models))) await model.dispose();
    await this.textEncoders.dispose();
  }
}
