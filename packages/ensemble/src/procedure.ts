import {
  anchorMetric,
  checkMetricSuits,
  type EnsembleSettings,
  type Fold,
  type Metric,
  type RowIndices,
  type Target,
} from "@foldfarm/core";
import { type BlendSpec, checkEnsembleSuits, resolveSpec } from "./blend-spec.ts";
import { type Blend, type Blending, combineMembers, outputsNeverNegative } from "./blend.ts";
import { type Caps, fitsCaps } from "./caps.ts";
import { rowsPerGroupOf } from "./chance.ts";
import type { Combiner } from "./combiner.ts";
import { type CommonScale, commonScale } from "./common-scale.ts";
import { contestantsFor, judge, type Verdict } from "./contest.ts";
import { answer, type Combined, type Decision, takeCombined } from "./decision.ts";
import { type Contestant, Fitter } from "./fitter.ts";
import { type Member, scoredRows } from "./intake.ts";
import { type Pool, rowCount, takeTarget, takeValues } from "./pool.ts";
import { withRecencyWeights } from "./recency.ts";
import { Rehearsals } from "./rehearsals.ts";
import { fitRule } from "./rules/fit-rule.ts";
import { fitReviewThreshold } from "./rules/review.ts";
import { drawSample, type Sample } from "./sample.ts";
import { fitSigmaScale, fitSigmaWeights } from "./sigma.ts";
import { crossFitSplits } from "./splits.ts";

/** Members that join the blend together or not at all. */
export interface OptionalStep {
  readonly name: string;
  readonly members: readonly string[];
}

export interface BlendInput {
  readonly members: readonly Member[];
  /** It must include the groups and times that the folds were made from. */
  readonly target: Target;
  readonly folds: readonly Fold[];
  readonly metric: Metric;
  readonly settings: EnsembleSettings;
  readonly steps?: readonly OptionalStep[];
  readonly caps?: Caps;
}

export interface FittedBlend {
  readonly blend: Blend;
  /** The combiner's output for every row of the table, before the decision rule. */
  readonly combined: Combined;
  /** From each pruned member's index to that of the better member it resembles. */
  readonly prunedBy: ReadonlyMap<number, number>;
}

/** The winning combiner is fitted on at most this many values. More would not improve a few dozen weights. */
const WINNER_VALUES = 150_000;

/**
 * The whole procedure that makes a blend: ranking, pruning, choosing a combiner and fitting a rule. It can
 * run on all scored rows, or on one split's training rows.
 */
export class Procedure {
  readonly metric: Metric;
  readonly rows: RowIndices;
  readonly splits: readonly Fold[];
  readonly sample: Sample;
  /** The input's target, with the weight that each row has in fitting and scoring. */
  readonly target: Target;
  readonly neverNegative: readonly number[];
  private readonly scale: CommonScale;
  private readonly spec: BlendSpec;
  private readonly contestants: readonly Contestant[];
  private readonly rehearsals: Rehearsals;
  private readonly hasSigma: boolean;

  constructor(
    private readonly input: BlendInput,
    barred: readonly number[] = [],
  ) {
    const { members, target, folds, metric, settings, caps } = input;
    checkMetricSuits(metric, target);
    checkEnsembleSuits(settings, metric, target.task);
    this.metric = anchorMetric(metric, target);
    this.rows = scoredRows(members, target, folds);
    this.target = withRecencyWeights(target, folds);
    this.neverNegative = outputsNeverNegative(target);
    const fits =
      caps &&
      ((chosen: readonly number[]) =>
        fitsCaps(
          caps,
          chosen.map((member) => members[member].name),
        ));
    this.spec = {
      ...resolveSpec(settings, this.metric, target.task),
      barred,
      fits,
      rowsPerGroup: rowsPerGroupOf(target),
    };
    // A user's own metric must see the target in its own units. It is the only metric of values that has an
    // `anchor`.
    this.scale = commonScale(
      target,
      this.spec.logScale,
      metric.needs === "value" && metric.anchor !== undefined,
    );
    this.splits = crossFitSplits(folds, this.rows, rowCount(target));
    this.sample = drawSample(members, this.target, this.rows, this.splits, this.scale.toScale);
    this.contestants = contestantsFor(this.spec, members.length - barred.length);
    this.rehearsals = new Rehearsals(this.sample.pool, this.sample.splits, this.spec, this.contestants);
    this.hasSigma =
      target.task.kind === "regression" &&
      (metric.needs === "distribution" ||
        settings.decision === "sigma_scale" ||
        members.some(({ oof }) => oof.sigma));
  }

  /** The same procedure, on the same rows, where these members may not be used. */
  without(names: readonly string[]): Procedure {
    const barred = names.map((name) => this.input.members.findIndex((member) => member.name === name));
    return barred.length > 0 ? new Procedure(this.input, barred) : this;
  }

  fitOverall(): FittedBlend & Verdict {
    const verdict = judge(this.spec, this.contestants, this.rehearsals.overall());
    return { ...verdict, ...this.fit(verdict.winner, this.sample.pool, this.rows) };
  }

  /** With `given`, that combiner is fitted and no contest is held. */
  fitSplit(split: number, given?: Contestant): FittedBlend {
    const winner = given ?? judge(this.spec, this.contestants, this.rehearsals.inside(split)).winner;
    return this.fit(winner, this.sample.pool.take(this.sample.splits[split].train), this.splits[split].train);
  }

  /** Fits the decision rule, without a threshold for review. */
  fitRule({ values, sigma }: Combined, target: Target): Decision {
    return this.hasSigma
      ? { rule: "sigma_scale", ...fitSigmaScale(values, sigma, target) }
      : fitRule(this.spec, values, target);
  }

  /** The combiner is fitted on `pool`, a sample of `rows`, and the decision on all of them. */
  private fit(winner: Contestant, pool: Pool, rows: RowIndices): FittedBlend {
    const { members, settings } = this.input;
    const { outputs } = pool;
    const target = takeTarget(this.target, rows);
    const fitter = new Fitter(pool.thin(WINNER_VALUES), this.spec);
    const { members: used, combiner } = fitter.fitMixture(winner);
    const predictions = new Map(members.map(({ name, oof }) => [name, oof]));
    const means = {
      members: used.map((member) => members[member].name),
      combiner: this.inTargetUnits(combiner),
      ...(this.spec.logScale && { logScale: this.spec.logScale }),
      ...(this.neverNegative.length > 0 && { neverNegative: this.neverNegative }),
    };
    const mixture = this.hasSigma
      ? this.addSigma(means, combineMembers(means, predictions).values, rows, fitter.candidates)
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

  private inTargetUnits(combiner: Combiner): Combiner {
    const { units } = this.scale;
    if (!units || combiner.kind !== "ridge") return combiner;
    return { ...combiner, offsets: combiner.offsets.map((offset, output) => offset * units[output]) };
  }

  /**
   * Fits the weights of the members' sigmas. A member that is useful only for its sigma joins the blend with
   * a weight of 0 for its means.
   */
  private addSigma(
    means: Blending,
    values: Float64Array,
    rows: RowIndices,
    candidates: readonly number[],
  ): Blending {
    const target = takeTarget(this.target, rows);
    const givers = this.input.members.flatMap(({ name, oof: { sigma } }, member) =>
      sigma && candidates.includes(member) ? [{ name, sigma }] : [],
    );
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
