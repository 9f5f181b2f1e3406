/** Puts an evaluation into words. */
import { listNames } from "@foldfarm/core";
import { formatFixed, formatScore, plural } from "@foldfarm/core/format";
import { Z_95 } from "@foldfarm/ensemble";
import type { Drift, Evaluation } from "@foldfarm/formats";

type Scores = Pick<
  Evaluation,
  | "metric"
  | "higherIsBetter"
  | "labelledRows"
  | "score"
  | "standardError"
  | "claimed"
  | "claimedStandardError"
>;

/** A column's drift matters from this much, once it is weighted by the column's importance. */
const LEAST_WEIGHTED_DRIFT = 0.01;
/** A mean of fold models predicts a slightly narrower range than one of them did, so less than this is no drift. */
const LEAST_PREDICTION_DRIFT = 0.1;
const MOST_NAMED = 5;

/** Both scores are uncertain, so the gap is judged against both of their errors. */
export function outcomeOf(scores: Scores): Evaluation["outcome"] {
  const { score, claimed, higherIsBetter, standardError, claimedStandardError } = scores;
  if (score === null) return "unscored";
  if (standardError === null) return "unclear";
  const margin = Z_95 * Math.hypot(standardError, claimedStandardError ?? 0);
  if (Math.abs(score - claimed) <= margin) return "held";
  return score > claimed === higherIsBetter ? "better" : "worse";
}

function aboutScore(scores: Scores): string {
  const { metric, labelledRows, score, claimed } = scores;
  const both = `${metric} is ${formatScore(score)} on ${plural(labelledRows, "row")}, and the run claimed ${formatScore(claimed)}`;
  return {
    unscored:
      labelledRows === 0
        ? "The rows have no labels, so there is no score."
        : `${metric} is undefined on the ${plural(labelledRows, "labelled row")}, as it is when there is only one class or all weights are 0.`,
    unclear: `These rows cannot tell whether the score holds: ${both}. Judging the gap takes more rows, from several groups if the run had them.`,
    held: `The score holds, as far as these rows can tell: ${both}.`,
    worse: `The score is worse than was claimed, by more than chance: ${both}.`,
    better: `The score is better than was claimed, by more than chance: ${both}. Check that the model did not train on these rows.`,
  }[outcomeOf(scores)];
}

function aboutColumns({ weighted, columns }: Drift): string {
  if (weighted === null) return "The columns' drift could not be measured.";
  const matter = columns.filter((column) => (column.weighted ?? 0) >= LEAST_WEIGHTED_DRIFT);
  if (matter.length > 0)
    return `Columns that the model relies on have drifted: ${listNames(matter.slice(0, MOST_NAMED).map(({ name }) => name))}.`;
  return columns.some(({ drift }) => drift)
    ? "Some columns have drifted, but too little, or too unimportant, to matter."
    : "No column shows more drift than chance would explain.";
}

export function verdictOf(scores: Scores, drift: Drift): string {
  const moved = drift.predictions.drift;
  const aboutPredictions =
    moved >= LEAST_PREDICTION_DRIFT
      ? `The predictions have shifted by ${formatFixed(2)(moved)}, on a scale from 0 to 1.`
      : "The predictions show no clear shift.";
  return [aboutScore(scores), aboutColumns(drift), aboutPredictions].join(" ");
}
