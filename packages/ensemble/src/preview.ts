import { type Answers, measure, quantileOf } from "@foldfarm/core";
import { CrossFit } from "./cross-fit.ts";
import { memberAnswers } from "./member-answers.ts";
import { type BlendInput, Procedure } from "./procedure.ts";
import type { Score } from "./result.ts";
import { definedScore } from "./scoring.ts";

/** Lists are in the order of the members. */
export interface BlendPreview {
  /** Cross-fitted. */
  readonly score: Score;
  /** Each member's mean weight over the splits. */
  readonly weights: number[];
  /** The same scores as `fitBlend` gives, for the members that were to be scored. */
  readonly memberScores: Score[];
}

/**
 * A quick estimate of what `fitBlend` will give, to show while a run goes on. It tries one combiner, and gives no
 * standard error. The first `known` members join the blend, but are not scored alone.
 */
export function previewBlend(input: BlendInput, known = 0): BlendPreview {
  const { members, settings } = input;
  // Convex weights minimise squared error, which would pick the wrong members for a metric such as `mae`.
  const usual = quantileOf(input.metric.loss) === undefined ? "convex" : "greedy";
  const combiner = settings.combiners?.[0] ?? usual;
  const procedure = new Procedure({ ...input, settings: { ...settings, review: undefined } });
  const crossFit = new CrossFit(procedure.splits, procedure.target);
  const scoreOf = (answers: Answers) => definedScore(measure(procedure.metric, answers, crossFit.target));

  const weights = new Map(members.map(({ name }) => [name, 0]));
  const heldOut = crossFit.collect((split) => {
    const { blend, combined } = procedure.fitSplit(split, { combiner, pruned: false });
    for (const [at, name] of blend.members.entries())
      weights.set(name, weights.get(name)! + blend.combiner.weights[at] / procedure.splits.length);
    return { combined, decision: blend.decision };
  });
  const answersOf = memberAnswers(procedure, crossFit);
  return {
    score: scoreOf(heldOut),
    weights: [...weights.values()],
    memberScores: members.slice(known).map(({ oof }) => scoreOf(answersOf(oof))),
  };
}
