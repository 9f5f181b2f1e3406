import type { SweepSummary } from "./summary.ts";

/** How an unfinished run is doing, in its own metric. It is only shown, and never decides anything. */
export interface LiveScores {
  readonly metric: string;
  readonly higherIsBetter: boolean;
  /** The cross-fitted score of a rough blend of the members that have been scored. */
  readonly blend?: number;
  /** Best first. Each has the score that it will have in the summary, and its weight in the rough blend. */
  readonly members: readonly { readonly name: string; readonly score: number; readonly weight: number }[];
  /** With the trials that have ended, in the order in which they did. */
  readonly sweeps: readonly SweepSummary[];
}

/** The live scores as the store keeps them, so that other processes can show them too. */
export interface StoredLiveScores extends LiveScores {
  /** The rough blend's score over time. `at` is in milliseconds since 1970. */
  readonly history: readonly { readonly at: number; readonly score: number }[];
}
