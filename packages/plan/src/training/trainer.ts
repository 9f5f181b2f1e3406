import { mean, outputCount } from "@foldfarm/core";
import type { Hash } from "@foldfarm/formats";
import { createJob, type JobOf, type ShardOf } from "@foldfarm/jobs";
import { type Cell, type FinishedMember, type InnerFitOwner, partsOf } from "../finished-member.ts";
import { withOwnChecks } from "../member-findings.ts";
import { basesOf, type Member } from "../members.ts";
import type { Scope } from "../scope.ts";
import { type FitOptions, Fits } from "./fits.ts";
import { refits } from "./policy.ts";
import { describeText } from "./text.ts";

export interface TrainerOptions extends FitOptions {
  /** Predict the test rows as part of training. A budget sets this, so that no work is left for after its deadline. */
  readonly predictsAtOnce?: boolean;
  /** Called with each job that has predicted unseen rows with one of the member's models. */
  readonly onPrediction?: (shard: ShardOf<"predict">) => void;
}

/** A refit has no validation rows, so it trains for the mean of the rounds that these cells stopped at. */
function meanRounds(cells: readonly Cell[]): number | undefined {
  const rounds = cells.flatMap(({ shard }) => shard.facts.rounds ?? []);
  return rounds.length > 0 ? Math.round(mean(rounds)) : undefined;
}

/** Under forward folds, a refit takes its rounds from this many latest folds. Earlier ones trained on far fewer rows. */
const LATEST_FOLDS = 3;

/** Trains one member, and combines its cells' results into the member's predictions. */
export class Trainer {
  readonly name: string;
  private readonly fits: Fits;
  private readonly folds = new Map<number, Promise<Cell[]>>();

  constructor(
    private readonly member: Member,
    private readonly scope: Scope,
    private readonly options: TrainerOptions = {},
  ) {
    this.fits = new Fits(member, scope, options);
    this.name = this.fits.name;
  }

  /**
   * Every seed's cell on the first `count` folds, or under forward folds on the latest. A fold's seeds are asked for
   * together, so that a worker can reuse the rows that it has loaded.
   */
  async cells(count = this.scope.tables.folds.length): Promise<Cell[]> {
    const { folds: all, ties } = this.scope.tables;
    const folds = [...all.entries()].slice(...(ties.times ? [-count] : [0, count])).map(([fold, rows]) => {
      if (!this.folds.has(fold)) this.folds.set(fold, this.trainFold(rows, fold));
      return this.folds.get(fold)!;
    });
    return (await Promise.all(folds)).flat();
  }

  get foldsStarted(): number {
    return this.folds.size;
  }

  /** Trains one seed on a fold that is none of the run's own, and gives its predictions for the validation rows. */
  async tryOn(fold: Hash): Promise<{ predictions: Hash; seconds: number }> {
    const { blobs, seconds } = await this.fits.onInnerFold(fold, this.fits.asOwner);
    const parts = [{ predictions: blobs.oof, fold }];
    return { predictions: await this.average(this.scope.tables.train.facts.rows, { parts }), seconds };
  }

  /** Trains whatever `cells` has not yet been asked for. */
  async finish(): Promise<FinishedMember> {
    const { name, member, fits } = this;
    const { blobs, facts } = this.scope.tables.train;
    const cells = await this.cells();
    const predictors = await this.predictors(cells);
    const shards = new Set([...cells.map(({ shard }) => shard), ...predictors]);
    const selected =
      member.settings.select &&
      (await Promise.all(this.scope.tables.folds.map((rows, fold) => fits.select(rows, { fold }))));
    if (this.options.predictsAtOnce)
      await Promise.all(this.scope.tables.unseen.map((_, unseen) => this.predict(predictors, unseen)));
    const sharedTransforms = [...new Set(predictors.flatMap((shard) => shard.blobs.transforms ?? []))];
    const finished: FinishedMember = {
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
      models: [...new Set(predictors)],
      table: await fits.table(),
      bases: fits.bases,
      predict: async (unseen, fold) =>
        this.predict(fold === undefined ? predictors : await this.modelsOf(fold, cells), unseen),
      innerPredictions: (fold, owner) => this.innerPredictions(fold, cells, owner),
      describe: (weight) =>
        Promise.resolve({
          name,
          weight,
          ...fits.training(),
          seeds: member.seeds,
          trainingPrior: predictors[0].facts.trainingPrior,
          portable: member.spec.portable,
          layout: blobs.layout,
          stack: basesOf(member.settings).map((as, index) => ({ member: fits.bases[index].name, as })),
          models: predictors.map((shard) => shard.blobs.model),
          sharedTransforms: sharedTransforms.length > 0 ? sharedTransforms : undefined,
          text: describeText(predictors, this.scope),
        }),
    };
    return this.scope.hasOwnRecipes ? withOwnChecks(finished, this.scope) : finished;
  }

  private async trainFold(rows: Hash, fold: number): Promise<Cell[]> {
    const shards = await this.fits.ofEverySeed(rows, { fold });
    return shards.map((shard, index) => ({ seed: this.member.seeds[index], fold: rows, shard }));
  }

  /** The models whose mean predicts unseen rows. A model that counts for more than the others is listed more often. */
  private async predictors(cells: readonly Cell[]): Promise<ShardOf<"fit">[]> {
    const { settings, seeds } = this.member;
    const { setup, tables } = this.scope;
    if (!refits(settings, this.scope)) return cells.map(({ shard }) => shard);
    if (settings.refit === "also") {
      // Each seed goes by its own folds, so that adding a seed leaves the earlier refits valid.
      const roundsOf = (seed: number) => meanRounds(cells.filter((cell) => cell.seed === seed));
      const refitted = await this.fits.ofEverySeed(undefined, {}, roundsOf);
      return cells.flatMap(({ shard, seed }) => [shard, refitted[seeds.indexOf(seed)]]);
    }
    const isForward = tables.ties.times !== undefined && setup.experiment.folds.nested;
    const alike = isForward ? cells.slice(-LATEST_FOLDS * seeds.length) : cells;
    return this.fits.ofEverySeed(undefined, {}, () => meanRounds(alike));
  }

  private async innerPredictions(outer: Hash, cells: readonly Cell[], owner: InnerFitOwner): Promise<Hash> {
    const { tables, farm } = this.scope;
    const { rows } = tables.train.facts;
    const inputs = { outer, folds: [...tables.folds], groups: tables.ties.groups };
    const job = createJob("innerFolds", { rows }, inputs);
    const { blobs, facts } = await farm.need(job, { place: { member: owner.member } });
    const parts = Array.from({ length: facts.folds }, async (_, index) => {
      const fold = blobs[`fold${index}`];
      return { predictions: (await this.fits.onInnerFold(fold, owner)).blobs.oof, fold };
    });
    // The validation rows keep their usual predictions, so that a member that corrects this one starts from its score.
    const [inner, own] = await Promise.all([Promise.all(parts), this.modelsOf(outer, cells, owner)]);
    const overrides = own.map(({ blobs }) => ({ predictions: blobs.oof, fold: outer }));
    return this.average(rows, { parts: inner, overrides }, owner.member);
  }

  /** The fits on a fold's training rows: the member's own cells, or for an inner fold a new fit. */
  private async modelsOf(
    fold: Hash,
    cells: readonly Cell[],
    owner = this.fits.asOwner,
  ): Promise<ShardOf<"fit">[]> {
    const own = cells.filter((cell) => cell.fold === fold).map(({ shard }) => shard);
    return own.length > 0 ? own : [await this.fits.onInnerFold(fold, owner)];
  }

  private async predict(predictors: readonly ShardOf<"fit">[], unseen: number): Promise<Hash> {
    const { tables, farm } = this.scope;
    const table = await this.fits.withBaseColumns(tables.unseen[unseen].table, (base) =>
      base.predict(unseen),
    );
    const engine = this.member.spec.portable ? undefined : this.member.training.engine;
    const scheduling = { place: { member: this.name } };
    const { embeddings } = tables.unseen[unseen];
    const parts = predictors.map(
      async ({ blobs: { model, transforms }, facts: { textEncoder: encoder } }) => {
        const text = encoder === undefined ? undefined : { encoder, embeddings };
        const job = createJob("predict", { engine }, { model, transforms, table, text });
        const shard = await farm.need(job, scheduling);
        this.options.onPrediction?.(shard);
        return shard.blobs;
      },
    );
    return this.average(tables.unseen[unseen].rows, { parts: await Promise.all(parts) });
  }

  private async average(rows: number, inputs: JobOf<"average">["inputs"], member = this.name): Promise<Hash> {
    const outputs = outputCount(this.scope.tables.train.facts.task);
    const logScale = this.member.training.logTarget || undefined;
    const job = createJob("average", { rows, outputs, logScale }, inputs);
    return (await this.scope.farm.need(job, { place: { member } })).blobs.predictions;
  }
}
