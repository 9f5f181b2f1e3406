import type { Summary } from "./summary.ts";

/** One thing in which two runs differ. */
export interface Change {
  /** Where it stands in the experiment, such as `members.gbdt.params.leaves`; or a plug-in's or engine's name. */
  readonly setting: string;
  /** `file` means that the content differs, whatever the file is called. */
  readonly kind: "setting" | "file" | "plug-in" | "engine";
  /** Each run's value as text, or null for a run that lacks it. */
  readonly values: readonly [string | null, string | null];
}

export interface ComparedRun extends Pick<Summary, "run" | "metric" | "failedMembers"> {
  /** What the verdict calls it. */
  readonly label: string;
  /** Its own headline score, by its own metric. */
  readonly score: number;
  readonly standardError: number | null;
  readonly rows: number;
}

/** What `foldfarm compare A B` finds. Plain JSON. The figures are null if the runs' rows cannot be paired. */
export interface Comparison {
  readonly runs: readonly [ComparedRun, ComparedRun];
  /** `a` or `b` is better, chance could explain the difference (`tie`), or the scores measure different things. */
  readonly outcome: "a" | "b" | "tie" | "incomparable";
  /** The outcome in words. */
  readonly verdict: string;
  readonly metric: string;
  readonly higherIsBetter: boolean;
  /** How many rows both runs scored. */
  readonly rows: number;
  /** A's and B's scores on those rows. */
  readonly scores: readonly [number, number] | null;
  /** B's score minus A's. */
  readonly difference: number | null;
  /** The difference's 95% interval. */
  readonly interval: readonly [number, number] | null;
  /** The difference on each of A's folds. */
  readonly foldDifferences: readonly (number | null)[];
  readonly foldsWon: { readonly a: number; readonly b: number; readonly of: number } | null;
  /** The standard deviation that other seeds alone would give the difference. */
  readonly seedNoise: number | null;
  /** It is measured from `seeds` if both runs average several. The `folds` give only an upper estimate. */
  readonly seedNoiseFrom: "seeds" | "folds" | null;
  readonly changes: readonly Change[];
  /** What else the reader should know, such as that a member failed. */
  readonly notes: readonly string[];
}
