import type { Hash } from "@foldfarm/formats";

/** Cells' predictions. A part with a fold covers that fold's validation rows. */
export type Parts = { predictions: Hash; fold?: Hash }[];

/** Rows that join a fold's training rows. */
export interface Reference {
  readonly table: Hash;
  readonly target: Hash;
  readonly weight: number;
}

export interface ColumnFacts {
  readonly name: string;
  readonly kind: "numeric" | "category";
  /** How many distinct values a category, or a column of whole numbers, has. */
  readonly levels?: number;
}

export interface NamedPredictions {
  readonly name: string;
  readonly predictions: Hash;
}

/**
 * What ties rows to each other under the run's folds. Each is the blob of the fold columns, in which the groups come
 * first and the times last.
 */
export interface Ties {
  readonly groups?: Hash;
  readonly times?: Hash;
}
