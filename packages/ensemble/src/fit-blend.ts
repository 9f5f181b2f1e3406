import { type Answers, gather, InputError, measure, type Predictions, type RowIndices } from "@foldfarm/core";
import { applyBlend, type Blend } from "./blend.ts";
import { CrossFit } from "./cross-fit.ts";
import { answer, takeCombined } from "./decision.ts";
import { merit } from "./goal.ts";
import { replicator, standardError } from "./noise.ts";
import { sampleRows, takeTarget } from "./pool.ts";
import { type BlendInput, Procedure } from "./procedure.ts";
import type { BlendResult, MemberResult } from "./result.ts";
import { definedScore, describeClasses, scorecards } from "./scoring.ts";
import { correlations, disagreements } from "./similarity.ts";
import { highestFirst, range } from "./vectors.ts";

/** Every member fits a rule in every split, only to be scored: on this many values, or this share if that is more. */
const MEMBER_RULE_VALUES = 18_000;
const MEMBER_RULE_SHARE = 0.05;
/** Multiplications allowed for the reported matrices. Larger tables are sampled. */
const SIMILARITY_WORK = 2e7;

/**
 * Fits a blend on all scored rows, and scores the whole procedure that made it: for each split the ranking,
 * pruning, contest, weights and decision rule are all done again without that split's rows.
 */
export function fitBlend(input: BlendInput): BlendResult {
  return fitBlendWithOof(input).result;
}

/** The fitted blend's predictions, with each scored row's replaced by those of a blend that never saw it. */
function crossFittedOof(
  blend: Blend,
  { members }: BlendInput,
  rows: RowIndices,
  heldOut: Answers,
): Predictions {
  const whole = applyBlend(blend, new Map(members.map(({ name, oof }) => [name, oof])));
  const { outputs } = whole;
  const overlay = (all: Float64Array, held: Float64Array): Float64Array => {
    const values = all.slice();
    rows.forEach((row, place) => {
      for (let output = 0; output < outputs; output++)
        values[row * outputs + output] = held[place * outputs + output];
    });
    return values;
  };
  const sigma = whole.sigma && heldOut.sigma && overlay(whole.sigma, heldOut.sigma);
  return { ...whole, values: overlay(whole.values, heldOut.values), ...(sigma && { sigma }) };
}

/** `oof` is cross-fitted, so that a later run which imports it does not inherit this fit's optimism. */
export function fitBlendWithOof(input: BlendInput): { result: BlendResult; oof: () => Predictions } {
  const { members, target, folds, settings } = input;
  const procedure = new Procedure(input);
  const { metric, splits } = procedure;
  const { pool } = procedure.sample;
  const { outputs } = pool;
  const crossFit = new CrossFit(splits, target);
  const scorecard = scorecards(metric, folds, crossFit, target);
  const score = (answers: Answers): number => measure(metric, answers, crossFit.target);

  const heldOut = crossFit.collect((split) => {
    const { blend, combined } = procedure.fitSplit(split);
    return { combined, decision: blend.decision };
  });
  const crossFitted = score(heldOut);
  if (!Number.isFinite(crossFitted)) {
    throw new InputError(
      `"${metric.name}" is undefined on the ${crossFit.rows.length} scored rows, as it is when they are all of one class. ` +
        "Add rows or choose another metric.",
    );
  }
  const overall = procedure.fitOverall();
  const { blend, winner } = overall;

  const ruleSamples = splits.map(({ train }) => {
    const most = Math.max(MEMBER_RULE_VALUES, MEMBER_RULE_SHARE * train.length * outputs);
    const sample = sampleRows(takeTarget(target, train), most);
    return { rows: sample.rows ? gather(train, sample.rows) : train, target: sample.target };
  });
  const memberResults = members.map(({ name, oof }, member): MemberResult => {
    const card = scorecard(
      crossFit.collect((split) => {
        const sample = ruleSamples[split];
        return {
          combined: oof,
          decision: procedure.fitRule(takeCombined(oof, sample.rows, outputs), sample.target),
        };
      }),
    );
    const own = card.metrics[metric.name] ?? NaN;
    const twin = overall.prunedBy.get(member);
    return {
      name,
      score: own,
      rawScore: definedScore(score(takeCombined(oof, crossFit.rows, outputs))) ?? own,
      weight: blend.combiner.weights[blend.members.indexOf(name)] ?? 0,
      ...(twin !== undefined && { prunedBy: members[twin].name }),
      ...card,
    };
  });

  const sample = pool.thin((2 * SIMILARITY_WORK) / members.length ** 2);
  const result = {
    blend,
    score: {
      crossFitted,
      inSample: score(
        answer(blend.decision, takeCombined(overall.combined, crossFit.rows, outputs), outputs),
      ),
      bestSingle: highestFirst(memberResults, (member) => merit(metric, member.score))[0].score,
      standardError: definedScore(standardError(replicator(metric, crossFit.target)(heldOut))),
      rows: crossFit.rows.length,
    },
    ...scorecard(heldOut),
    members: memberResults,
    correlation: correlations(sample, range(members.length)),
    contest: overall.standings().map((standing) => ({
      ...standing,
      score: definedScore(standing.score),
      chosen: standing.combiner === winner.combiner && standing.pruned === winner.pruned,
    })),
    ...(target.task.kind !== "regression" && {
      disagreement: disagreements(sample, range(members.length)),
      classes: describeClasses(heldOut, crossFit.target, settings.review !== undefined),
    }),
  };
  return { result, oof: () => crossFittedOof(blend, input, crossFit.rows, heldOut) };
}
