import type { Shard } from "@foldfarm/formats";
import type { ShardOf } from "@foldfarm/jobs";
import type { Candidate } from "../candidate.ts";
import { basesOf, type Member, type Names, resolveMember } from "../members.ts";
import type { Roster } from "../roster.ts";
import type { Scope } from "../scope.ts";
import { forecast, nestsStacks, refits, Trainer } from "../trainer.ts";
import type { Offer } from "./offer.ts";
import { Pace } from "./pace.ts";
import type { History } from "./portfolio.ts";
import { RunningBlend, type Standing } from "./running-blend.ts";

interface Admission {
  readonly offer: Offer;
  readonly member: Member;
  readonly outcome: Promise<Candidate | undefined>;
  /** For one cell, when it was admitted. */
  readonly forecastSeconds: number;
  cellsLeft: number;
  isOpen: boolean;
  standing?: Standing;
}

export interface Work {
  readonly cells: number;
  readonly cellSeconds: number;
}

/** The portfolio's members that have been let in, and the work that they have left. */
export class Admissions {
  private readonly all: Admission[] = [];
  private readonly pace = new Pace();
  private readonly blend: RunningBlend;
  private readonly members = new Map<string, Member>();
  private readonly ownNames = new Map<string, string>();
  /** Set if anything but a member's job has failed. */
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

  /** Oldest first, which is the order in which their cells train. */
  get open(): (Work & { readonly name: string })[] {
    return this.all
      .filter(({ isOpen }) => isOpen)
      .map(({ member, cellsLeft, forecastSeconds }) => ({
        name: member.name,
        cells: cellsLeft,
        // A stack's work is mostly its bases' inner fits, of which its own pace says nothing.
        cellSeconds: basesOf(member.settings).length > 0 ? forecastSeconds : this.cellSeconds(member),
      }));
  }

  /** What an offer would add. More seeds for a member cost only the new ones. */
  workOf(offer: Offer): Work {
    const member = this.memberOf(offer);
    const seedsDone = this.all.findLast((each) => each.offer.name === offer.name)?.member.seeds.length ?? 0;
    const folds = this.scope.tables.folds.length;
    const own = (member.seeds.length - seedsDone) * (folds + Number(refits(offer.settings, this.scope)));
    const bases = nestsStacks(this.scope) && seedsDone === 0 ? basesOf(member.settings) : [];
    // Two folds share each inner fit while there are few folds.
    const inner = folds <= 5 ? (folds * Math.max(folds - 1, 2)) / 2 : 4 * folds;
    const innerSeconds = bases
      .map((name) => this.all.find((each) => each.member.name === name)!.member)
      .reduce((sum, base) => sum + inner * this.cellSeconds(base), 0);
    const cells = own + inner * bases.length;
    return { cells, cellSeconds: (own * this.cellSeconds(member) + innerSeconds) / cells };
  }

  admit(offer: Offer): void {
    const member = this.memberOf(offer);
    const rank = this.all.length;
    const earlier = (name: string) =>
      Promise.resolve(this.all.findLast((each) => each.member.name === name)?.outcome);
    const [before, waits] = [earlier(member.name), basesOf(member.settings).map(earlier)];
    const { cells, cellSeconds } = this.workOf(offer);
    const seen = new Set<Shard>();
    const count = (shard: Shard): boolean => {
      if (seen.has(shard)) return false;
      seen.add(shard);
      admission.cellsLeft = Math.max(admission.cellsLeft - 1, 0);
      return true;
    };
    const onCell = (shard: ShardOf<"fit">) => {
      if (count(shard)) this.pace.record(member, forecast(member, this.scope).seconds, shard.seconds);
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
      }).candidate();
    };
    const outcome = (async () => {
      for (const { shard } of (await before)?.cells ?? []) seen.add(shard);
      return this.roster.enrol(member.name, [Number.MAX_SAFE_INTEGER, rank], work);
    })();
    const admission: Admission = {
      offer,
      member,
      outcome,
      forecastSeconds: cellSeconds,
      cellsLeft: cells,
      isOpen: true,
    };
    this.all.push(admission);
    this.settle(admission).catch((error: unknown) => (this.error = error as Error));
  }

  private async settle(admission: Admission): Promise<void> {
    const candidate = await admission.outcome;
    admission.cellsLeft = 0;
    if (candidate && !this.roster.closed) await this.blend.add(candidate);
    admission.standing = candidate && this.blend.standings.get(candidate.name);
    admission.isOpen = false;
  }

  private cellSeconds(member: Member): number {
    return this.pace.correct(member, forecast(member, this.scope).seconds);
  }

  private memberOf({ name, settings }: Offer): Member {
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
