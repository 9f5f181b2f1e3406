import { type Finding, findingOf } from "../parts/finding.ts";
import { formatScore, formatShare, plural } from "../parts/format.ts";
import { type BlendData, outputNames, gainOver, Z_95 } from "./data.ts";

const MOST_CLASSES_NAMED = 10;

function* ofScores(data: BlendData): Iterable<Finding> {
  const { score, holdout } = data.summary;
  const { crossFitted, inSample, bestSingle, standardError, rows } = score;
  if (standardError === null) return;
  const noise = Z_95 * standardError;
  if (holdout && gainOver(data, crossFitted, holdout.score) > noise * Math.sqrt(1 + rows / holdout.rows)) {
    yield {
      level: "serious",
      title: "The hold-out scores worse than chance explains.",
      text: `It gives ${formatScore(holdout.score)} against ${formatScore(crossFitted)} cross-fitted. Trust the hold-out, and look for related rows that the folds split.`,
    };
  }
  if (gainOver(data, inSample, crossFitted) > noise) {
    yield {
      level: "warning",
      title: "The in-sample score flatters.",
      text: `The weights and the decision rule fit these rows (${formatScore(inSample)}) better than they will fit new ones. Quote ${formatScore(crossFitted)}.`,
    };
  }
  if (gainOver(data, bestSingle, crossFitted) > noise) {
    yield {
      level: "warning",
      title: "One member beats the blend.",
      text: `It scores ${formatScore(bestSingle)}. To use it alone, set "ensemble.combiners" to [best].`,
    };
  }
}

function* ofClasses({ summary }: BlendData): Iterable<Finding> {
  if (!summary.classes) return;
  const { predictedShares, trainingShares } = summary.classes;
  const unseen = [...predictedShares.keys()].filter(
    (label) => predictedShares[label] === 0 && trainingShares[label] > 0,
  );
  if (unseen.length === 0) return;
  const names = unseen
    .slice(0, MOST_CLASSES_NAMED)
    .map((label) => JSON.stringify(outputNames(summary)[label]));
  const share = unseen.reduce((sum, label) => sum + trainingShares[label], 0);
  yield {
    level: "warning",
    title: `${plural(unseen.length, "class is", "classes are")} never predicted:`,
    text: `${names.join(", ")}${unseen.length > names.length ? "…" : ""}, with ${formatShare(share)} of the rows. If rare classes matter, use a metric such as "balanced_accuracy".`,
  };
}

/** Everything about a run that its user may need to act on. */
export function blendFindings(data: BlendData): Finding[] {
  const { notes, failedMembers } = data.summary;
  return [
    ...notes.map(findingOf),
    ...failedMembers.map(({ name, error }): Finding => ({
      level: "serious",
      title: `${name} failed, and is not in the blend.`,
      text: error,
    })),
    ...ofScores(data),
    ...ofClasses(data),
  ];
}
