import { gather, type Metric, type Predictions, type Target } from "@foldfarm/core";
import { applyBlend, type Blend } from "./blend.ts";
import { scorePredictions, takeCombined } from "./decision.ts";
import { sampleRows } from "./pool.ts";
import { sum } from "./vectors.ts";

/** The blend is applied and scored once for each member, so a larger table is sampled down to this many values. */
const MOST_VALUES = 200_000;

/** What the score loses when each of the blend's members in turn is replaced by the weighted mean of the others. */
export function marginalGains(
  blend: Blend,
  members: ReadonlyMap<string, Predictions>,
  metric: Metric,
  table: Target,
): { name: string; gain: number }[] {
  if (members.size < 2) return [];
  const { rows, target } = sampleRows(table, MOST_VALUES);
  const sampled = (oof: Predictions): Predictions =>
    rows
      ? {
          ...oof,
          ...takeCombined(oof, rows, oof.outputs),
          rows: rows.length,
          scored: oof.scored && gather(oof.scored, rows),
        }
      : oof;
  const oofs = new Map([...members].map(([name, oof]) => [name, sampled(oof)]));
  const score = (predictions: ReadonlyMap<string, Predictions>): number =>
    scorePredictions(metric, blend.decision, applyBlend(blend, predictions), target);

  const whole = score(oofs);
  const weighted = [...oofs].map(([name, oof]) => ({
    name,
    weight: Math.max(Math.abs(blend.combiner.weights[blend.members.indexOf(name)]), 1e-9),
    oof,
  }));
  const total = sum(weighted.map(({ weight }) => weight));
  const sums = new Float64Array(weighted[0].oof.values.length);
  for (const { weight, oof } of weighted) oof.values.forEach((value, at) => (sums[at] += weight * value));
  return weighted.map(({ name, weight, oof }) => {
    const values = sums.map((all, at) => (all - weight * oof.values[at]) / (total - weight));
    const loss = whole - score(new Map(oofs).set(name, { ...oof, values }));
    return { name, gain: metric.higherIsBetter ? loss : -loss };
  });
}
