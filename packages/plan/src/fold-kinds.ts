import { type Finding, type FoldSettings, isShuffled, kindOfFolds } from "@foldfarm/core";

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
