import {
  type CombinerName,
  measure,
  type Metric,
  quantileOf,
  smoothLoss,
  type Target,
  type Task,
} from "@foldfarm/core";
import { type BlendSpec, merit } from "./blend-spec.ts";
import { beatsChance } from "./chance.ts";
import { combine, type Combiner } from "./combiner.ts";
import { fitBaggedWeights } from "./combiners/bagged.ts";
import { weighByError } from "./combiners/by-error.ts";
import { fitConvexWeights } from "./combiners/convex.ts";
import { fitLogisticStack } from "./combiners/logistic.ts";
import { createObjective } from "./combiners/objective.ts";
import { fitRankMean } from "./combiners/rank-mean.ts";
import { fitRidgeStack } from "./combiners/ridge.ts";
import { searchDirichlet, searchGreedily } from "./combiners/search.ts";
import { answer, type Decision } from "./decision.ts";
import type { Pool } from "./pool.ts";
import { fitRule } from "./rules/fit-rule.ts";
import { prune } from "./similarity.ts";
import { cached, evenWeights, highestFirst, mix, range } from "./vectors.ts";

export interface Contestant {
  readonly combiner: CombinerName;
  readonly pruned: boolean;
}

/** A fitted combiner and the members, by index, that it reads. */
export interface Mixture {
  readonly members: readonly number[];
  readonly combiner: Combiner;
}

export interface FittedContestant extends Mixture {
  readonly decision: Decision;
}

const MOST_CANDIDATES = 32;
const MOST_SEARCHED = 6;
const MOST_TRIED_ALONE = 3;
const SCREENING_VALUES = 24_000;
const PRUNING_VALUES = 4000;

/**
 * Some losses are lowest for a quantile, as absolute error is for the median. Squared error would penalise
 * such predictions as biased, so it must not choose among them.
 */
const wantsQuantiles = ({ loss }: Metric): boolean => quantileOf(loss) !== undefined;

/** The loss with the least noise, used when the task's metric cannot tell two predictions apart. */
export function tieBreakingLoss(task: Task, metric: Metric): Metric {
  return wantsQuantiles(metric) ? metric : smoothLoss(task);
}

export function blendRows({ members, combiner }: Mixture, pool: Pool): Float64Array {
  return combine(combiner, pool.members(members));
}

function weighted(members: readonly number[], weights: readonly number[]): Mixture {
  return {
    members: members.filter((_, at) => weights[at] > 0),
    combiner: { kind: "weights", weights: weights.filter((weight) => weight > 0) },
  };
}

/**
 * Picks the members with the most convex weight, then the best of the rest. This keeps members that are weak
 * alone but add something different.
 */
function shortlist(bestFirst: readonly number[], weights: readonly number[], most: number): number[] {
  const chosen = new Set(highestFirst(range(bestFirst.length), (at) => weights[at]).slice(0, most));
  return bestFirst.filter((_, at) => chosen.has(at));
}

function once<Value>(compute: () => Value): () => Value {
  let known: { value: Value } | undefined;
  return () => (known ??= { value: compute() }).value;
}

/**
 * For each combiner, a function that fits it on `members`. Work that several combiners share is done once.
 */
function combinersFor(
  pool: Pool,
  members: readonly number[],
  spec: BlendSpec,
): Record<CombinerName, () => Mixture> {
  const { metric } = spec;
  const { target, outputs } = pool;
  const convex = once(() => fitConvexWeights(pool, members));
  const searched = once(() =>
    wantsQuantiles(metric) ? members.slice(0, MOST_SEARCHED) : shortlist(members, convex(), MOST_SEARCHED),
  );
  const objective = once(() =>
    createObjective(pool, searched(), metric, () =>
      fitRule(spec, mix(pool.members(members), convex()), target),
    ),
  );
  const meritAlone = (member: number): number => {
    const values = pool.member(member);
    return merit(metric, measure(metric, answer(fitRule(spec, values, target), { values }, outputs), target));
  };
  return {
    best: () => {
      const isRanked = metric.needs !== "label";
      return weighted(
        [isRanked ? members[0] : highestFirst(members.slice(0, MOST_TRIED_ALONE), meritAlone)[0]],
        [1],
      );
    },
    mean: () => weighted(members, evenWeights(members.length)),
    rank_mean: () => ({ members, combiner: fitRankMean(pool, members) }),
    by_error: () => weighted(members, weighByError(pool, members, tieBreakingLoss(target.task, metric))),
    bagged: () => weighted(members, fitBaggedWeights(pool, members, spec.seed)),
    convex: () => weighted(members, convex()),
    greedy: () => weighted(searched(), searchGreedily(objective())),
    dirichlet: () => weighted(searched(), searchDirichlet(objective(), spec.seed)),
    stack: () => ({
      members,
      combiner:
        target.task.kind === "regression"
          ? fitRidgeStack(pool, members)
          : fitLogisticStack(pool, members, metric.needs === "label" && metric.balanced === true),
    }),
  };
}

/**
 * Whether choosing among these members by this metric would be pure luck, because none beats chance. That is
 * never so for a smooth loss, where a lower value is a real gain.
 */
export function isGuesswork(
  { metric, rowsPerGroup = 1 }: BlendSpec,
  target: Target,
  members: readonly Float64Array[],
): boolean {
  const isSmooth = metric.needs === "value" || metric.needs === "probability";
  return !isSmooth && !members.some((values) => beatsChance(values, target, rowsPerGroup));
}

/**
 * The members that the blend may use, best first. If there are too many, or they exceed the caps, those that
 * a convex blend would use are preferred.
 */
function chooseCandidates(pool: Pool, spec: BlendSpec): number[] {
  const { metric, barred = [], fits } = spec;
  const everyone = range(pool.memberCount).filter((member) => !barred.includes(member));
  const isCrowded = everyone.length > MOST_CANDIDATES || fits?.(everyone) === false;
  const sample = isCrowded ? pool.thin(SCREENING_VALUES) : pool;
  // Ranking by a label metric would need a rule fitted for every member, and would be noisier than ranking by
  // the loss.
  const ranker = metric.needs === "label" ? tieBreakingLoss(pool.target.task, metric) : metric;
  const objective = createObjective(sample, everyone, ranker, () => ({ rule: "argmax" }));
  const ranked = highestFirst(range(everyone.length), (at) => objective.merit(objective.columns[at])).map(
    (at) => everyone[at],
  );
  if (!isCrowded) return ranked;
  const byUse = (): number[] => {
    const weights = fitConvexWeights(sample, ranked);
    return highestFirst(range(ranked.length), (at) => weights[at]).map((at) => ranked[at]);
  };
  const chosen: number[] = [];
  for (const member of isGuesswork(spec, sample.target, sample.members(ranked)) ? everyone : byUse()) {
    if (chosen.length < MOST_CANDIDATES && fits?.([...chosen, member]) !== false) chosen.push(member);
  }
  return ranked.filter((member) => chosen.includes(member));
}

/**
 * Ranks the members, applies the caps, prunes similar members and fits contestants. It sees only the pool's
 * rows.
 */
export class Fitter {
  /** The members that the blend may use, best first. */
  readonly candidates: readonly number[];
  readonly prunedBy: ReadonlyMap<number, number>;
  private readonly all: Record<CombinerName, () => Mixture>;
  private readonly kept: Record<CombinerName, () => Mixture>;

  constructor(
    private readonly pool: Pool,
    private readonly spec: BlendSpec,
  ) {
    const candidates = (this.candidates = chooseCandidates(pool, spec));
    this.prunedBy = prune(pool.thin(PRUNING_VALUES), candidates, spec.prune);
    this.all = combinersFor(pool, candidates, spec);
    const survivors = candidates.filter((member) => !this.prunedBy.has(member));
    this.kept = this.prunedBy.size > 0 ? combinersFor(pool, survivors, spec) : this.all;
  }

  fitMixture({ combiner, pruned }: Contestant): Mixture {
    return (pruned ? this.kept : this.all)[combiner]();
  }

  /**
   * Fits each contestant with its decision rule. If nothing was pruned, the pruned and unpruned forms of a
   * combiner get the same object.
   */
  fitContestants(contestants: readonly Contestant[]): FittedContestant[] {
    const fits = new Map<string, FittedContestant>();
    return contestants.map((contestant) => {
      const key = `${contestant.combiner} ${contestant.pruned && this.prunedBy.size > 0}`;
      return cached(fits, key, () => this.addRule(this.fitMixture(contestant)));
    });
  }

  private addRule(mixture: Mixture): FittedContestant {
    return { ...mixture, decision: fitRule(this.spec, blendRows(mixture, this.pool), this.pool.target) };
  }
}
