import type { FoldSettings } from "@foldfarm/core";

/** How a quick model scores on rows of an entity, such as a customer, that it has trained on, and on rows of a new one. */
export interface EntityScores {
  readonly column: string;
  readonly metric: string;
  readonly known: number;
  readonly new: number;
}

/** The folds that suit a table, where the user has left that open. */
export interface FoldChoice {
  readonly settings: Partial<FoldSettings>;
  /** What was chosen, why, and how to override it. Empty if nothing was. */
  readonly reason: string;
  readonly entity?: EntityScores;
}
