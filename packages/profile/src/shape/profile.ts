import type { Finding, Severity, Task } from "@foldfarm/core";
import type { Histogram } from "@foldfarm/formats";

/** Null where the rows leave a figure undefined. */
type Figure = number | null;

export type TableRole = "train" | "test" | "reference";

export interface TableProfile {
  readonly role: TableRole;
  readonly file: string;
  readonly rows: number;
  /** Rows whose features repeat an earlier row's. */
  readonly duplicates: number;
  /**
   * For a test or reference table: the number of rows whose features equal a training row's. Absent if it
   * lacks a feature.
   */
  readonly inTrain?: number;
  /** For the other tables: how well a booster tells their rows from training rows. */
  readonly adversarial?: {
    readonly auc: number;
    /** The highest AUC that chance alone would plausibly give. */
    readonly chanceLimit: number;
    readonly rows: number;
    readonly importance: readonly { readonly column: string; readonly share: number }[];
  };
  /** Pearson's correlations between the features in `Profile.correlated`. A large table is sampled. */
  readonly correlation: { readonly rows: number; readonly values: readonly (readonly Figure[])[] };
}

export interface TargetProfile {
  readonly name: string;
  readonly kind: Task["kind"];
  /** Every class, or the quartiles of a quantity. */
  readonly classes: readonly { readonly label: string; readonly rows: number }[];
  /** The groups that plots split rows by: `classes`, with the rarest merged if there are many. */
  readonly groups: readonly string[];
  /** The entropy of `classes`, in bits. */
  readonly entropy: number;
  /** The number of rows that have the same features as another row, but a different target. */
  readonly conflicts: number;
}

/** A column in another table, against the same column in the training table. */
export interface Drift {
  readonly table: TableRole;
  /** Kolmogorov–Smirnov for numbers, Jensen–Shannon (base 2) for categories. */
  readonly distance: Figure;
  /** The largest distance that chance alone would plausibly give. */
  readonly chanceLimit: Figure;
  readonly missingShare: number;
  /** For categories: the share of values that the training table never has. */
  readonly unseenShare?: number;
  /** The commonest of those values. */
  readonly unseen?: readonly { readonly level: string; readonly rows: number }[];
}

export interface Sentinel {
  readonly table: TableRole;
  readonly value: number;
  readonly rows: number;
  /** False if the value only looks like a code for "missing", and a run would read it as a number. */
  readonly readAsMissing: boolean;
}

interface ColumnBasics {
  readonly name: string;
  /** "feature", "target", or why a run would not learn from it. */
  readonly role: string;
  /** Rows that have a value. */
  readonly count: number;
  readonly missing: number;
  readonly distinct: number;
  /**
   * What the column tells about the target's classes, in bits. Numbers are cut at their deciles, and rare
   * levels are merged.
   */
  readonly informationGain?: number;
  /**
   * The share of variance that lies between groups: of a numeric column between classes, or of a numeric
   * target between this column's levels.
   */
  readonly etaSquared?: Figure;
  readonly drift: readonly Drift[];
}

/** The values at evenly spaced shares from 0 to 1; empty if there are no values. */
export type Quantiles = readonly number[];

export interface NumericProfile extends ColumnBasics {
  /** Dates are days since 1970. */
  readonly kind: "number" | "date";
  /** Absent if there are no values. */
  readonly spread?: {
    readonly minimum: number;
    readonly firstQuartile: number;
    readonly median: number;
    readonly thirdQuartile: number;
    readonly maximum: number;
    readonly mean: number;
    /** With Bessel's correction. */
    readonly deviation: Figure;
    /** The limits that lie 2.5 inter-quartile ranges beyond the quartiles. */
    readonly clamp: readonly [number, number];
    readonly beyondClamp: number;
    /** The standard scores of the minimum and the maximum. */
    readonly standardScores: readonly [Figure, Figure];
  };
  readonly sentinels: readonly Sentinel[];
  /** Pearson's correlation with the target, if that is numeric. */
  readonly correlation?: Figure;
  /** The column's median in each of the target's groups. */
  readonly medians?: readonly Figure[];
  /** In a wide table, only the most informative and the most drifting columns have plots. */
  readonly plots?: {
    readonly histogram: Histogram;
    /** The histogram of all groups together. */
    readonly outline: readonly number[];
    readonly byGroup: readonly Quantiles[];
    readonly byTable: readonly Quantiles[];
  };
}

export interface CategoryProfile extends ColumnBasics {
  readonly kind: "category";
  /** This and `purity` count only the levels that have enough rows. */
  readonly cramersV?: Figure;
  readonly purity?: { readonly level: string; readonly label: string; readonly share: number };
  /** The commonest levels, largest first. Empty for ids and text. */
  readonly levels: readonly {
    readonly level: string;
    readonly rows: number;
    readonly byGroup: readonly Figure[];
    readonly byTable: readonly Figure[];
  }[];
}

export type ColumnProfile = NumericProfile | CategoryProfile;

/** A sample of training rows on two axes, as `[x, y, group]`. */
export interface Plane {
  readonly kind: "sky" | "colour" | "redshift";
  readonly x: string;
  readonly y: string;
  readonly points: readonly (readonly [number, number, number])[];
}

/** Plain JSON. Its size does not grow with the rows. */
export interface Profile {
  /** Most urgent first. `level` is another name for `severity`. */
  readonly findings: readonly (Finding & { readonly level: Severity })[];
  /** The training table first. */
  readonly tables: readonly TableProfile[];
  readonly target?: TargetProfile;
  /** In the file's order. */
  readonly columns: readonly ColumnProfile[];
  /** The numeric features that each table's correlation matrix covers. */
  readonly correlated: readonly string[];
  readonly planes: readonly Plane[];
}
