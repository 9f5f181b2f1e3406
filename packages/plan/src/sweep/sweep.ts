import { type LearnerMember, meanLossName, type SweepSettings } from "@foldfarm/core";
import type { Trial } from "@foldfarm/formats";
import type { LearnerSpec } from "@foldfarm/learners";
import type { Member } from "../members.ts";
import type { Roster } from "../roster.ts";
import type { Scope } from "../scope.ts";
import { forecastSeconds } from "../training/policy.ts";
import { Trainer, type TrainerOptions } from "../training/trainer.ts";
import { Proposer } from "./proposer.ts";
import { type Point, spaceOf, trialCount } from "./space.ts";
import { type TrialProgress, useSpareSlots } from "./spare-slots.ts";
import { TimeLimit } from "./time-limit.ts";
import { defaultBatch, Timetable } from "./timetable.ts";
import {
  badnessOf,
  bestOf,
  blendedRival,
  type FinishedTrial,
  type Outcome,
  type Rival,
  runTrial,
} from "./trial.ts";

export interface Sweep {
  readonly name: string;
  readonly settings: LearnerMember;
  readonly spec: LearnerSpec;
  readonly place: number;
  readonly resolve: (name: string, settings: LearnerMember) => Member;
}

interface StartedTrial {
  readonly name: string;
  readonly point: Point;
  /** Undefined if a time limit cut the trial short. */
  readonly outcome: Promise<Outcome | undefined>;
}

/** What the trials that have ended on the timetable have shown. */
interface Known {
  readonly finished: readonly FinishedTrial[];
  /** Until some trial beats chance, the leaders are only the luckiest. To search near them would flatter the score. */
  readonly hasSignal: boolean;
}

const TICK_SECONDS = 0.1;
/** With `rank: blend`, the rival is blended again each time that this many more trials have finished. */
const TRIALS_A_BLEND = 4;
/** Added to a trial's rank for each trial before it. It is too small to change the order of members. */
const RANK_STEP = 1e-9;

/** One sweep's trials, from the first proposal to the last verdict. */
class Search {
  readonly trials: StartedTrial[] = [];
  readonly open = new Set<TrialProgress>();
  /** The numbers, from 0, of the trials that have ended and were not cut short. */
  readonly ended: number[] = [];
  hasFinishedOne = false;
  private readonly settings: SweepSettings;
  private readonly proposer: Proposer;
  private known: Promise<Known> = Promise.resolve({ finished: [], hasSignal: false });

  constructor(
    private readonly sweep: Sweep,
    private readonly roster: Roster,
    private readonly scope: Scope,
    private readonly options: TrainerOptions,
    private readonly limit: TimeLimit,
  ) {
    const { name, settings, spec, resolve } = sweep;
    this.settings = settings.sweep!;
    this.proposer = new Proposer(
      this.settings,
      spaceOf(settings, spec),
      resolve(name, settings).training.params,
    );
  }

  /** Without pruning or learning from results, no trial depends on another. */
  get isAdaptive(): boolean {
    return this.settings.prune || this.settings.method === "tpe" || this.settings.rank === "blend";
  }

  async run(): Promise<(Outcome | undefined)[]> {
    const { name, settings: stated, resolve } = this.sweep;
    const count = Math.min(trialCount(stated), this.proposer.mostTrials);
    const timetable = new Timetable<StartedTrial>(
      this.settings.batch ?? this.limit.batch ?? defaultBatch(count),
    );
    const unjudged: StartedTrial[] = [];
    while (this.trials.length < count) {
      const ended = timetable.makeRoom();
      if (ended) {
        unjudged.push(ended);
        this.learnFrom(ended);
      }
      let maySteer = false;
      if (this.proposer.steersAfter(unjudged.length)) {
        maySteer = (await this.known).hasSignal;
        for (const { point, outcome } of unjudged.splice(0))
          this.proposer.judge(point, badnessOf((await outcome)?.trial ?? {}, this.settings.rank));
      }
      const point =
        this.roster.closed || this.limit.isPast(this.trials.length)
          ? undefined
          : this.proposer.next(maySteer);
      if (!point) break;
      const member = resolve(`${name}#${this.trials.length + 1}`, {
        ...stated,
        params: { ...stated.params, ...point },
      });
      // Rounding keeps the last bits of a forecast, which can differ between machines, from changing the timetable.
      const seconds = Number(forecastSeconds(member, this.scope).toPrecision(3));
      const trial = this.start(member, point, seconds, this.rivalFor(timetable.endingWithin(seconds / 2)));
      this.trials.push(trial);
      timetable.add(trial, seconds);
    }
    return Promise.all(this.trials.map(({ outcome }) => outcome));
  }

  private learnFrom(trial: StartedTrial): void {
    this.known = handled(
      Promise.all([this.known, trial.outcome]).then(([{ finished, hasSignal }, outcome]) => ({
        finished: outcome?.finished ? [...finished, outcome.finished] : finished,
        hasSignal: hasSignal || outcome?.beatsChance === true,
      })),
    );
  }

  /** A trial needs its rival only after its first fold, so it can also count on the trials that end `soon`. */
  private rivalFor(soon: readonly StartedTrial[]): Promise<Rival | undefined> | undefined {
    if (this.trials.length === 0 || !this.isAdaptive) return undefined;
    const byBlend = this.settings.rank === "blend";
    const others = [this.trials[0], ...(byBlend ? [] : soon)].map(({ outcome }) => outcome);
    return handled(
      Promise.all([this.known, Promise.all(others)]).then(([{ finished }, outcomes]) => {
        const more = outcomes.flatMap((outcome) => outcome?.finished ?? []);
        if (byBlend) {
          const count =
            finished.length < TRIALS_A_BLEND
              ? finished.length
              : finished.length - (finished.length % TRIALS_A_BLEND);
          return this.roster.closed
            ? undefined
            : blendedRival([...new Set([...more, ...finished.slice(0, count)])], this.scope);
        }
        const best = bestOf([...finished, ...more]);
        return best && { oof: best.member.oof, loss: best.loss, best };
      }),
    );
  }

  private start(
    member: Member,
    point: Point,
    seconds: number,
    rival?: Promise<Rival | undefined>,
  ): StartedTrial {
    const { roster, scope, options, settings, limit } = this;
    const index = this.trials.length;
    // Where time may run out, earlier trials go first, so that they finish whole. Otherwise long cells do.
    const isTimed = settings.budget !== undefined || options.predictsAtOnce;
    const rank = (options.rank ?? 0) + (isTimed ? index * RANK_STEP : 0);
    const trainer = new Trainer(member, scope, { ...options, rank });
    const { name } = trainer;
    const progress = { trainer, seconds, seeds: member.seeds.length, rungsPassed: 0 };
    const train = async (): Promise<Outcome | undefined> => {
      if (!limit.allows(index)) return undefined;
      let outcome: Outcome | undefined;
      this.open.add(progress);
      await roster.enrol(name, [this.sweep.place, index], async () => {
        outcome = await runTrial(progress, rival, settings, scope);
        return outcome.finished?.member;
      });
      this.open.delete(progress);
      if (outcome?.trial.state === "pruned") scope.farm.abandon(name, "dropped");
      if (roster.hasFailed(name)) outcome = { trial: { state: "failed", seconds: 0 } };
      if (outcome) this.ended.push(index);
      this.hasFinishedOne ||= outcome?.finished !== undefined;
      return outcome;
    };
    return { name, point, outcome: handled(train()) };
  }
}

/** Marks a promise that is awaited only later, so that its rejection does not count as unhandled until then. */
function handled<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => undefined);
  return promise;
}

/** Runs a sweep's trials as members. Unless it has a time limit, the same trials finish on any farm. */
export async function runSweep(
  sweep: Sweep,
  roster: Roster,
  scope: Scope,
  options: TrainerOptions,
): Promise<undefined> {
  const { farm } = scope;
  const name = scope.prefix + sweep.name;
  const trials: Trial[] = [];
  const { task, metric } = scope.tables.train.facts;
  roster.sweeps.push({ name, learner: sweep.settings.learner, lossName: meanLossName(task, metric), trials });
  const limit = await TimeLimit.start(name, sweep.settings.sweep!, farm.clock);
  const search = new Search(sweep, roster, scope, options, limit);

  let isOver = false;
  const searching = search.run().finally(() => (isOver = true));
  const supervise = async (): Promise<void> => {
    while (!isOver) {
      await Promise.race([farm.clock.sleep(TICK_SECONDS), searching]);
      if (search.hasFinishedOne && limit.isDue) {
        await limit.end(search.ended);
        for (const [index, trial] of search.trials.entries())
          if (!limit.allows(index)) roster.remove(trial.name);
      }
      // Until the sweep is over, its trials are listed as they end, for the run's live scores.
      for (const index of search.ended.slice(trials.length)) {
        const { name, point, outcome } = search.trials[index];
        trials.push({ name, params: point, ...(await outcome)!.trial });
      }
      useSpareSlots(search.open, scope);
    }
  };
  const [outcomes] = await Promise.all([searching, supervise()]);

  trials.length = 0;
  outcomes.forEach((outcome, index) => {
    const { name, point } = search.trials[index];
    if (outcome && limit.allows(index)) trials.push({ name, params: point, ...outcome.trial });
  });
  if (search.isAdaptive && search.hasFinishedOne && !outcomes.some((outcome) => outcome?.beatsChance))
    farm.note(
      `No trial of "${sweep.name}" clearly beats chance, so the sweep pruned none and did not steer towards any.`,
    );
  return undefined;
}
