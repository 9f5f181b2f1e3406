import {
  anchorMetric,
  checkMetricSuits,
  type EnsembleSettings,
  type Fold,
  type Metric,
  type RowIndices,
  type Target,
} from "@foldfarm/core";
import { type Blend, type Blending, combineMembers } from "./blend.ts";
import { contestantsFor, judge, type Verdict } from "./contest.ts";
import { answer, type Combined, type Decision, takeCombined } from "./decision.ts";
import { type Contestant, Fitter } from "./fitter.ts";
import { checkEnsembleSuits, type Goal, resolveGoal } from "./goal.ts";
import { type Member, scoredRows } from "./intake.ts";
import { type Pool, rowCount, takeTarget, takeValues } from "./pool.ts";
import { fitRule } from "./rules/fit-rule.ts";
import { fitReviewThreshold } from "./rules/review.ts";
import { drawSample, type Sample } from "./sample.ts";
import { fitSigmaScale, fitSigmaWeights } from "./sigma.ts";
import { crossFitSplits } from "./splits.ts";
import { Trials } from "./trials.ts";

export interface BlendInput {
  readonly members: readonly Member[];
  readonly target: Target;
  readonly folds: readonly Fold[];
  readonly metric: Metric;
  readonly settings: EnsembleSettings;
}

export interface FittedBlend {
  readonly blend: Blend;
  /** For every row of the table, before the decision. */
  readonly combined: Combined;
  /** From each pruned member's index to that of the better member it resembles. */
  readonly prunedBy: ReadonlyMap<number, number>;
}

/** A few dozen weights gain nothing from more values than this. */
const WINNER_VALUES = 150_000;

/** Every choice that makes a blend, ready to be made on all scored rows or on one split's training rows. */
export class Procedure {
  readonly metric: Metric;
  readonly rows: RowIndices;
  readonly splits: readonly Fold[];
  readonly sample: Sample;
  private readonly goal: Goal;
  private readonly contestants: readonly Contestant[];
  private readonly trials: Trials;
  private readonly hasSigma: boolean;

  constructor(private readonly input: BlendInput) {
    const { members, target, folds, metric, settings } = input;
    checkMetricSuits(metric, target);
    checkEnsembleSuits(settings, metric, target.task);
    this.metric = anchorMetric(metric, target);
    this.rows = scoredRows(members, target, folds);
    this.goal = resolveGoal(settings, this.metric, target.task);
    this.splits = crossFitSplits(folds, this.rows, rowCount(target));
    this.sample = drawSample(members, target, this.rows, this.splits, this.goal.logScale);
    this.contestants = contestantsFor(this.goal, members.length);
    this.trials = new Trials(this.sample.pool, this.sample.splits, this.goal, this.contestants);
    this.hasSigma =
      target.task.kind === "regression" &&
      (metric.needs === "distribution" ||
        settings.decision === "sigma_scale" ||
        members.some(({ oof }) => oof.sigma));
  }

  fitOverall(): FittedBlend & Verdict {
    const verdict = judge(this.goal.metric, this.contestants, this.trials.overall());
    return { ...verdict, ...this.fit(verdict.winner, this.sample.pool, this.rows) };
  }

  fitSplit(split: number): FittedBlend {
    const { winner } = judge(this.goal.metric, this.contestants, this.trials.inside(split));
    return this.fit(winner, this.sample.pool.take(this.sample.splits[split].train), this.splits[split].train);
  }

  /** The rule alone, with no threshold for review. */
  fitRule({ values, sigma }: Combined, target: Target): Decision {
    return this.hasSigma
      ? { rule: "sigma_scale", ...fitSigmaScale(values, sigma, target) }
      : fitRule(this.goal, values, target);
  }

  /** The combiner is fitted on `pool`, a sample of `rows`, and the decision on all of them. */
  private fit(winner: Contestant, pool: Pool, rows: RowIndices): FittedBlend {
    const { members, settings } = this.input;
    const { outputs } = pool;
    const target = takeTarget(this.input.target, rows);
    const fitter = new Fitter(pool.thin(WINNER_VALUES), this.goal);
    const { members: used, combiner } = fitter.fitMixture(winner);
    const predictions = new Map(members.map(({ name, oof }) => [name, oof]));
    const means = {
      members: used.map((member) => members[member].name),
      combiner,
      ...(this.goal.logScale && { logScale: this.goal.logScale }),
    };
    const mixture = this.hasSigma
      ? this.addSigma(means, combineMembers(means, predictions).values, rows, target)
      : means;
    const combined = combineMembers(mixture, predictions);
    const seen = takeCombined(combined, rows, outputs);
    const rule = this.fitRule(seen, target);
    const reviewBelow =
      settings.review && fitReviewThreshold(settings.review, answer(rule, seen, outputs), target);
    return {
      blend: { ...mixture, decision: { ...rule, ...(reviewBelow !== undefined && { reviewBelow }) } },
      combined,
      prunedBy: winner.pruned ? fitter.prunedBy : new Map(),
    };
  }

  /** A member that gives only its sigma joins with a weight of 0 for its means. */
  private addSigma(means: Blending, values: Float64Array, rows: RowIndices, target: Target): Blending {
    const givers = this.input.members.flatMap(({ name, oof: { sigma } }) => (sigma ? [{ name, sigma }] : []));
    const take = (all: Float64Array): Float64Array => takeValues(all, rows, this.sample.pool.outputs);
    const fitted = fitSigmaWeights(
      take(values),
      givers.map(({ sigma }) => take(sigma)),
      target,
    );
    const weights = new Map(givers.flatMap(({ name }, at) => (fitted[at] > 0 ? [[name, fitted[at]]] : [])));
    const members = [...new Set([...means.members, ...weights.keys()])];
    return {
      ...means,
      members,
      combiner: { ...means.combiner, weights: members.map((_, at) => means.combiner.weights.at(at) ?? 0) },
      sigmaWeights: members.map((name) => weights.get(name) ?? 0),
    };
  }
}

/** The blend that `fitBlend` gives, without the cross-fitting and the members' scores that are most of its cost. */
export function chooseBlend(input: BlendInput): Blend {
  return new Procedure(input).fitOverall().blend;
}
