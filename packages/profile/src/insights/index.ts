import { histogram } from "@foldfarm/checks/statistics";
import { gather, type Metric, type Predictions, selectTarget, type Target } from "@foldfarm/core";
import type { Histogram, History, Insights, Summary } from "@foldfarm/formats";
import { calibrations } from "./calibration.ts";
import { residualsOf } from "./residuals.ts";

export interface InsightsInput {
  readonly target: Target;
  readonly metric: Metric;
  readonly decision: Summary["decision"];
  /** What `applyBlend` makes of the members' OOF predictions. */
  readonly oof: Predictions;
  readonly members: readonly {
    readonly name: string;
    readonly weight: number;
    readonly importance: History["importance"];
    /** The member's score with 1, 2… seeds. */
    readonly seedScores?: readonly number[];
  }[];
  readonly marginalGains?: Insights["marginalGains"];
}

const MOST_COLUMNS = 100;
const POSITION_BINS = 50;
/** How far rounding can take a sum of probabilities above 1. */
const ROUNDING = 1e-6;

function scoredOnly({ target, oof }: InsightsInput): { values: Float64Array; target: Target } {
  const { scored, outputs, values } = oof;
  if (!scored) return { values, target };
  const rows = Uint32Array.from(scored.keys()).filter((row) => scored[row] !== 0);
  return { values: gather(values, rows, outputs), target: selectTarget(target, rows) };
}

/**
 * Averages the members' importances by the size of their weights. A negative weight in a stack still means
 * that the blend relies on the member.
 */
function blendImportance(
  members: InsightsInput["members"],
): Pick<Insights, "importance" | "importanceWeight"> {
  const weightOf = (some: typeof members): number =>
    some.reduce((sum, { weight }) => sum + Math.abs(weight), 0);
  const reporting = members.filter(({ weight, importance }) => weight !== 0 && importance.length > 0);
  const total = weightOf(reporting);
  const shares = new Map<string, number>();
  for (const { weight, importance } of reporting) {
    const scale = Math.abs(weight) / total / importance.reduce((sum, { share }) => sum + share, 0);
    for (const { column, share } of importance) shares.set(column, (shares.get(column) ?? 0) + scale * share);
  }
  const importance = Array.from(shares, ([column, share]) => ({ column, share }));
  return {
    importance: importance.sort((a, b) => b.share - a.share).slice(0, MOST_COLUMNS),
    importanceWeight: total / (weightOf(members) || 1),
  };
}

/** Each row's expected class index, which for two classes is the second's probability. */
function positionsOf(probabilities: Float64Array, { values, weights }: Target, classes: number): Histogram {
  const expected = new Float64Array(values.length);
  probabilities.forEach(
    (probability, at) => (expected[Math.floor(at / classes)] += (at % classes) * probability),
  );
  const low = Math.floor(expected.reduce((least, value) => Math.min(least, value), classes - 2));
  const high = Math.ceil(expected.reduce((most, value) => Math.max(most, value)) - ROUNDING);
  const bins = { low, high: Math.max(high, low + 1) + ROUNDING, count: POSITION_BINS };
  return histogram(expected, bins, { codes: values, count: classes }, weights);
}

export function computeInsights(input: InsightsInput): Insights {
  const { metric, decision, members, marginalGains = [] } = input;
  const { values, target } = scoredOnly(input);
  const { task } = target;
  const isCut = decision.rule === "threshold" || decision.rule === "cut_points";
  return {
    ...(task.kind === "regression"
      ? { residuals: residualsOf(values, target.values, "logScale" in metric && metric.logScale === true) }
      : {
          calibration: calibrations(values, target, task.classes),
          ...(isCut && { positions: positionsOf(values, target, task.classes.length) }),
        }),
    ...blendImportance(members),
    seedCurves: members.flatMap(({ name, seedScores: scores = [] }) =>
      scores.length > 1 ? [{ name, scores }] : [],
    ),
    marginalGains,
  };
}

export { calibrations, residualsOf };
