import type { Finding, FoldSettings } from "@foldfarm/core";

const SHUFFLED = "shuffled";

/** How the folds are drawn, in words that follow "its folds are". Their number and seed are left out. */
export function kindOfFolds(folds: FoldSettings): string {
  const { time, group, column, file, copies } = folds;
  const parts = [
    time !== undefined && `forward in ${JSON.stringify(time)}`,
    group !== undefined && `grouped by ${JSON.stringify(group)}`,
    copies && "drawn to keep copies together",
    column !== undefined && `given by ${JSON.stringify(column)}`,
    file !== undefined && "given by a file",
  ].filter(Boolean);
  return parts.join(" and ") || SHUFFLED;
}

export function isShuffled(folds: FoldSettings): boolean {
  return kindOfFolds(folds) === SHUFFLED;
}

/** The finding for predictions that were not made on this run's folds. `theirs` is given for an earlier run. */
export function otherFoldsFinding(
  origin: string,
  state: "are unknown" | "differ from this run's",
  ours: FoldSettings,
  theirs?: FoldSettings,
): Finding {
  const about = { code: "other-folds", title: `The folds of ${origin} ${state}.` } as const;
  const isSameKind = theirs && kindOfFolds(theirs) === kindOfFolds(ours);
  if (isShuffled(ours) || isSameKind) {
    const severity = isShuffled(ours) ? "note" : "warning";
    return { ...about, severity, text: "The blend's score may be slightly flattered." };
  }
  return {
    ...about,
    severity: "serious",
    text:
      `This run's are ${kindOfFolds(ours)}. Predictions from easier folds look better than they are, take the ` +
      `weight and flatter the score. Make them again on this run's folds, which "foldfarm export" writes.`,
  };
}
