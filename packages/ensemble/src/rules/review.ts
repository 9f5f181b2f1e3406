import { ascendingOrder, type EnsembleSettings, type Target } from "@foldfarm/core";
import { confidences, type Decided } from "../decision.ts";
import { relativeWeights } from "../pool.ts";

/**
 * The rows whose confidence is at least `confidence` make up the share `coverage` of all rows, and have this
 * `accuracy`.
 */
export interface CoveragePoint {
  readonly confidence: number;
  readonly coverage: number;
  readonly accuracy: number;
}

const CURVE_POINTS = 200;

/** From the most confident rows to all of them, in steps of about half a percent. */
export function coverageCurve(answers: Decided, target: Target): CoveragePoint[] {
  const confidence = confidences(answers);
  const weights = relativeWeights(target);
  const order = ascendingOrder(confidence).reverse();
  const points: CoveragePoint[] = [];
  for (let place = 0, kept = 0, right = 0, due = 1; place < order.length; place++) {
    const row = order[place];
    kept += weights[row];
    if (answers.labels[row] === target.values[row]) right += weights[row];
    const isLast = place === order.length - 1;
    const coverage = isLast ? 1 : kept / order.length;
    if (!isLast && (coverage * CURVE_POINTS < due || confidence[order[place + 1]] === confidence[row]))
      continue;
    points.push({ confidence: confidence[row], coverage, accuracy: right / kept });
    due = Math.floor(coverage * CURVE_POINTS) + 1;
  }
  return points;
}

/** Above every probability, so that every row is reviewed. */
const REVIEW_ALL = 2;

export function fitReviewThreshold(
  { below, accuracy, coverage = 1 }: NonNullable<EnsembleSettings["review"]>,
  answers: Decided,
  target: Target,
): number {
  if (below !== undefined) return below;
  const curve = coverageCurve(answers, target);
  const point =
    accuracy === undefined
      ? curve.find((point) => point.coverage >= coverage)
      : curve.findLast((point) => point.accuracy >= accuracy);
  if (!point) return REVIEW_ALL;
  return point.coverage === 1 ? 0 : point.confidence;
}
