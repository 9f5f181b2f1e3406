import {
  ascendingOrder,
  classShares,
  columnMeans,
  type LabelMetric,
  outputCount,
  type Target,
} from "@foldfarm/core";
import { relativeWeights } from "../pool.ts";
import { range } from "../vectors.ts";
import { Leaders } from "./leaders.ts";
import { Sweep } from "./sweep.ts";

/** One sweep looks only at rows that a multiplier `reach` times larger or smaller would relabel. */
const FEW_ROWS_SEARCH = { reach: 30, passes: 3 };
/**
 * With many rows, even a short sweep shows which way the metric improves, so the search takes more and
 * shorter ones.
 */
const MANY_ROWS_SEARCH = { reach: 4, passes: 6 };
const MANY_ROWS = 40_000;
const RARE_SHARE = 0.01;
const SHORT_MOVE = 0.1;

/**
 * Multipliers of 1 / each class's share. If a member's lowest probability is far above a rare class's share,
 * that multiplier would give the class every row, and no sweep could recover. So a class that is predicted at
 * over twice its share uses its mean predicted probability instead.
 */
function inversePriors(probabilities: Float64Array, target: Target, shares: readonly number[]): number[] {
  const predicted = Math.min(...shares) < RARE_SHARE ? columnMeans(probabilities, target) : shares;
  return shares.map(
    (share, label) =>
      1 / (shares.length * (share > 0 && predicted[label] > 2 * share ? predicted[label] : share || 1)),
  );
}

function startingMultipliers(
  probabilities: Float64Array,
  target: Target,
  shares: readonly number[],
  metric: LabelMetric,
): number[] {
  if (metric.balanced) return inversePriors(probabilities, target, shares);
  // The best threshold for an F-score is half of the best score, so for a rare class it is far below 0.5.
  if (metric.dependsOnPositive) return inversePriors(probabilities, target, shares).map(Math.sqrt);
  return shares.map(() => 1);
}

/**
 * Fits the multipliers one class at a time. Only their ratios matter, so with two classes the first stays
 * fixed.
 */
export function fitMultipliers(probabilities: Float64Array, target: Target, metric: LabelMetric): number[] {
  const shares = classShares(target, outputCount(target.task));
  const start = startingMultipliers(probabilities, target, shares, metric);
  const leaders = new Leaders(probabilities, start);
  const sweep = new Sweep(metric, target, leaders.first.slice());
  const { reach, passes } = target.values.length < MANY_ROWS ? FEW_ROWS_SEARCH : MANY_ROWS_SEARCH;
  const searched = shares.length === 2 ? [1] : range(shares.length).filter((label) => shares[label] > 0);
  for (let turn = 0, settled = 0; settled < searched.length && turn < passes * searched.length; turn++) {
    const label = searched[turn % searched.length];
    offerCloseRows(leaders, label, reach, sweep);
    const change = sweep.move(0);
    if (change !== 0) leaders.scale(label, Math.exp(change));
    // Count the classes in a row that have settled. A short move hardly changes the other classes' best
    // multipliers. After a long move even this class is unsettled, since it may have stopped at the edge of
    // the sweep.
    settled = Math.abs(change) < SHORT_MOVE ? settled + 1 : Number(Math.abs(change) < 1);
  }
  return leaders.multipliers;
}

function offerCloseRows(leaders: Leaders, label: number, reach: number, sweep: Sweep): void {
  for (let row = 0; row < leaders.first.length; row++) {
    const rival = leaders.rival(row, label);
    const ours = leaders.product(row, label);
    const theirs = leaders.product(row, rival);
    if (theirs < ours * reach && ours < theirs * reach)
      sweep.offer(row, Math.log(theirs / ours), label, rival);
  }
}

const MOST_MATCHING_PASSES = 30;
const RATIO_LIMIT = 1e6;

/** Multipliers under which each class is predicted as often as it occurs. */
export function matchFrequencies(probabilities: Float64Array, target: Target): number[] {
  const shares = classShares(target, outputCount(target.task));
  const weights = relativeWeights(target);
  const leaders = new Leaders(
    probabilities,
    shares.map(() => 1),
  );
  for (let pass = 0, isSettled = false; pass < MOST_MATCHING_PASSES && !isSettled; pass++) {
    isSettled = true;
    for (const [label, share] of shares.entries()) {
      const ratios = weights.map((_, row) => {
        const ratio = leaders.product(row, leaders.rival(row, label)) / leaders.product(row, label);
        return Math.min(Math.max(ratio, 1 / RATIO_LIMIT), RATIO_LIMIT);
      });
      const order = ascendingOrder(ratios);
      let taken = 0;
      for (let owed = share * order.length; taken < order.length && owed > weights[order[taken]] / 2;) {
        owed -= weights[order[taken++]];
      }
      const last = taken > 0 ? ratios[order[taken - 1]] : 1 / RATIO_LIMIT;
      const next = taken < order.length ? ratios[order[taken]] : RATIO_LIMIT;
      // No multiplier can relabel a row that has zero probability for one side, so the factor stops short of
      // such rows.
      const factor =
        last > 1 / RATIO_LIMIT && next < RATIO_LIMIT ? Math.sqrt(last * next) : clampToGap(last, next);
      if (last <= 1 && next >= 1) continue;
      leaders.scale(label, factor);
      isSettled &&= Math.abs(Math.log(factor)) < 1e-3;
    }
  }
  return leaders.multipliers;
}

function clampToGap(last: number, next: number): number {
  if (last === next) return 1;
  return last > 1 ? last * 1.001 : next / 1.001;
}
