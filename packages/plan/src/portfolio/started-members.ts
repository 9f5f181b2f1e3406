import type { Shard } from "@foldfarm/formats";
import type { ShardOf } from "@foldfarm/jobs";
import type { FinishedMember } from "../finished-member.ts";
import { basesOf, type Member, type Names, resolveMember } from "../members.ts";
import type { Roster } from "../roster.ts";
import type { Scope } from "../scope.ts";
import { forecastSeconds, nestsStacks, refits } from "../training/policy.ts";
import { takesTextColumns } from "../training/text.ts";
import { Trainer } from "../training/trainer.ts";
import type { PortfolioMember } from "./portfolio-member.ts";
import { Pace } from "./pace.ts";
import { type MemberScore, RunningBlend } from "./running-blend.ts";
import { textEncodingSeconds } from "./text.ts";

/** A member that the portfolio has started. */
export interface StartedMember extends PortfolioMember {
  isOpen: boolean;
  /** Set once it has finished. */
  score?: MemberScore;
}

/** Oldest first. A member appears again each time that it is given further seeds. */
export type History = readonly Readonly<StartedMember>[];

interface Tracked extends StartedMember {
  readonly member: Member;
  readonly outcome: Promise<FinishedMember | undefined>;
  /** The forecast for one cell, as it was at the start. */
  readonly firstForecast: number;
  cellsLeft: number;
}

export interface Work {
  readonly cells: number;
  readonly cellSeconds: number;
}

/** Starts the portfolio's members, and keeps track of the work that they have left. */
export class StartedMembers {
  private readonly all: Tracked[] = [];
  private readonly pace = new Pace();
  private readonly blend: RunningBlend;
  private readonly members = new Map<string, Member>();
  private readonly ownNames = new Map<string, string>();
  /** An error that ends the run. The failure of a member's job is not one: it only removes that member. */
  error?: Error;

  constructor(
    private readonly names: Names,
    private readonly roster: Roster,
    private readonly scope: Scope,
  ) {
    this.blend = new RunningBlend(scope);
  }

  get history(): History {
    return this.all;
  }

  /** The unfinished members, oldest first, which is the order in which their cells train. */
  get open(): (Work & { readonly name: string })[] {
    return this.all
      .filter(({ isOpen }) => isOpen)
      .map(({ member, cellsLeft, firstForecast }) => ({
        name: member.name,
        cells: cellsLeft,
        // Most of a stack's work is fitting its bases on inner folds, so the time of its own cells is no guide.
        cellSeconds: basesOf(member.settings).length > 0 ? firstForecast : this.cellSeconds(member),
      }));
  }

  /** The work that starting a member would add. If it has trained before, only its new seeds count. */
  workOf(next: PortfolioMember): Work {
    const member = this.memberOf(next);
    const seedsDone = this.all.findLast((each) => each.name === next.name)?.member.seeds.length ?? 0;
    const folds = this.scope.tables.folds.length;
    const own = (member.seeds.length - seedsDone) * (folds + Number(refits(next.settings, this.scope)));
    const bases = nestsStacks(this.scope) && seedsDone === 0 ? basesOf(member.settings) : [];
    // With up to five folds, each inner fit leaves out a pair of folds and serves both.
    const inner = folds <= 5 ? (folds * Math.max(folds - 1, 2)) / 2 : 4 * folds;
    // Each inner fold needs text columns of its own.
    const encoding =
      bases.length > 0 && takesTextColumns(member, this.scope) ? textEncodingSeconds(this.scope) : 0;
    const innerSeconds = bases
      .map((name) => this.all.find((each) => each.member.name === name)!.member)
      .reduce((sum, base) => sum + inner * this.cellSeconds(base), inner * encoding);
    const cells = own + inner * bases.length;
    return { cells, cellSeconds: (own * this.cellSeconds(member) + innerSeconds) / cells };
  }

  start(next: PortfolioMember): void {
    const member = this.memberOf(next);
    const rank = this.all.length;
    const earlier = (name: string) =>
      Promise.resolve(this.all.findLast((each) => each.member.name === name)?.outcome);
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
    const work = async () => {
      const bases = (await Promise.all(waits)).filter((base) => base !== undefined);
      if (bases.length < waits.length) return undefined;
      return new Trainer(member, this.scope, {
        bases,
        rank,
        onCell,
        onInnerFit: count,
        predictsAtOnce: true,
      }).finish();
    };
    const outcome = (async () => {
      for (const { shard } of (await before)?.cells ?? []) seen.add(shard);
      return this.roster.enrol(member.name, [Number.MAX_SAFE_INTEGER, rank], work);
    })();
    const started: Tracked = {
      ...next,
      member,
      outcome,
      firstForecast: cellSeconds,
      cellsLeft: cells,
      isOpen: true,
    };
    this.all.push(started);
    this.settle(started).catch((error: unknown) => (this.error = error as Error));
  }

  private async settle(started: Tracked): Promise<void> {
    const finished = await started.outcome;
    started.cellsLeft = 0;
    if (finished && !this.roster.closed) started.score = await this.blend.add(finished);
    started.isOpen = false;
  }

  private cellSeconds(member: Member): number {
    return this.pace.correct(member, forecastSeconds(member, this.scope));
  }

  private memberOf({ name, settings }: PortfolioMember): Member {
    const key = `${name} ${JSON.stringify([settings.seeds, settings.stack])}`;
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
