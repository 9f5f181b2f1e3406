import { type LearnerMember, outputCount } from "@foldfarm/core";
import { transformVersions } from "@foldfarm/features";
import { type Hash, type Place, type Shard, stackColumnNames, type Training } from "@foldfarm/formats";
import {
  createJob,
  type Forecast,
  forecastTraining,
  type JobOf,
  type Parts,
  type ShardOf,
} from "@foldfarm/jobs";
import type { Asker, Candidate, Cell } from "./candidate.ts";
import type { Scheduling } from "./farm.ts";
import { basesOf, type Member } from "./members.ts";
import type { Scope } from "./scope.ts";
import { selectColumns } from "./select-columns.ts";
import { aimOf, pseudoRows } from "./stages.ts";
import { tableSize } from "./tables.ts";

export interface TrainerOptions {
  /** The members that `basesOf` names, in its order. */
  readonly bases?: readonly Candidate[];
  /** The members that `teachersOf` names. */
  readonly teachers?: readonly Candidate[];
  /** Among cells, lower goes first. All go after the short jobs that finish what cells have started. */
  readonly rank?: number;
  /** Under a budget a member finishes with its test predictions, so that none are left for after the deadline. */
  readonly predictsAtOnce?: boolean;
  readonly onCell?: (shard: ShardOf<"fit">) => void;
  /** Told of each fit of a base on an inner fold. */
  readonly onInnerFit?: (shard: Shard) => void;
}

/** Under forward folds, the fold models have not seen the latest rows. */
export function refits({ refit }: LearnerMember, { tables }: Scope): boolean {
  return refit ?? tables.ties.times !== undefined;
}

/** Forward folds need no inner ones: a base's OOF prediction for an earlier row has seen nothing later. */
export function nestsStacks({ setup, tables }: Scope): boolean {
  return setup.experiment.folds.nested && tables.ties.times === undefined;
}

/** The folds' rounds from which a refit under forward folds takes its own. Earlier folds trained on far fewer rows. */
const LATEST_FOLDS = 3;

export function partsOf(cells: readonly Cell[]): Parts {
  return cells.map(({ shard, fold }) => ({ predictions: shard.blobs.oof, fold }));
}

/** The learner's forecast for one of a member's cells. */
export function forecast({ training }: Member, { tables }: Scope): Forecast {
  return forecastTraining(training, tableSize(tables));
}

/** Asks for one member's jobs: its cells, fold by fold, then whatever is wanted of them. */
export class Trainer {
  readonly name: string;
  private readonly bases: readonly Candidate[];
  private readonly scheduling: Scheduling;
  private readonly folds = new Map<number, Promise<Cell[]>>();

  constructor(
    private readonly member: Member,
    private readonly scope: Scope,
    private readonly options: TrainerOptions = {},
  ) {
    this.name = scope.prefix + member.name;
    this.bases = options.bases ?? [];
    this.scheduling = {
      priority: 1 + (options.rank ?? 0),
      size: tableSize(scope.tables),
    };
  }

  /**
   * Every seed's cell on `count` folds: the first, or under forward folds the latest. A fold's seeds go together, so
   * that a worker keeps its rows warm.
   */
  async cells(count = this.scope.tables.folds.length): Promise<Cell[]> {
    const { folds: all, ties } = this.scope.tables;
    const folds = [...all.entries()].slice(...(ties.times ? [-count] : [0, count])).map(([fold, rows]) => {
      if (!this.folds.has(fold)) this.folds.set(fold, this.trainFold(rows, fold));
      return this.folds.get(fold)!;
    });
    return (await Promise.all(folds)).flat();
  }

  async candidate(): Promise<Candidate> {
    const { name, member, bases } = this;
    const { blobs, facts } = this.scope.tables.train;
    const cells = await this.cells();
    const predictors = refits(member.settings, this.scope)
      ? await this.refit(cells)
      : cells.map(({ shard }) => shard);
    const shards = new Set([...cells.map(({ shard }) => shard), ...predictors]);
    const selected =
      member.settings.select &&
      (await Promise.all(this.scope.tables.folds.map((rows, fold) => this.select(rows, { fold }))));
    if (this.options.predictsAtOnce)
      await Promise.all(this.scope.tables.unseen.map((_, unseen) => this.predict(predictors, unseen)));
    return {
      name,
      settings: member.settings,
      summary: {
        learner: member.training.learner,
        engine: member.training.engine,
        seeds: member.seeds.length,
        seconds: [...shards].reduce((sum, { seconds }) => sum + seconds, 0),
        selected,
      },
      oof: await this.average(facts.rows, { parts: partsOf(cells) }),
      cells,
      table: await this.trainingTable(),
      bases,
      predict: async (unseen, fold) =>
        this.predict(fold === undefined ? predictors : await this.modelsOf(fold, cells), unseen),
      within: (fold, asker) => this.within(fold, cells, asker),
      describe: (weight) =>
        Promise.resolve({
          name,
          weight,
          ...this.training(),
          seeds: member.seeds,
          trainingPrior: predictors[0].facts.trainingPrior,
          portable: member.spec.portable,
          layout: blobs.layout,
          stack: basesOf(member.settings).map((as, index) => ({ member: bases[index].name, as })),
          models: predictors.map((shard) => shard.blobs.model),
        }),
    };
  }

  private training(selected?: readonly string[]): Training {
    const { training, settings } = this.member;
    const transforms = selected
      ? [{ select: { columns: selected } }, ...training.transforms]
      : training.transforms;
    return {
      ...training,
      ...aimOf(settings, this.scope.tables.train.facts.task),
      transforms,
      transformVersions: transformVersions(transforms),
    };
  }

  private async stacked(
    table: Hash,
    predictionsOf: (base: Candidate) => Hash | Promise<Hash>,
  ): Promise<Hash> {
    if (this.bases.length === 0) return table;
    const names = basesOf(this.member.settings);
    const members = await Promise.all(
      this.bases.map(async (base, index) => ({ name: names[index], predictions: await predictionsOf(base) })),
    );
    const job = createJob("stack", {}, { table, layout: this.scope.tables.train.blobs.layout, members });
    return (await this.scope.farm.need(job, { place: { member: this.name } })).blobs.table;
  }

  /**
   * A base's ordinary OOF predictions for a fold's training rows come from models that saw its validation rows, and
   * would pass their answers on.
   */
  private trainingTable(fold?: Hash, asker = this.asAsker()): Promise<Hash> {
    const isNested = fold !== undefined && nestsStacks(this.scope);
    return this.stacked(
      this.scope.tables.train.blobs.table,
      (base) => (isNested && base.within?.(fold, asker)) || base.oof,
    );
  }

  private asAsker(): Asker {
    return { member: this.name, priority: this.scheduling.priority, onFit: this.options.onInnerFit };
  }

  private async within(outer: Hash, cells: readonly Cell[], asker: Asker): Promise<Hash> {
    const { tables, farm } = this.scope;
    const { rows } = tables.train.facts;
    const job = createJob(
      "innerFolds",
      { rows },
      { outer, folds: [...tables.folds], groups: tables.ties.groups },
    );
    const { blobs, facts } = await farm.need(job, { place: { member: asker.member } });
    const parts = Array.from({ length: facts.folds }, async (_, index) => {
      const fold = blobs[`fold${index}`];
      return { predictions: (await this.fitInner(fold, asker)).blobs.oof, fold };
    });
    // The validation rows keep their usual predictions, so that a member that corrects this one starts from its score.
    const [inner, own] = await Promise.all([Promise.all(parts), this.modelsOf(outer, cells, asker)]);
    const overrides = own.map(({ blobs }) => ({ predictions: blobs.oof, fold: outer }));
    return this.average(rows, { parts: inner, overrides }, asker.member);
  }

  /** One seed is enough to show a stacked member what this member's predictions are like. */
  private async fitInner(fold: Hash, asker: Asker): Promise<ShardOf<"fit">> {
    const place = { member: asker.member };
    const { params, inputs } = await this.fitRequest(fold, place, asker);
    const job = createJob("innerFit", { ...params, seed: this.member.seeds[0] }, inputs);
    const shard = await this.scope.farm.need(job, { ...this.scheduling, priority: asker.priority, place });
    asker.onFit?.(shard);
    return shard;
  }

  private async modelsOf(
    fold: Hash,
    cells: readonly Cell[],
    asker = this.asAsker(),
  ): Promise<ShardOf<"fit">[]> {
    const own = cells.filter((cell) => cell.fold === fold).map(({ shard }) => shard);
    return own.length > 0 ? own : [await this.fitInner(fold, asker)];
  }

  private async select(fold: Hash | undefined, place: Place, asker?: Asker): Promise<string[]> {
    const { task, columns } = this.scope.tables.train.facts;
    const selection = {
      settings: this.member.settings.select!,
      training: this.training(),
      table: await this.trainingTable(fold, asker),
      columns: [
        ...columns.map(({ name }) => name),
        ...basesOf(this.member.settings).flatMap((base) => stackColumnNames(base, task)),
      ],
    };
    return selectColumns(
      selection,
      fold,
      { ...this.scheduling, place: { member: this.name, ...place } },
      this.scope,
    );
  }

  private async fitRequest(
    fold: Hash | undefined,
    place: Place,
    asker?: Asker,
  ): Promise<{ params: Training; inputs: JobOf<"fit">["inputs"] }> {
    const { setup, tables } = this.scope;
    const { nested } = setup.experiment.folds;
    const training = this.training(this.member.settings.select && (await this.select(fold, place, asker)));
    // Reference rows have no OOF predictions to stack.
    const reference = this.bases.length > 0 ? undefined : tables.reference;
    const pseudo = await pseudoRows(this.member.settings, this.options.teachers ?? [], fold, this.scope);
    const inputs = {
      table: await this.trainingTable(fold, asker),
      target: tables.train.blobs.target,
      fold,
      groups: tables.ties.groups,
      times: nested ? tables.ties.times : undefined,
      reference,
      pseudo,
    };
    return { params: { ...training, honestStopping: (nested && fold !== undefined) || undefined }, inputs };
  }

  private async fitSeeds(fold: Hash | undefined, place: Place, rounds?: number): Promise<ShardOf<"fit">[]> {
    const { params, inputs } = await this.fitRequest(fold, place);
    const fit = async (seed: number) => {
      const scheduling = { ...this.scheduling, place: { member: this.name, ...place, seed } };
      const shard = await this.scope.farm.need(
        createJob("fit", { ...params, seed, rounds }, inputs),
        scheduling,
      );
      this.options.onCell?.(shard);
      return shard;
    };
    return Promise.all(this.member.seeds.map(fit));
  }

  private async trainFold(rows: Hash, fold: number): Promise<Cell[]> {
    return (await this.fitSeeds(rows, { fold })).map((shard, index) => ({
      seed: this.member.seeds[index],
      fold: rows,
      shard,
    }));
  }

  private refit(cells: readonly Cell[]): Promise<ShardOf<"fit">[]> {
    const { setup, tables } = this.scope;
    const isForward = tables.ties.times !== undefined && setup.experiment.folds.nested;
    const alike = isForward ? cells.slice(-LATEST_FOLDS * this.member.seeds.length) : cells;
    const rounds = alike.flatMap(({ shard }) => shard.facts.rounds ?? []);
    const mean =
      rounds.length > 0 ? Math.round(rounds.reduce((sum, count) => sum + count) / rounds.length) : undefined;
    return this.fitSeeds(undefined, {}, mean);
  }

  private async predict(predictors: readonly ShardOf<"fit">[], unseen: number): Promise<Hash> {
    const { tables, farm } = this.scope;
    const table = await this.stacked(tables.unseen[unseen].table, (base) => base.predict(unseen));
    const engine = this.member.spec.portable ? undefined : this.member.training.engine;
    const scheduling = { place: { member: this.name } };
    const parts = predictors.map(
      async ({ blobs: { model } }) =>
        (await farm.need(createJob("predict", { engine }, { model, table }), scheduling)).blobs,
    );
    return this.average(tables.unseen[unseen].rows, { parts: await Promise.all(parts) });
  }

  private async average(rows: number, inputs: JobOf<"average">["inputs"], member = this.name): Promise<Hash> {
    const job = createJob(
      "average",
      {
        rows,
        outputs: outputCount(this.scope.tables.train.facts.task),
        logScale: this.member.training.logTarget || undefined,
      },
      inputs,
    );
    return (await this.scope.farm.need(job, { place: { member } })).blobs.predictions;
  }
}
