import type { LiveScores } from "./live-scores.ts";
import type { SweepSummary, Trial } from "./summary.ts";

/** A summary, or a run's live scores. */
interface Scored extends Pick<LiveScores, "higherIsBetter"> {
  readonly members: readonly { readonly name: string; readonly score: number }[];
}

/** A sweep's trials, each with its score in the run's metric if it has one. */
export function scoredTrials({ trials }: SweepSummary, { members }: Scored): (Trial & { score?: number })[] {
  const scores = new Map(members.map(({ name, score }) => [name, score]));
  return trials.map((trial) => ({ ...trial, score: scores.get(trial.name) }));
}

/** The finished trial that stands highest on the leaderboard. The loss breaks ties, and decides if none has a score. */
export function bestTrial(sweep: SweepSummary, run: Scored): (Trial & { score?: number }) | undefined {
  const badness = (score?: number) =>
    score === undefined ? Number.MAX_VALUE : run.higherIsBetter ? -score : score;
  return scoredTrials(sweep, run)
    .filter(({ state }) => state === "finished")
    .sort((a, b) => badness(a.score) - badness(b.score) || a.loss! - b.loss!)
    .at(0);
}
