import { gather, type Predictions } from "@foldfarm/core";
import { withoutNegatives } from "./blend.ts";
import type { CrossFit, HeldOutAnswers } from "./cross-fit.ts";
import { takeCombined } from "./decision.ts";
import { sampleRows, takeTarget } from "./pool.ts";
import type { Procedure } from "./procedure.ts";

/**
 * To score a member alone, a rule is fitted for it in every split. To save time, that uses a sample of this
 * many values, or this share of them if that is more.
 */
const MEMBER_RULE_VALUES = 18_000;
const MEMBER_RULE_SHARE = 0.05;

/** Gives a function that cross-fits a decision rule for one member alone, and returns that member's answers. */
export function memberAnswers(
  procedure: Procedure,
  crossFit: CrossFit,
): (oof: Predictions) => HeldOutAnswers {
  const { splits, target, neverNegative } = procedure;
  const { outputs } = procedure.sample.pool;
  const samples = splits.map(({ train }) => {
    const most = Math.max(MEMBER_RULE_VALUES, MEMBER_RULE_SHARE * train.length * outputs);
    const sample = sampleRows(takeTarget(target, train), most);
    return { rows: sample.rows ? gather(train, sample.rows) : train, target: sample.target };
  });
  return (oof) => {
    const combined = { ...oof, values: withoutNegatives(oof.values, outputs, neverNegative) };
    return crossFit.collect((split) => {
      const { rows, target } = samples[split];
      return { combined, decision: procedure.fitRule(takeCombined(combined, rows, outputs), target) };
    });
  };
}
