import { type Answers, InputError, measure, type Predictions, type RowIndices } from "@foldfarm/core";
import { merit } from "./blend-spec.ts";
import { applyBlend, type Blend } from "./blend.ts";
import { CrossFit } from "./cross-fit.ts";
import { answer, takeCombined } from "./decision.ts";
import { crossFitError } from "./interval.ts";
import { memberAnswers } from "./member-answers.ts";
import { chooseSteps } from "./optional-steps.ts";
import { takeTarget } from "./pool.ts";
import { type BlendInput, Procedure } from "./procedure.ts";
import type { BlendResult, MemberResult, ScoredRows } from "./result.ts";
import { definedScore, describeClasses, scorecards } from "./scoring.ts";
import { correlations, disagreements } from "./similarity.ts";
import { areEqual, highestFirst, range } from "./vectors.ts";

/**
 * The number of multiplications allowed for the correlation and disagreement matrices. Larger tables are
 * sampled.
 */
const SIMILARITY_WORK = 2e7;

/**
 * Fits a blend on all scored rows, and scores the whole procedure that made it: for each split the ranking,
 * pruning, contest, weights and decision rule are all done again without that split's rows.
 */
export function fitBlend(input: BlendInput): BlendResult {
  return fitBlendWithOof(input).result;
}

/**
 * The blend's out-of-fold predictions. Each scored row is predicted by a blend that was fitted without it,
 * and any other row by the final blend.
 */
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

/**
 * Like `fitBlend`, and also gives the blend's OOF predictions. They are cross-fitted, so that a later run
 * that imports them does not get too good a score.
 */
export function fitBlendWithOof(input: BlendInput): {
  result: BlendResult;
  oof: () => Predictions;
  scored: ScoredRows;
} {
  const { members, folds, settings, steps = [] } = input;
  const whole = new Procedure(input);
  const { metric, splits, target } = whole;
  const { pool } = whole.sample;
  const { outputs } = pool;
  const crossFit = new CrossFit(splits, target);
  const scorecard = scorecards(metric, folds, crossFit, input.target);
  const score = (answers: Answers): number => measure(metric, answers, crossFit.target);

  const { procedure, heldOut, results: stepResults } = chooseSteps(whole, steps, crossFit);
  const crossFitted = score(heldOut);
  if (!Number.isFinite(crossFitted)) {
    throw new InputError(
      `"${metric.name}" is undefined on the ${crossFit.rows.length} scored rows, as it is when they are all of one class. ` +
        "Add rows or choose another metric.",
    );
  }
  const overall = procedure.fitOverall();
  const { blend, winner } = overall;

  const answersOf = memberAnswers(whole, crossFit);
  const memberResults = members.map(({ name, oof }, member): MemberResult => {
    const isWholeBlend = members.length === 1 && blend.combiner.kind === "weights";
    const answers = isWholeBlend ? heldOut : answersOf(oof);
    const card = scorecard(answers);
    const raw = takeCombined(oof, crossFit.rows, outputs);
    const own = card.metrics[metric.name] ?? NaN;
    const twin = overall.prunedBy.get(member);
    return {
      name,
      score: own,
      rawScore:
        metric.needs === "score" && areEqual(raw.values, answers.values)
          ? own
          : (definedScore(score(raw)) ?? own),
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
      standardError: definedScore(crossFitError(metric, heldOut, crossFit.target, crossFit.splitPlaces)),
      rows: crossFit.rows.length,
    },
    ...scorecard(heldOut),
    ...(steps.length > 0 && { steps: stepResults }),
    members: memberResults,
    correlation: correlations(sample, range(members.length)),
    contest: overall.standings().map((standing) => ({
      ...standing,
      score: definedScore(standing.score),
      chosen: standing.combiner === winner.combiner && standing.pruned === winner.pruned,
    })),
    ...(target.task.kind !== "regression" && {
      disagreement: disagreements(sample, range(members.length)),
      classes: describeClasses(
        heldOut,
        takeTarget(input.target, crossFit.rows),
        settings.review !== undefined,
      ),
    }),
  };
  const { weights, groups, times } = crossFit.target;
  const labels = target.task.kind === "regression" ? undefined : heldOut.labels;
  return {
    result,
    oof: () => crossFittedOof(blend, input, crossFit.rows, heldOut),
    scored: { rows: crossFit.rows, labels, weights, groups, times },
  };
}
