import { specFor } from "../plugins.ts";
import type { Scope } from "../scope.ts";
import { joiningSeconds } from "./closing.ts";
import { hastened } from "./haste.ts";
import { isVariation, type Option, type PortfolioMember } from "./portfolio-member.ts";
import { MOST_SEEDS, type Portfolio } from "./portfolio.ts";
import { Slots, type Work } from "./slots.ts";
import { addTo, type History, type StartedMembers } from "./started-members.ts";
import { inFull, tryoutFolds } from "./tryouts.ts";

export interface Moment {
  readonly budget: number;
  readonly seconds: number;
  /** Until training must end. */
  readonly secondsLeft: number;
  readonly slots: number;
}

/** Members start when fewer cells than this are open for each slot, and until the second number are. */
const CELLS_A_SLOT = { fewest: 1.1, most: 1.25 };
/**
 * Each choice of members is one write to the journal, so it keeps the farm busy for at least this share of the budget.
 * Early on, when little is known, the share of the time so far applies instead.
 */
const CHOSEN_AHEAD = { ofBudget: 0.005, ofTimeSoFar: 0.05 };
/** The aggregator adds members to the running blend one at a time. It should need at most this share of its time. */
const AGGREGATOR_SHARE = 0.5;
/** A farm that could train more members than this in its budget gives each more seeds instead. */
const MEMBERS_A_BUDGET = 1000;
/** Further seeds come in steps that fill about this share of the farm, or all of it once the search has stalled. */
const SEED_STEP_SHARE = 1 / 8;
/** Once the search has stalled, a large farm does not stand idle for a cell that takes over this share of the time so far. */
const LAST_CELLS_SHARE = 0.1;
/** After this share of the budget, ending early would save little, so even a search that has stalled goes on. */
const STALL_UNTIL = 0.7;
/** A preset is easily afforded if it needs at most this share of the farm's remaining time. */
const AFFORDABLE_SHARE = 0.05;
/** If this many finished members wait to join the running blend, new ones would be chosen blindly. */
const MOST_UNSCORED = 64;
/** A member has a tryout first if it would take more than this share of all the slots' time in the budget. */
const TRYOUT_FROM = 0.015;
/** A member that would take more than this share is hastened if need be, and until it is timed, must have time to spare. */
const LARGE = { from: 0.08, margin: 1.7 };

/** What a cell costs beyond its training: queueing, storing, predicting the test rows and joining the blend. */
const CELL_OVERHEAD_SECONDS = 0.08;

const secondsOf = ({ cells, cellSeconds }: Work): number => cells * cellSeconds;

/** Chooses which of the portfolio's options to start, for the slots that the farm has just now. */
export class MemberChooser {
  constructor(
    private readonly portfolio: Portfolio,
    private readonly started: StartedMembers,
    private readonly scope: Scope,
  ) {}

  /** Empty if the farm has enough to do, or nothing can finish in time. */
  choose(moment: Moment): PortfolioMember[] {
    const { started } = this;
    const { budget, seconds } = moment;
    if (
      started.openCells > Math.floor(CELLS_A_SLOT.fewest * moment.slots) ||
      started.unscored > MOST_UNSCORED
    )
      return [];
    const slots = new Slots(moment.slots, started.open);
    // The time that a tryout will need if it goes on is promised to it, although no slot waits for it.
    const promised = new Slots(moment.slots, started.open);
    for (const each of started.history)
      if (each.isOpen && each.tryoutFolds && !this.portfolio.isScout(each))
        promised.add(started.workOf(inFull(each)));
    const ahead = Math.min(CHOSEN_AHEAD.ofBudget * budget, CHOSEN_AHEAD.ofTimeSoFar * seconds);
    const enough = slots.seconds + ahead * slots.count;
    const history = [...started.history];
    const chosen: PortfolioMember[] = [];
    while (slots.cells <= Math.floor(CELLS_A_SLOT.most * slots.count) || slots.seconds < enough) {
      const whole = this.best(history, promised, moment);
      if (!whole) break;
      const member = this.needsTryout(whole, history, moment)
        ? { ...whole, tryoutFolds: tryoutFolds(this.scope) }
        : whole;
      chosen.push(member);
      addTo(history, { ...member, isOpen: true });
      slots.add(started.workOf(member));
      promised.add(started.workOf(this.portfolio.isScout(member) ? member : whole));
    }
    return chosen;
  }

  /** Whether the run would do better to end than to wait for this work, which only varies a member or adds seeds to one. */
  holdsFarm({ cellSeconds }: Work, moment: Moment): boolean {
    const isSlow = cellSeconds > LAST_CELLS_SHARE * moment.seconds;
    return isSlow && this.portfolio.isWide(moment.slots) && this.hasStalled(moment);
  }

  private hasStalled({ seconds, budget }: Moment): boolean {
    return seconds < STALL_UNTIL * budget && this.started.hasStalled;
  }

  private needsTryout(member: PortfolioMember, history: History, { budget, slots }: Moment): boolean {
    const { started, portfolio } = this;
    const isNew = member.settings.stack.length === 0 && !history.some(({ name }) => name === member.name);
    const isCostly = secondsOf(started.workOf(member)) > TRYOUT_FROM * budget * slots;
    // A large farm has the slots to train all folds at once, and would only lose time.
    if (!isNew || !isCostly || history.length === 0 || portfolio.isWide(slots)) return false;
    if (portfolio.isScout(member)) return true;
    // Until some member beats chance, to stop those that trail would keep only the luckiest, and flatter the score.
    return started.hasSignal && !portfolio.isSure(member, history);
  }

  /** The option itself if it is quick, and otherwise its best version that can finish in time, if there is one. */
  private inTime(option: Option, history: History, slots: Slots, { budget, secondsLeft }: Moment): Option[] {
    const { member } = option;
    const isLarge = secondsOf(this.started.workOf(member)) > LARGE.from * budget * slots.count;
    if (!isLarge || this.portfolio.isScout(member)) return [option];
    const earlier = history.find(({ name }) => name === member.name);
    // Further seeds must have the same parameters as the first.
    const versions = earlier && !earlier.tryoutFolds ? [option] : [option, ...hastened(option)];
    const margin = earlier ? 1 : LARGE.margin;
    return versions
      .filter((version) => {
        const { cells, cellSeconds } = this.started.workOf(version.member);
        return slots.endOf({ cells, cellSeconds: margin * cellSeconds }) <= secondsLeft;
      })
      .slice(0, 1);
  }

  /**
   * The option with the most expected value for each CPU second, of those that can finish in the time left. On a large
   * farm, the presets that it can easily afford go first, or the slowest of them would be left to train alone at the end.
   */
  private best(history: History, slots: Slots, moment: Moment): PortfolioMember | undefined {
    const { budget, seconds, secondsLeft } = moment;
    const { started, portfolio } = this;
    const { hasSignal } = started;
    const hasStalled = this.hasStalled(moment);
    const hasScouted = history.length > 0 && !history.some((each) => each.isOpen && portfolio.isScout(each));
    const affordable =
      portfolio.isWide(slots.count) && hasScouted ? AFFORDABLE_SHARE * slots.count * secondsLeft : 0;
    const ranked = portfolio
      .options(history, { progress: seconds / budget, slots: slots.count, hasStalled, hasSignal })
      .flatMap((option) => (history.length === 0 ? option : this.inTime(option, history, slots, moment)))
      .map(({ member, value }) => {
        const work = started.workOf(member);
        const cost = secondsOf(work);
        const { seeds, stack } = member.settings;
        // A stack's cells wait for its inner fits, so it would be the last to end even if it costs more than that.
        const isAffordable =
          stack.length > 0 ? affordable > 0 : !isVariation(member) && seeds === 1 && cost <= affordable;
        const isSure = portfolio.isSure(member, history) || value === Infinity;
        return {
          member,
          work,
          isAffordable,
          isSure,
          perSecond: Math.min(value / (cost + work.cells * CELL_OVERHEAD_SECONDS), Number.MAX_VALUE),
        };
      })
      .sort(
        (a, b) =>
          Number(b.isAffordable) - Number(a.isAffordable) ||
          Number(b.isSure) - Number(a.isSure) ||
          b.perSecond - a.perSecond,
      );
    const holdsFarm = ({ settings }: PortfolioMember, work: Work) =>
      settings.seeds !== 1 && this.holdsFarm(work, moment);
    // The first member starts whatever the forecast, since there is no answer without one.
    const best = ranked.find(
      ({ member, work }) =>
        history.length === 0 || (slots.endOf(work) <= secondsLeft && !holdsFarm(member, work)),
    );
    const isTried = history.some(({ name, tryoutFolds }) => tryoutFolds && name === best?.member.name);
    if (!best || isTried || !this.takesSeeds(best.member)) return best?.member;

    // An option adds one seed. A large farm trains several at once.
    const { member, work } = best;
    const done = (member.settings.seeds as number) - 1;
    const secondsBetweenMembers = Math.max(
      joiningSeconds(this.scope) / AGGREGATOR_SHARE,
      budget / MEMBERS_A_BUDGET,
    );
    const forPace = (slots.count * secondsBetweenMembers) / work.cellSeconds;
    const step = (hasStalled ? 1 : SEED_STEP_SHARE) * slots.count;
    const forFarm = done > 0 ? step : best.isAffordable ? Math.min(step, affordable / work.cellSeconds) : 0;
    const cells = Math.min(Math.max(forPace, forFarm), slots.count);
    let added = Math.min(Math.floor(cells / work.cells), MOST_SEEDS - done);
    while (added > 1 && slots.endOf({ ...work, cells: added * work.cells }) > secondsLeft) added >>= 1;
    return added > 1 ? { ...member, settings: { ...member.settings, seeds: done + added } } : member;
  }

  private takesSeeds(member: PortfolioMember): boolean {
    const { experiment, engines } = this.scope.setup;
    const { learner, stack } = member.settings;
    if (experiment.portfolio?.seeds !== undefined || stack.length > 0 || this.portfolio.isScout(member))
      return false;
    return specFor(learner, engines).portfolio?.seedGain !== undefined;
  }
}
