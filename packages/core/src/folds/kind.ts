import type { FoldSettings } from "../settings/folds.ts";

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
