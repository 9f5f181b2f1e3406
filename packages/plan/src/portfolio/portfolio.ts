import { DEFAULT_FOLDS, power } from "@foldfarm/core";
import { specFor } from "../plugins.ts";
import type { Scope } from "../scope.ts";
import { memberFromPreset, type Option, type PortfolioMember } from "./portfolio-member.ts";
import { type LearnerPreset, presetFor, usablePresets } from "./presets.ts";
import { seriesFloors, seriesViews } from "./series.ts";
import { type History, latest } from "./started-members.ts";
import { afterTryouts } from "./tryouts.ts";
import { Variations } from "./variations.ts";
import { nearbyViews, PLAIN, type View, viewOf, viewsFor } from "./views.ts";

export interface Situation {
  /** The share of the budget that is gone. */
  readonly progress: number;
  readonly slots: number;
  /** Whether some member clearly predicts better than chance. */
  readonly hasSignal: boolean;
  /** Whether recent members have stopped improving the blend. */
  readonly hasStalled: boolean;
}

/** The second-best view is used only if its scout's loss is within this factor of the best scout's. */
const VIEW_TOLERANCE = 1.015;
/** A few forward folds rank views only roughly, and forecasts gain much from variety, so a series keeps more views. */
const SERIES_VIEW_TOLERANCE = 1.2;
/** However far behind, this many of a series' own views are kept. The best on a few past spans is often not on the next. */
const SERIES_VIEWS_KEPT = 2;
/** A richer view costs more, so it wins only if its scout's loss is below this factor of the simpler view's. */
const VIEW_MARGIN = 0.998;
/** This many of the quick presets train on every view of a series that is worth using. */
const LEADING_PRESETS = 2;
export const MOST_SEEDS = 32;
/** The search ends after this many members have started, because each choice takes longer with every one before it. */
export const MOST_MEMBERS = 2000;
/** Once the blend has stalled, a further seed must be expected to remove this percentage of its loss. */
const LEAST_SEED_VALUE = 0.0007;
/** A blend gains only about this share of what a seed gains a member, as its other members average noise away too. */
const SEED_SHARE = 1 / 3;
/** A farm with more slots than this for each fold would be idle if it waited for the results of its first members. */
const WIDE_SLOTS_A_FOLD = 4;
/** On such a farm, a preset need not wait for the one that it comes `after`, but is worth this much less until then. */
const UNPROVEN = 0.1;
/**
 * The share of the budget after which a stack may start: late enough to see the best members, yet with time to train.
 * On a wide farm, it must first wait for the seeds that its bases are gaining.
 */
const STACK_FROM = { narrow: 0.7, wide: 0.5 };
const STACKED = { fewest: 3, most: 4 };
/** On a smaller table, what a stack gains cannot be told from noise. */
const FEWEST_ROWS_TO_STACK = 2000;
/** On a larger table, a fifth more rows add too little to pay for a model of them all. */
const MOST_ROWS_TO_REFIT = 50_000;

/** Decides what is worth training next, from how each view and each learner has done on this table. */
export class Portfolio {
  private readonly presets: LearnerPreset[];
  private readonly views: View[];
  /** This many of the views are tried whatever the earlier ones show. */
  private readonly alwaysScouted: number;
  private readonly scout?: LearnerPreset;
  private readonly stacker?: LearnerPreset;
  private readonly variations: Variations;
  private readonly made = new Map<string, PortfolioMember>();

  /** With `skipsTextColumns`, only the learners that read text themselves use it. */
  constructor(
    private readonly scope: Scope,
    private readonly skipsTextColumns = false,
  ) {
    const hasOnlyText = skipsTextColumns && scope.tables.train.facts.columns.length === 0;
    this.presets = usablePresets(scope).filter(({ needs }) => needs ?? !hasOnlyText);
    const usual = viewsFor(scope.tables.train.facts.columns);
    const nearby = nearbyViews(usual, scope.tables);
    this.views = [...seriesViews(scope.tables), ...usual, ...nearby];
    const seriesCount = this.views.filter(({ series }) => series).length;
    // Pairs of categories can help where encoding single ones does not, since trees split on those themselves.
    const first = seriesCount + (seriesCount > 0 ? 2 : 3);
    this.alwaysScouted = nearby.length > 0 ? this.views.length : first;
    this.scout = presetFor("scout", this.presets);
    this.variations = new Variations(this.presets, scope);
    this.stacker = presetFor("stacker", this.presets);
  }

  options(history: History, { progress, slots, hasSignal, hasStalled }: Situation): Option[] {
    const isWide = this.isWide(slots);
    const scouts = history.filter((each) => this.isScout(each));
    // A scout's tryout is a single cell, so to wait for its result would leave a slot idle.
    const isEager = isWide || scouts.some(({ isOpen, tryoutFolds }) => isOpen && tryoutFolds);
    const view = isEager ? this.views.at(scouts.length) : this.nextToScout(scouts);
    const scouting = this.scout && view ? [{ member: this.memberOf(this.scout, view), value: Infinity }] : [];
    // On a small farm, waiting for the scouts costs little, and then budgets of any length choose the same views.
    if (!isWide && scouts.some(({ isOpen }) => isOpen)) return scouting;

    const ranked = this.rankViews(scouts);
    const [best = this.views[0], second = best] = ranked;
    const names = new Set(history.map(({ name }) => name));
    const isReady = ({ after }: LearnerPreset) =>
      history.some((each) => each.score && each.recipe === after) ||
      !this.presets.some(({ name }) => name === after);
    // A preset that started before the scouts ended is trained again, if another view turns out to be better.
    // The rows of a series' span share their errors, so a search would only fit the accidents of a few spans.
    const maySearch = hasSignal && !hasStalled && names.size < MOST_MEMBERS && !this.scope.tables.series;
    const fresh = [...this.presets, ...this.variations.next(history, maySearch, isWide)]
      .map((preset) => ({ preset, member: this.memberOf(preset, viewOf(preset, [best, second])) }))
      .filter(({ preset, member }) => !names.has(member.name) && (isWide || isReady(preset)));
    const seeds =
      this.scope.setup.experiment.portfolio?.seeds === undefined ? this.furtherSeeds(history) : [];
    // A stack waits until late in the budget, or until there is little else to gain.
    const isTimeToStack =
      progress >= (isWide ? STACK_FROM.wide : STACK_FROM.narrow) ||
      hasStalled ||
      (fresh.length + seeds.length === 0 && !history.some(({ isOpen }) => isOpen));
    // The other members are listed too, in case there is no time for the next scout.
    return [
      ...scouting,
      ...fresh.map(({ preset, member }) => ({
        member,
        // Without text columns, the cheapest reader of text is all that uses it, so it must not be crowded out.
        value:
          this.skipsTextColumns && preset.needs === "text"
            ? Infinity
            : preset.worth * this.learnerFactor(preset.learner, history) * (isReady(preset) ? 1 : UNPROVEN),
      })),
      ...(this.scope.tables.series ? this.furtherForSeries(ranked, history) : []),
      ...afterTryouts(history.filter((each) => !this.isScout(each))),
      ...seeds.filter(({ value }) => !hasStalled || value >= LEAST_SEED_VALUE),
      ...(this.stacker && isTimeToStack && !history.some(({ recipe }) => recipe === this.stacker?.name)
        ? this.stack(this.stacker, history, best)
        : []),
    ];
  }

  isWide(slots: number): boolean {
    return slots > WIDE_SLOTS_A_FOLD * this.scope.tables.folds.length;
  }

  isScout(member: PortfolioMember): boolean {
    return member.recipe === this.scout?.name;
  }

  /**
   * Whether this is the first member from the leading preset of the scouts' learner. It is sure to improve on the scouts,
   * so it needs no tryout. It goes first, so that tryouts are measured against a blend that is hard to improve.
   */
  isSure({ recipe }: PortfolioMember, history: History): boolean {
    const leading = this.presets.find(({ learner }) => learner === this.scout?.learner);
    return recipe === leading?.name && !history.some((each) => each.recipe === recipe);
  }

  private memberOf(preset: LearnerPreset, view: View): PortfolioMember {
    const name = preset.name + view.name;
    if (!this.made.has(name)) {
      const member = memberFromPreset(preset, view, this.scope);
      if (this.alsoRefits(preset)) member.settings.refit ??= "also";
      const { engines } = this.scope.setup;
      const { portfolio: { faster } = {}, readsText } = specFor(preset.learner, engines);
      if (this.skipsTextColumns && !readsText) member.settings.text = false;
      if (faster && faster.engine in engines) Object.assign(member.settings.params, faster.params);
      this.made.set(name, member);
    }
    return this.made.get(name)!;
  }

  /**
   * Scouts must be quick, a stack has seen every row through its bases, and forward folds refit anyway. With more
   * folds than usual, each fold's model already has nearly all of the rows. Text would need one more slow encoder.
   */
  private alsoRefits(preset: LearnerPreset): boolean {
    const { train, ties, folds } = this.scope.tables;
    const isOrdinary = preset !== this.scout && preset !== this.stacker && ties.times === undefined;
    const { rows, texts } = train.facts;
    return isOrdinary && folds.length <= DEFAULT_FOLDS && rows <= MOST_ROWS_TO_REFIT && !texts;
  }

  /** The first few views are always tried, and a later one if the one before it helped. */
  private nextToScout(scouts: History): View | undefined {
    const [earlier, last] = scouts.slice(-2).map(({ score }) => score?.loss ?? NaN);
    const isWorthTrying = scouts.length < this.alwaysScouted || last < VIEW_MARGIN * earlier;
    return isWorthTrying ? this.views.at(scouts.length) : undefined;
  }

  /** The views that are worth using, best first. */
  private rankViews(scouts: History): View[] {
    const ranked = scouts
      .map(({ score }, index) => ({
        view: this.views[index],
        loss: (score?.loss ?? Infinity) / power(VIEW_MARGIN, index),
      }))
      .sort((a, b) => a.loss - b.loss);
    const tolerance = this.scope.tables.series ? SERIES_VIEW_TOLERANCE : VIEW_TOLERANCE;
    const surest = ranked
      .filter(({ view, loss }) => view.series && loss < Infinity)
      .slice(0, SERIES_VIEWS_KEPT);
    return ranked
      .filter((each) => each.loss <= tolerance * ranked[0].loss || surest.includes(each))
      .map(({ view }) => view);
  }

  /** The floors, and the leading presets on each of the views that are worth using. */
  private furtherForSeries(ranked: readonly View[], history: History): Option[] {
    const leading = this.presets.filter(({ quick, needs }) => quick && !needs).slice(0, LEADING_PRESETS);
    const others = leading.flatMap((preset) => ranked.map((view) => [preset, view] as const));
    return [...seriesFloors(this.scope), ...others]
      .map(([preset, view]) => ({ member: this.memberOf(preset, view), value: preset.worth / 2 }))
      .filter(({ member }) => !history.some(({ name }) => name === member.name));
  }

  private stack(stacker: LearnerPreset, history: History, view: View): Option[] {
    const bases = latest(history.filter(({ score }) => score))
      .flatMap(({ score }) => (score?.weight ? [score] : []))
      .sort((a, b) => b.weight - a.weight)
      .slice(0, STACKED.most)
      .map(({ name }) => name);
    // Trees that are stacked on a series' members could not follow them to a new level.
    if (view.series) return [];
    if (bases.length < STACKED.fewest || this.scope.tables.train.facts.rows < FEWEST_ROWS_TO_STACK) return [];
    const member = this.memberOf(stacker, view.name === "+arithmetic" ? PLAIN : view);
    return [{ member: { ...member, settings: { ...member.settings, stack: bases } }, value: stacker.worth }];
  }

  /** Scales a preset's worth. It is 1 for a learner's first member, then rises with its weight and falls with its members. */
  private learnerFactor(learner: string, history: History): number {
    const own = history.filter(({ settings }) => settings.learner === learner);
    const count = latest(own).filter((each) => !this.isScout(each)).length;
    if (count === 0) return 1;
    const finished = latest(own.filter(({ score }) => score));
    const weight = finished.reduce((sum, { score }) => sum + score!.weight, 0);
    return (0.03 + 2 * (finished.length > 0 ? weight : 0.1)) / (1 + count / 2);
  }

  /**
   * One more seed for each member that would gain by it. With n seeds, the next removes 2 / (n (n + 1)) of the loss that
   * the second did. That loss is the learner's estimate until the member has gained seeds, and is then measured.
   */
  private furtherSeeds(history: History): Option[] {
    // A member that has been stacked on must keep the predictions that the stack was trained on.
    const frozen = new Set(history.flatMap(({ settings }) => settings.stack));
    const firsts = new Map(history.toReversed().map((each) => [each.name, each]));
    return latest(history).flatMap((started) => {
      const { name, recipe, view, settings, score } = started;
      const seeds = settings.seeds as number;
      if (!score?.weight || this.isScout(started) || frozen.has(score.name) || seeds >= MOST_SEEDS) return [];
      const first = firsts.get(name)!;
      const firstSeeds = first.settings.seeds as number;
      const measured = (100 * (1 - score.loss / first.score!.loss)) / (2 * (1 / firstSeeds - 1 / seeds));
      const typical = specFor(settings.learner, this.scope.setup.engines).portfolio?.seedGain ?? 0;
      const value =
        (SEED_SHARE * score.weight * (seeds > firstSeeds ? measured : typical) * 2) / (seeds * (seeds + 1));
      const member = { name, recipe, view, settings: { ...settings, seeds: seeds + 1 } };
      return value > 0 ? [{ member, value }] : [];
    });
  }
}
