import { transformVersions } from "@foldfarm/features";
import { type Hash, type Place, type Shard, stackColumnNames, type Training } from "@foldfarm/formats";
import { createJob, type JobOf, type ShardOf } from "@foldfarm/jobs";
import { seriesTraining } from "@foldfarm/series";
import type { Scheduling } from "../farm.ts";
import type { FinishedMember, InnerFitOwner } from "../finished-member.ts";
import { basesOf, type Member } from "../members.ts";
import type { Scope } from "../scope.ts";
import { tableSize } from "../tables.ts";
import { nestsStacks } from "./policy.ts";
import { selectColumns } from "./select-columns.ts";
import { aimOf, pseudoRows } from "./stages.ts";
import { encodeFoldText, takesTextColumns, textInputsOf } from "./text.ts";

export interface FitOptions {
  /** The members that `basesOf` names, in the same order. */
  readonly bases?: readonly FinishedMember[];
  /** The members that `teachersOf` names. */
  readonly teachers?: readonly FinishedMember[];
  /** Cells of a lower rank train first. Every cell waits behind the short jobs that average and predict. */
  readonly rank?: number;
  /** Called with each of the member's cells as it finishes. */
  readonly onCell?: (shard: ShardOf<"fit">) => void;
  /** Called with each fit of one of the member's bases on an inner fold. */
  readonly onInnerFit?: (shard: Shard) => void;
}

/** Builds one member's fit jobs, and asks for them. Wherever the fold is undefined, the fit is on all rows. */
export class Fits {
  readonly name: string;
  readonly bases: readonly FinishedMember[];
  /** This member, as the owner of the inner fits that it needs of its bases. */
  readonly asOwner: InnerFitOwner;
  private readonly scheduling: Scheduling;

  constructor(
    private readonly member: Member,
    private readonly scope: Scope,
    private readonly options: FitOptions,
  ) {
    this.name = scope.prefix + member.name;
    this.bases = options.bases ?? [];
    this.scheduling = {
      priority: 1 + (options.rank ?? 0),
      size: tableSize(scope.tables),
      threads: member.settings.threads,
    };
    this.asOwner = { member: this.name, priority: this.scheduling.priority, onFit: options.onInnerFit };
  }

  /** One fit for each of the member's seeds, in their order. */
  async ofEverySeed(
    fold: Hash | undefined,
    place: Place,
    roundsOf?: (seed: number) => number | undefined,
  ): Promise<ShardOf<"fit">[]> {
    const { params, inputs } = await this.request(fold, place);
    const fit = async (seed: number) => {
      const scheduling = { ...this.scheduling, place: { member: this.name, ...place, seed } };
      const job = createJob("fit", { ...params, seed, rounds: roundsOf?.(seed) }, inputs);
      const shard = await this.scope.farm.need(job, scheduling);
      this.options.onCell?.(shard);
      return shard;
    };
    return Promise.all(this.member.seeds.map(fit));
  }

  /** One seed is enough to show a stacked member what this member's predictions are like. */
  async onInnerFold(fold: Hash, owner: InnerFitOwner): Promise<ShardOf<"fit">> {
    const place = { member: owner.member };
    const { params, inputs } = await this.request(fold, place, owner);
    const job = createJob("innerFit", { ...params, seed: this.member.seeds[0] }, inputs);
    const shard = await this.scope.farm.need(job, { ...this.scheduling, priority: owner.priority, place });
    owner.onFit?.(shard);
    return shard;
  }

  /** The member's training settings, restricted to the `selected` columns if those are given. */
  training(selected?: readonly string[]): Training {
    const { training, settings } = this.member;
    const transforms = selected
      ? [{ select: { columns: selected } }, ...training.transforms]
      : training.transforms;
    return {
      ...training,
      ...aimOf(settings, this.scope.tables.train.facts.task),
      series: settings.series && seriesTraining(settings.series, this.scope.tables.series!),
      transforms,
      transformVersions: transformVersions(transforms),
    };
  }

  /** The table with the predictions of the member's bases as further columns. */
  async withBaseColumns(
    table: Hash,
    predictionsOf: (base: FinishedMember) => Hash | Promise<Hash>,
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
   * The table that a fold trains on. A base's ordinary OOF predictions for the fold's training rows come from models
   * that saw its validation rows. They would leak those rows' targets, so predictions from inner folds replace them.
   */
  table(fold?: Hash, owner = this.asOwner): Promise<Hash> {
    const isNested = fold !== undefined && nestsStacks(this.scope);
    return this.withBaseColumns(
      this.scope.tables.train.blobs.table,
      (base) => (isNested && base.innerPredictions?.(fold, owner)) || base.oof,
    );
  }

  /** The columns that forward selection chooses on a fold's training rows. */
  async select(fold: Hash | undefined, place: Place, owner?: InnerFitOwner): Promise<string[]> {
    const { task, columns, texts = [] } = this.scope.tables.train.facts;
    const selection = {
      settings: this.member.settings.select!,
      training: this.training(),
      table: await this.table(fold, owner),
      textColumns: (await this.encodedText(fold, owner))?.blobs.columns,
      columns: [
        ...new Set([...columns, ...texts].map(({ name }) => name)),
        ...basesOf(this.member.settings).flatMap((base) => stackColumnNames(base, task)),
      ],
    };
    const scheduling = { ...this.scheduling, place: { member: this.name, ...place } };
    return selectColumns(selection, fold, scheduling, this.scope);
  }

  private async encodedText(
    fold: Hash | undefined,
    owner = this.asOwner,
  ): Promise<ShardOf<"encodeText"> | undefined> {
    if (!takesTextColumns(this.member, this.scope)) return undefined;
    const scheduling = { ...this.scheduling, priority: owner.priority, place: { member: owner.member } };
    return encodeFoldText(fold, scheduling, this.scope);
  }

  private async request(
    fold: Hash | undefined,
    place: Place,
    owner?: InnerFitOwner,
  ): Promise<{ params: Training; inputs: JobOf<"fit">["inputs"] }> {
    const { setup, tables } = this.scope;
    const { nested } = setup.experiment.folds;
    const training = this.training(this.member.settings.select && (await this.select(fold, place, owner)));
    // Reference rows have no OOF predictions to stack.
    const reference = this.bases.length > 0 ? undefined : tables.reference;
    const pseudo = await pseudoRows(this.member.settings, this.options.teachers ?? [], fold, this.scope);
    const text = await this.encodedText(fold, owner);
    const inputs = {
      table: await this.table(fold, owner),
      target: tables.train.blobs.target,
      fold,
      groups: tables.ties.groups,
      times: nested ? tables.ties.times : undefined,
      reference,
      pseudo,
      ...(text && textInputsOf(text, { reference, pseudo }, this.scope)),
    };
    return { params: { ...training, honestStopping: (nested && fold !== undefined) || undefined }, inputs };
  }
}
