import type { Finding } from "@foldfarm/core";
import { formatScore, formatShare, plural } from "@foldfarm/core/format";
import type { Summary } from "@foldfarm/formats";

/** Standard errors on each side of a 95% interval. */
const Z_95 = 1.96;
const MOST_CLASSES_NAMED = 10;

type Scores = Pick<Summary, "score" | "holdout" | "higherIsBetter">;
type Classes = Pick<Summary, "classes" | "task">;

function* ofScores({ score, holdout, higherIsBetter }: Scores): Iterable<Finding> {
  const { crossFitted, inSample, bestSingle, standardError, rows } = score;
  if (standardError === null) return;
  const gain = (better: number, worse: number): number => (higherIsBetter ? better - worse : worse - better);
  const noise = Z_95 * standardError;
  // Release 0.1.0 gave the hold-out no standard error of its own.
  const heldError = holdout && (holdout.standardError ?? standardError * Math.sqrt(rows / holdout.rows));
  if (holdout && gain(crossFitted, holdout.score) > Z_95 * Math.hypot(standardError, heldError!)) {
    yield {
      code: "holdout-gap",
      severity: "serious",
      title: "The hold-out score is worse than the cross-fitted one by more than chance explains.",
      text: `It gives ${formatScore(holdout.score)} against ${formatScore(crossFitted)} cross-fitted. Trust the hold-out, and look for related rows that the folds split.`,
    };
  }
  if (gain(inSample, crossFitted) > noise) {
    yield {
      code: "in-sample-gap",
      severity: "warning",
      title: "The in-sample score is too optimistic.",
      text: `The weights and the decision rule fit these rows (${formatScore(inSample)}) better than they will fit new ones. Quote ${formatScore(crossFitted)}.`,
    };
  }
  if (gain(bestSingle, crossFitted) > noise) {
    yield {
      code: "member-beats-blend",
      severity: "warning",
      title: "One member beats the blend.",
      text: `It scores ${formatScore(bestSingle)}. To use it alone, set "ensemble.combiners" to [best].`,
    };
  }
}

function* ofClasses({ classes, task }: Classes): Iterable<Finding> {
  if (!classes || task.kind === "regression") return;
  const { predictedShares, trainingShares } = classes;
  const unseen = [...predictedShares.keys()].filter(
    (label) => predictedShares[label] === 0 && trainingShares[label] > 0,
  );
  if (unseen.length === 0) return;
  const names = unseen.slice(0, MOST_CLASSES_NAMED).map((label) => JSON.stringify(task.classes[label]));
  const share = unseen.reduce((sum, label) => sum + trainingShares[label], 0);
  yield {
    code: "class-never-predicted",
    severity: "warning",
    title: `${plural(unseen.length, "class is", "classes are")} never predicted:`,
    text: `${names.join(", ")}${unseen.length > names.length ? "…" : ""}, with ${formatShare(share)} of the rows. If rare classes matter, use a metric such as "balanced_accuracy".`,
  };
}

/** What stands out in a finished blend's scores and predictions. */
export function resultFindings(summary: Scores & Classes): Finding[] {
  return [...ofScores(summary), ...ofClasses(summary)];
}

export function memberFailure(name: string, error: string): Finding {
  return {
    code: "member-failed",
    severity: "serious",
    title: `"${name}" failed and is left out of the blend.`,
    text: error,
    member: name,
  };
}
