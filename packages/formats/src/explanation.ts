export interface ColumnImportance {
  /** One of the user's own columns. A related table's column is named as in "orders.amount". */
  readonly name: string;
  /** With labels, how much worse the score is when the column is shuffled. Without, how far the predictions move. */
  readonly importance: number;
  /** How much that figure depends on the shuffle. Null if the column was shuffled only once. */
  readonly standardError: number | null;
}

/** The mean prediction when every row is given the same value in one column, for each of several values. */
export interface Dependence {
  readonly name: string;
  /** For a child table's column: the aggregate whose values these are. Its other aggregates change with it. */
  readonly aggregate?: string;
  readonly kind: "number" | "date" | "category";
  readonly points: readonly {
    /** Null stands for a missing value. A date is in ISO 8601. */
    readonly value: number | string | null;
    /** The share of the rows that have this value, or one near it. */
    readonly share: number;
    /** One for each of the explanation's `outputs`. */
    readonly predictions: readonly number[];
  }[];
}

/** What a blend's predictions depend on. Plain JSON, whose size does not grow with the rows. */
export interface Explanation {
  /** How many rows it was measured on. A long table is sampled. */
  readonly rows: number;
  /** If the rows have labels: the metric that importance is measured in, and the blend's score on the rows. */
  readonly metric?: string;
  readonly score?: number;
  /** Largest first. */
  readonly importance: readonly ColumnImportance[];
  /** Whether the predictions are classes' probabilities or regression values. */
  readonly predicts: "probabilities" | "values";
  /** The classes or targets that `dependence` shows. */
  readonly outputs: readonly string[];
  /** For the most important columns, in that order. Free text has none. */
  readonly dependence: readonly Dependence[];
}
