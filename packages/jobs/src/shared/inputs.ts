import type { Hash } from "@foldfarm/formats";

/** Several cells' predictions. An entry with a fold covers only that fold's validation rows. */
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
  /** The name of the related table that it is an aggregate of. */
  readonly aggregateOf?: string;
}

export interface NamedPredictions {
  readonly name: string;
  readonly predictions: Hash;
}

/**
 * The rows' groups and times, if the run's folds use them. Both name the blob of fold columns, whose first column
 * holds the groups and whose last holds the times.
 */
export interface Ties {
  readonly groups?: Hash;
  readonly times?: Hash;
}
