import { greatest, rollups } from "d3-array";
import type { ListedRun } from "../../contract.ts";

export type ScoredRun = ListedRun & { readonly score: number; readonly yardstick: string };

/** Its score says nothing about new rows, so it must not count as the best. */
export const hasLeak = ({ findings }: ListedRun): boolean =>
  findings.some(({ code }) => code === "likely-leak");

export function rankable(runs: readonly ListedRun[]): ScoredRun[] {
  return runs.filter((run): run is ScoredRun => typeof run.score === "number" && !hasLeak(run));
}

/** The yardsticks that these runs were scored by, the most used first. Among equals, the newest run's comes first. */
export function yardsticksOf(runs: readonly ScoredRun[]): string[] {
  return rollups(
    runs,
    ({ length }) => length,
    ({ yardstick }) => yardstick,
  )
    .sort(([, a], [, b]) => b - a)
    .map(([yardstick]) => yardstick);
}

/** `runs` are newest first. Of two with the same figure, the earlier one wins, since it got there first. */
export function bestBy(runs: readonly ScoredRun[], figure: "score" | "outsideScore"): ScoredRun | undefined {
  return greatest(
    runs.filter((run) => run[figure] !== undefined).reverse(),
    (run) => (run.higherIsBetter ? 1 : -1) * run[figure]!,
  );
}
