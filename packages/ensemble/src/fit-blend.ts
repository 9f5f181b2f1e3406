import {
  type Answers,
  checkMetricSuits,
  type EnsembleSettings,
  type Fold,
  InputError,
  measure,
  type Metric,
  rmse,
  type RowIndices,
  type Target,
  toLogScale,
} from "@foldfarm/core";
import { fromLogScale } from "./blend.ts";
import { Contests } from "./contest.ts";
import { CrossFit } from "./cross-fit.ts";
import { answer, type Decision } from "./decision.ts";
import { blendRows, type Contestant, Fitter } from "./fitter.ts";
import { checkEnsembleSuits, merit, resolveGoal } from "./goal.ts";
import { type Member, scoredRows } from "./intake.ts";
import { replicator, standardError } from "./noise.ts";
import { Pool, takeTarget, takeValues } from "./pool.ts";
import type { BlendResult, MemberResult } from "./result.ts";
import { fitRule } from "./rules/fit-rule.ts";
import { fitReviewThreshold } from "./rules/review.ts";
import { definedScore, describeClasses, scorecards } from "./scoring.ts";
import { correlations, disagreements } from "./similarity.ts";
import { crossFitSplits } from "./splits.ts";
import { highestFirst, range } from "./vectors.ts";

export interface BlendInput {
  readonly members: readonly Member[];
  readonly target: Target;
  readonly folds: readonly Fold[];
  readonly metric: Metric;
  readonly settings: EnsembleSettings;
}

/** A few dozen weights gain nothing from more values than this. The decision rule still sees every row. */
const WINNER_VALUES = 180_000;
/** Every member fits a rule in every split, only to be scored. */
const MEMBER_RULE_VALUES = 120_000;
/** Multiplications allowed for the reported matrices. Larger tables are sampled. */
const SIMILARITY_WORK = 1e8;

/**
 * Fits a blend on all scored rows, and scores the whole procedure that made it: for each split the ranking,
 * pruning, contest, weights and decision rule are all done again without that split's rows.
 */
export function fitBlend({ members, target, folds, metric, settings }: BlendInput): BlendResult {
  checkMetricSuits(metric, target);
  checkEnsembleSuits(settings, metric, target.task);
  const rows = scoredRows(members, target);
  const logScale = "logScale" in metric && metric.logScale === true;
  const toScale = (values: Float64Array): Float64Array => (logScale ? toLogScale(values) : values);
  const fromScale = (values: Float64Array): Float64Array => (logScale ? fromLogScale(values) : values);
  const goal = resolveGoal(settings, logScale ? rmse : metric, target.task);
  const pool = new Pool(
    { ...target, values: toScale(target.values) },
    members.map(({ oof }) => toScale(oof.values)),
  );
  const { outputs } = pool;
  const splits = crossFitSplits(folds, rows, pool.rows);
  const contests = new Contests(pool, splits, goal);
  const crossFit = new CrossFit(splits, target, outputs, pool.rows);
  const scorecard = scorecards(metric, folds, crossFit, outputs);
  const score = (answers: Answers): number => measure(metric, answers, crossFit.target);
  const fitterOn = (train: RowIndices): Fitter => new Fitter(pool.take(train).thin(WINNER_VALUES), goal);
  const fitDecision = (values: Float64Array, truth: Target): Decision => {
    const rule = fitRule(goal, values, truth);
    if (!settings.review) return rule;
    return {
      ...rule,
      reviewBelow: fitReviewThreshold(settings.review, answer(rule, values, outputs), truth),
    };
  };

  const heldOut = crossFit.withDecision(fitDecision)((split) => {
    const { winner } = contests.inside(split);
    return fromScale(blendRows(fitterOn(splits[split].train).fitMixture(winner), pool));
  });
  const crossFitted = score(heldOut);
  if (!Number.isFinite(crossFitted)) {
    throw new InputError(
      `"${metric.name}" is undefined on the ${crossFit.rows.length} scored rows, as it is when they are all of one class. ` +
        "Add rows or choose another metric.",
    );
  }

  const { winner, standings } = contests.overall();
  const fitter = fitterOn(rows);
  const mixture = fitter.fitMixture(winner);
  const blended = fromScale(blendRows(mixture, pool));
  const decision = fitDecision(takeValues(blended, rows, outputs), takeTarget(target, rows));

  const crossFitAlone = crossFit.withDecision(
    (values, truth) => fitRule(goal, values, truth),
    MEMBER_RULE_VALUES,
  );
  const memberResults = members.map(({ name, oof }, member): MemberResult => {
    const card = scorecard(crossFitAlone(() => oof.values));
    const twin = winner.pruned ? fitter.prunedBy.get(member) : undefined;
    return {
      name,
      score: card.metrics[metric.name] ?? NaN,
      rawScore: score({ values: takeValues(oof.values, crossFit.rows, outputs) }),
      weight: mixture.members.includes(member)
        ? mixture.combiner.weights[mixture.members.indexOf(member)]
        : 0,
      ...(twin !== undefined && { prunedBy: members[twin].name }),
      ...card,
    };
  });

  const sample = pool.take(rows).thin((2 * SIMILARITY_WORK) / members.length ** 2);
  const isWinner = ({ combiner, pruned }: Contestant): boolean =>
    combiner === winner.combiner && pruned === winner.pruned;
  return {
    blend: {
      members: mixture.members.map((member) => members[member].name),
      combiner: mixture.combiner,
      ...(logScale && { logScale }),
      decision,
    },
    score: {
      crossFitted,
      inSample: score(answer(decision, takeValues(blended, crossFit.rows, outputs), outputs)),
      bestSingle: highestFirst(memberResults, (member) => merit(metric, member.score))[0].score,
      standardError: definedScore(standardError(replicator(metric, crossFit.target)(heldOut))),
      rows: crossFit.rows.length,
    },
    ...scorecard(heldOut),
    members: memberResults,
    correlation: correlations(sample, range(members.length)),
    contest: standings.map((standing) => ({
      ...standing,
      score: definedScore(standing.score),
      chosen: isWinner(standing),
    })),
    ...(target.task.kind !== "regression" && {
      disagreement: disagreements(sample, range(members.length)),
      classes: describeClasses(heldOut, crossFit.target, settings.review !== undefined),
    }),
  };
}
