import type { Shard } from "@foldfarm/formats";
import type { ShardOf } from "@foldfarm/jobs";
import { type Cell, type FinishedMember, savedBytesOf } from "../finished-member.ts";
import { basesOf, type Member, type Names, resolveMember } from "../members.ts";
import type { Roster } from "../roster.ts";
import type { Scope } from "../scope.ts";
import { forecastSeconds, nestsStacks, refits } from "../training/policy.ts";
import { takesTextColumns } from "../training/text.ts";
import { Trainer } from "../training/trainer.ts";
import { Pace } from "./pace.ts";
import { isVariation, type PortfolioMember } from "./portfolio-member.ts";
import { type MemberScore, RunningBlend } from "./running-blend.ts";
import type { Work } from "./slots.ts";
import type { Candidate } from "./surplus.ts";
import { textEncodingSeconds } from "./text.ts";

/** A member that the portfolio has started. */
export interface StartedMember extends PortfolioMember {
  isOpen: boolean;
  /** Set once it has finished, or its tryout has. */
  score?: MemberScore;
}

/** Oldest first. A member appears again each time that it is given further seeds, but takes the place of its own tryout. */
export type History = readonly Readonly<StartedMember>[];

interface Tracked extends StartedMember {
  readonly member: Member;
  readonly rank: number;
  readonly outcome: Promise<FinishedMember | undefined>;
  /** The cells of a tryout, once they have trained. */
  tried?: readonly Cell[];
  /** Resolves once it is no longer open. */
  settled?: Promise<unknown>;
  /** The forecast for one cell, as it was at the start. */
  readonly firstForecast: number;
  cellsLeft: number;
  /** Set while a stack waits for its bases, and so has no cell that could train. */
  isWaiting: boolean;
}

/** A member that joins the running blend with this much weight changes what others could add to it. */
const TELLING_WEIGHT = 0.2;

/** Each member once, with its most seeds. */
export const latest = (history: History): History => [
  ...new Map(history.map((each) => [each.name, each])).values(),
];

/** Adds a member to the end of a history, or in place of its tryout. */
export function addTo<Entry extends PortfolioMember>(history: Entry[], member: Entry): void {
  const at = history.findIndex(({ name, tryoutFolds }) => tryoutFolds && name === member.name);
  history[at < 0 ? history.length : at] = member;
}

/** Starts the portfolio's members, and keeps track of the work that they have left. */
export class StartedMembers {
  private readonly all: Tracked[] = [];
  private readonly unfinished = new Set<Tracked>();
  /** By the name that the roster knows it by: each member's latest start, and its latest result. */
  private readonly lastStarts = new Map<string, Tracked>();
  private readonly results = new Map<string, FinishedMember>();
  private readonly joining = new Set<Tracked>();
  private replayed = new Set<Tracked>();
  private readonly pace = new Pace();
  private readonly timedPredictions = new WeakSet<Shard>();
  private readonly blend: RunningBlend;
  private readonly members = new Map<string, Member>();
  private readonly ownNames = new Map<string, string>();
  /** How many times `start` has been called. */
  starts = 0;
  /** An error that ends the run. The failure of a member's job is not one: it only removes that member. */
  error?: Error;

  constructor(
    private readonly names: Names,
    private readonly roster: Roster,
    private readonly scope: Scope,
  ) {
    this.blend = new RunningBlend(scope, () => !roster.closed);
  }

  get history(): History {
    return this.all;
  }

  get hasSignal(): boolean {
    return this.blend.hasSignal;
  }

  /** That cannot be said while a preset or a stack is still training, since it may open a new direction for the search. */
  get hasStalled(): boolean {
    const isAwaited = (each: Tracked) => !isVariation(each) && !this.results.has(each.member.name);
    return this.blend.hasStalled && ![...this.unfinished].some(isAwaited);
  }

  /** How many members have finished or may yet. */
  get count(): number {
    return (
      this.results.size +
      [...this.unfinished].filter(({ member, tryoutFolds }) => !tryoutFolds && !this.results.has(member.name))
        .length
    );
  }

  get finishedCount(): number {
    return this.results.size;
  }

  get openCount(): number {
    return this.unfinished.size;
  }

  get openCells(): number {
    return [...this.unfinished].reduce((sum, each) => sum + (each.isWaiting ? 0 : each.cellsLeft), 0);
  }

  /** How many members have finished, and wait to join the running blend. */
  get unscored(): number {
    return [...this.joining].filter((each) => !this.replayed.has(each)).length;
  }

  /** The members so far were replayed from the journal. They all rejoin the blend at once, which must not hold up others. */
  markRestart(): void {
    this.replayed = new Set(this.all);
  }

  /** The finished members, of which the final blend will take the useful ones. */
  get candidates(): Candidate[] {
    const scores = new Map(this.all.flatMap(({ member, score }) => (score ? [[member.name, score]] : [])));
    const bases = new Set([...this.results.values()].flatMap((each) => each.bases.map(({ name }) => name)));
    return [...this.results].map(([name, finished]) => ({
      name,
      score: scores.get(name),
      bytes: savedBytesOf(finished).own,
      isBase: bases.has(name),
      isVariation: isVariation(this.lastStarts.get(name)!),
    }));
  }

  /** The unfinished members, oldest first, which is the order in which their cells train. */
  get open(): (Work & { readonly ownName: string; readonly isStack: boolean })[] {
    return [...this.unfinished].map(({ member, cellsLeft, firstForecast, isWaiting }) => ({
      ownName: member.name,
      isStack: member.settings.stack.length > 0,
      cells: isWaiting ? 0 : cellsLeft,
      // Most of a stack's work is fitting its bases on inner folds, so the time of its own cells is no guide.
      cellSeconds: basesOf(member.settings).length > 0 ? firstForecast : this.cellSeconds(member),
    }));
  }

  /** The work that starting a member would add. If it has trained before, only its new seeds or folds count. */
  workOf(next: PortfolioMember): Work {
    const member = this.memberOf(next);
    if (next.tryoutFolds)
      return { cells: next.tryoutFolds * member.seeds.length, cellSeconds: this.cellSeconds(member) };
    const last = this.lastStarts.get(member.name);
    const seedsDone = last && !last.tryoutFolds ? last.member.seeds.length : 0;
    const tried = last?.member === member ? (last.tryoutFolds ?? 0) * member.seeds.length : 0;
    const folds = this.scope.tables.folds.length;
    const own =
      (member.seeds.length - seedsDone) * (folds + Number(refits(next.settings, this.scope))) - tried;
    const bases = nestsStacks(this.scope) && seedsDone === 0 ? basesOf(member.settings) : [];
    // With up to five folds, each inner fit leaves out a pair of folds and serves both.
    const inner = folds <= 5 ? (folds * Math.max(folds - 1, 2)) / 2 : 4 * folds;
    // Each inner fold needs text columns of its own.
    const encoding =
      bases.length > 0 && takesTextColumns(member, this.scope) ? textEncodingSeconds(this.scope) : 0;
    const innerSeconds = bases
      .map((name) => this.lastStarts.get(name)!.member)
      .reduce((sum, base) => sum + inner * this.cellSeconds(base), inner * encoding);
    const cells = own + inner * bases.length;
    return { cells, cellSeconds: (own * this.cellSeconds(member) + innerSeconds) / cells };
  }

  start(next: PortfolioMember): void {
    const member = this.memberOf(next);
    const last = this.lastStarts.get(member.name);
    // A member that goes on from its tryout keeps its place in the queue.
    const rank = last?.tryoutFolds ? last.rank : this.starts;
    this.starts++;
    // If the latest seeds of a member fail, its earlier result stands.
    const earlier = async (name: string) =>
      (await this.lastStarts.get(name)?.outcome) ?? this.results.get(name);
    const [before, waits] = [earlier(member.name), basesOf(member.settings).map(earlier)];
    const { cells, cellSeconds } = this.workOf(next);
    const seen = new Set<Shard>();
    const count = (shard: Shard): boolean => {
      if (seen.has(shard)) return false;
      seen.add(shard);
      started.cellsLeft = Math.max(started.cellsLeft - 1, 0);
      return true;
    };
    const onCell = (shard: ShardOf<"fit">) => {
      if (count(shard)) this.pace.record(member, forecastSeconds(member, this.scope), shard.seconds);
    };
    // Some learners take longer to predict the test rows than to train, so that time counts towards their cells'.
    const onPrediction = (shard: Shard) => {
      if (!this.timedPredictions.has(shard)) this.pace.record(member, 0, shard.seconds);
      this.timedPredictions.add(shard);
    };
    const work = async () => {
      const bases = (await Promise.all(waits)).filter((base) => base !== undefined);
      started.isWaiting = false;
      if (bases.length < waits.length) return undefined;
      const options = { bases, rank, onCell, onInnerFit: count, onPrediction, predictsAtOnce: true };
      const trainer = new Trainer(member, this.scope, options);
      if (!next.tryoutFolds) return trainer.finish();
      started.tried = await trainer.cells(next.tryoutFolds);
      return undefined;
    };
    const outcome = (async () => {
      for (const { shard } of (await before)?.cells ?? last?.tried ?? []) seen.add(shard);
      return this.roster.enrol(member.name, [Number.MAX_SAFE_INTEGER, rank], work);
    })();
    const started: Tracked = {
      ...next,
      member,
      rank,
      outcome,
      firstForecast: cellSeconds,
      cellsLeft: cells,
      isOpen: true,
      isWaiting: waits.length > 0,
    };
    addTo(this.all, started);
    this.unfinished.add(started);
    this.lastStarts.set(member.name, started);
    started.settled = this.settle(started).catch((error: unknown) => (this.error = error as Error));
  }

  private async settle(started: Tracked): Promise<void> {
    const finished = await started.outcome;
    started.cellsLeft = 0;
    if (finished && !this.roster.closed) {
      this.results.set(finished.name, finished);
      this.joining.add(started);
      started.score = await this.blend.add(finished);
      this.joining.delete(started);
      if ((started.score?.weight ?? 0) >= TELLING_WEIGHT) await this.judgeAgain();
    }
    if (started.tried) {
      // Earlier members train first. A tryout waits for them to join, or it would be credited with what they will add.
      const earlier = [...this.unfinished].filter((each) => each.rank < started.rank && !each.tryoutFolds);
      await Promise.all(earlier.flatMap(({ settled }) => settled ?? []));
      await this.judge(started);
    }
    started.isOpen = false;
    this.unfinished.delete(started);
  }

  private async judge(tryout: Tracked): Promise<void> {
    if (!this.roster.closed) tryout.score = await this.blend.judge(tryout.member.name, tryout.tried!);
  }

  /** Measures the tryouts that wait to go on against the blend as it is now. Scouts share the first member's preset, and never go on. */
  private async judgeAgain(): Promise<void> {
    const waiting = this.all.filter(({ score, recipe }) => score?.promise && recipe !== this.all[0].recipe);
    for (const tryout of waiting) await this.judge(tryout);
  }

  private cellSeconds(member: Member): number {
    return this.pace.correct(member, forecastSeconds(member, this.scope));
  }

  private memberOf({ name, settings }: PortfolioMember): Member {
    const key = `${name} ${JSON.stringify([settings.seeds, settings.stack, settings.params.learningRate])}`;
    if (!this.ownNames.has(name)) this.ownNames.set(name, this.names.take(name));
    const { setup, tables } = this.scope;
    const member =
      this.members.get(key) ??
      resolveMember(
        this.ownNames.get(name)!,
        settings,
        "portfolio",
        setup.engines,
        tables.train.facts.metric,
      );
    this.members.set(key, member);
    return member;
  }
}
