import type { FoldSettings } from "@foldfarm/core";

/**
 * A quick model's scores on entities, such as customers, that it has trained on (`known`) and that it has not
 * (`new`).
 */
export interface EntityScores {
  readonly column: string;
  readonly metric: string;
  readonly known: number;
  readonly new: number;
}

/** The fold settings chosen for a table when the user did not state the kind of folds. */
export interface FoldChoice {
  readonly settings: Partial<FoldSettings>;
  /** What was chosen, why, and how to override it. Empty if nothing was chosen. */
  readonly reason: string;
  readonly entity?: EntityScores;
}
