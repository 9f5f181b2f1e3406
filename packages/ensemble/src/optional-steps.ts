import { gather, measure, type RowIndices } from "@foldfarm/core";
import { merit } from "./blend-spec.ts";
import type { CrossFit, HeldOutAnswers } from "./cross-fit.ts";
import { takeCombined } from "./decision.ts";
import { takeTarget } from "./pool.ts";
import type { OptionalStep, Procedure } from "./procedure.ts";
import type { StepResult } from "./result.ts";
import { intersect } from "./splits.ts";
import { cached } from "./vectors.ts";

/**
 * Keeps each optional step, in turn, if it improves the cross-fitted score. Each split is scored with the
 * steps that its own training rows would choose, so this choice cannot inflate the score.
 */
export function chooseSteps(
  whole: Procedure,
  steps: readonly OptionalStep[],
  crossFit: CrossFit,
): { procedure: Procedure; heldOut: HeldOutAnswers; results: StepResult[] } {
  const { metric, splits, sample } = whole;
  const tried = new Map<string, { procedure: Procedure; heldOut: HeldOutAnswers }>();
  const withSteps = (kept: readonly OptionalStep[]) =>
    cached(tried, JSON.stringify(kept), () => {
      const procedure = whole.without(steps.flatMap((step) => (kept.includes(step) ? [] : step.members)));
      const heldOut = crossFit.collect((split) => {
        const { blend, combined } = procedure.fitSplit(split);
        return { combined, decision: blend.decision };
      });
      return { procedure, heldOut };
    });
  const chooseOn = (rows: RowIndices) => {
    const places = crossFit.placesOf(intersect(rows, crossFit.rows));
    const scoreOf = (kept: readonly OptionalStep[]): number => {
      const { heldOut } = withSteps(kept);
      const answers = {
        ...takeCombined(heldOut, places, sample.pool.outputs),
        labels: gather(heldOut.labels, places),
      };
      return measure(metric, answers, takeTarget(crossFit.target, places));
    };
    const kept: OptionalStep[] = [];
    const results = steps.map((step) => {
      const [before, after] = places.length > 0 ? [scoreOf(kept), scoreOf([...kept, step])] : [NaN, NaN];
      if (merit(metric, after - before) > 0) kept.push(step);
      return { name: step.name, before, after, kept: kept.includes(step) };
    });
    return { ...withSteps(kept), results };
  };
  const overall = chooseOn(crossFit.rows);
  if (steps.length === 0) return overall;
  return { ...overall, heldOut: crossFit.join(splits.map(({ train }) => chooseOn(train).heldOut)) };
}
