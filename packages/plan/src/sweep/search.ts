import type { LearnerMember, SweepSettings } from "@foldfarm/core";
import type { LearnerSpec } from "@foldfarm/learners";
import { compareWith } from "../compare.ts";
import { partsOf } from "../finished-member.ts";
import { handled } from "../handled.ts";
import type { Member } from "../members.ts";
import type { Roster } from "../roster.ts";
import type { Scope } from "../scope.ts";
import { forecastSeconds } from "../training/policy.ts";
import { Trainer, type TrainerOptions } from "../training/trainer.ts";
import { Proposer } from "./proposer.ts";
import { Rivals } from "./rivals.ts";
import { hasSlowRate } from "./slow-rates.ts";
import { type Point, spaceOf, trialCount } from "./space.ts";
import type { TrialProgress } from "./spare-slots.ts";
import type { TimeLimit } from "./time-limit.ts";
import { defaultBatch, Timetable } from "./timetable.ts";
import { badnessOf, type ComingRivals, type Outcome, runTrial } from "./trial.ts";

export interface Sweep {
  readonly name: string;
  readonly settings: LearnerMember;
  readonly spec: LearnerSpec;
  readonly place: number;
  readonly resolve: (name: string, settings: LearnerMember) => Member;
}

/** What the proposer learns of a trial. */
interface Verdict {
  readonly badness: number;
  readonly beatsChance?: boolean;
}

interface StartedTrial {
  readonly name: string;
  readonly point: Point;
  readonly verdict: Promise<Verdict>;
  /** Undefined if a time limit cut the trial short. */
  readonly outcome: Promise<Outcome | undefined>;
}

/** Added to a trial's rank for each trial before it. It is too small to change the order of members. */
const RANK_STEP = 1e-9;
/** A batch of this size is meant for a large farm, where a sweep's time goes on waiting for its slowest trials. */
const WIDE_BATCH = 64;
/**
 * A trial needs a rival only once a fold has trained, so each rung may count on trials that are settled later. This is how
 * much later, as a share of a trial's own time on the timetable. Under a half, trials of equal length form no chain.
 */
const RUNG_REACH = 0.45;

/** One sweep's trials, from the first proposal to the last verdict. */
export class Search {
  readonly trials: StartedTrial[] = [];
  readonly open = new Set<TrialProgress>();
  /** The numbers, from 0, of the trials that have ended and were not cut short. */
  readonly ended: number[] = [];
  readonly firstLosses: number[] = [];
  hasFinishedOne = false;
  private readonly settings: SweepSettings;
  private readonly count: number;
  private readonly proposer: Proposer;
  private readonly timetable: Timetable<StartedTrial>;
  private readonly rivals: Rivals;
  /** Most trials are pruned after one fold. If that fold is the verdict on all, no proposal waits for the few that go on. */
  private readonly steersByFirstFold: boolean;

  constructor(
    private readonly sweep: Sweep,
    private readonly roster: Roster,
    private readonly scope: Scope,
    private readonly options: TrainerOptions,
    private readonly limit: TimeLimit,
  ) {
    const { name, settings: stated, spec, resolve } = sweep;
    const settings = (this.settings = stated.sweep!);
    const space = spaceOf(stated, spec);
    const defaults = resolve(name, stated).training.params;
    this.count = trialCount(stated, space, defaults, "sweep");
    const batch = settings.batch ?? limit.batch ?? defaultBatch(this.count);
    const isWide = batch >= WIDE_BATCH;
    // A trial that a time limit cuts is not replayed after a restart, so nothing may depend on its first fold.
    const { prune, rank, sample, budget } = settings;
    this.steersByFirstFold = isWide && prune && rank !== "blend" && (sample ?? budget) === undefined;
    this.timetable = new Timetable(batch, this.steersByFirstFold ? 2 : 1);
    this.rivals = new Rivals(rank, scope, () => !roster.closed);
    // A space that the user has stated is searched whole.
    const isExcluded =
      isWide && !settings.space
        ? hasSlowRate(space, defaults, (point) => this.secondsOf(this.memberAt(point)))
        : undefined;
    this.proposer = new Proposer(settings, space, defaults, isExcluded);
  }

  /** Without pruning or learning from results, no trial depends on another. */
  get isAdaptive(): boolean {
    return this.settings.prune || this.settings.method === "tpe" || this.settings.rank === "blend";
  }

  async run(): Promise<(Outcome | undefined)[]> {
    const { timetable, proposer } = this;
    const unjudged: StartedTrial[] = [];
    // Until some trial beats chance, the leaders are only the luckiest. To search near them would flatter the score.
    let hasSignal = false;
    while (this.trials.length < this.count) {
      const leaving = timetable.makeRoom();
      if (leaving) unjudged.push(leaving);
      for (const { outcome } of timetable.takeSettled()) this.rivals.learnFrom(outcome);
      if (proposer.steersAfter(unjudged.length))
        for (const { point, verdict } of unjudged.splice(0)) {
          const { badness, beatsChance = false } = await verdict;
          proposer.judge(point, badness);
          hasSignal ||= beatsChance;
        }
      const isOver = this.roster.closed || this.limit.isPast(this.trials.length);
      const point = isOver ? undefined : proposer.next(hasSignal);
      if (!point) break;
      const member = this.memberAt(point);
      const seconds = this.secondsOf(member);
      const trial = this.start(member, point, seconds, this.rivalsFor(seconds));
      this.trials.push(trial);
      timetable.add(trial, seconds);
    }
    return Promise.all(this.trials.map(({ outcome }) => outcome));
  }

  /** The next trial, if it had these parameters. */
  private memberAt(point: Point): Member {
    const { name, settings, resolve } = this.sweep;
    const params = { ...settings.params, ...point };
    return resolve(`${name}#${this.trials.length + 1}`, { ...settings, params });
  }

  /** Rounding keeps the last bits of a forecast, which can differ between machines, from changing the trials. */
  private secondsOf(member: Member): number {
    return Number(forecastSeconds(member, this.scope).toPrecision(3));
  }

  private rivalsFor(seconds: number): ComingRivals | undefined {
    const { trials, timetable } = this;
    if (trials.length === 0 || !this.isAdaptive) return undefined;
    const atRung = (rung: number) =>
      this.rivals.among(
        trials[0].outcome,
        timetable.settledWithin(rung * RUNG_REACH * timetable.stages * seconds).map(({ outcome }) => outcome),
      );
    return [atRung(1), atRung(2)];
  }

  private start(member: Member, point: Point, seconds: number, rivals?: ComingRivals): StartedTrial {
    const { roster, scope, options, settings, limit } = this;
    const index = this.trials.length;
    // Where time may run out, earlier trials go first, so that they finish whole. Otherwise long cells do.
    const isTimed = settings.budget !== undefined || options.predictsAtOnce;
    const rank = (options.rank ?? 0) + (isTimed ? index * RANK_STEP : 0);
    const trainer = new Trainer(member, scope, { ...options, rank });
    const { name } = trainer;
    const progress: TrialProgress = { trainer, seconds, seeds: member.seeds.length, rungsPassed: 0 };
    let firstVerdict: Promise<Verdict> | undefined;
    const train = async (): Promise<Outcome | undefined> => {
      if (!limit.allows(index)) return undefined;
      let outcome: Outcome | undefined;
      this.open.add(progress);
      await roster.enrol(name, [this.sweep.place, index], async () => {
        if (this.steersByFirstFold) {
          // The first trial is never pruned, and all others wait for it.
          if (!rivals) void handled(trainer.cells());
          await (firstVerdict = this.judgeFirstFold(progress));
        }
        outcome = await runTrial(progress, rivals, settings, scope);
        return outcome.finished?.member;
      });
      this.open.delete(progress);
      if (outcome?.trial.state === "pruned") scope.farm.abandon(name, "dropped");
      if (roster.hasFailed(name)) outcome = { trial: { state: "failed", seconds: 0 } };
      if (outcome) this.ended.push(index);
      this.hasFinishedOne ||= outcome?.finished !== undefined;
      return outcome;
    };
    const outcome = handled(train());
    const lastVerdict = outcome.then((ended) => ({
      badness: badnessOf(ended?.trial ?? {}, settings.rank),
      beatsChance: ended?.beatsChance,
    }));
    // A trial that fails or is cut short before its first fold ends has only its outcome.
    const verdict = firstVerdict
      ? Promise.race([firstVerdict.catch(() => lastVerdict), lastVerdict])
      : lastVerdict;
    return { name, point, outcome, verdict: handled(verdict) };
  }

  private async judgeFirstFold(progress: TrialProgress): Promise<Verdict> {
    const cells = await progress.trainer.cells(1);
    const { loss, beatsChance } = await compareWith(undefined, partsOf(cells), this.scope);
    progress.firstLoss = loss;
    this.firstLosses.push(loss);
    return { badness: loss, beatsChance };
  }
}
