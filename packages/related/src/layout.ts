import type { ColumnType } from "@foldfarm/data";

export interface TypedName {
  readonly name: string;
  readonly type: ColumnType;
}

/** Which differences in spelling two equal keys may have. Each allows those of the ones before it. */
export type KeySpelling = "exact" | "number" | "case" | "date";

export interface KeyPart {
  /** The column in the related table. */
  readonly name: string;
  /** The column in the main table. */
  readonly matches: string;
  readonly spelling: KeySpelling;
}

/** The levels of a child table's category that get columns of their own. */
export interface Pivot {
  readonly column: string;
  /** Commonest first. */
  readonly levels: readonly string[];
  /** Numeric columns that are summed for each level. */
  readonly amounts: readonly string[];
  /** Set if the levels are numbered, as "zone 1" and "zone 2" are: the text before the number. */
  readonly stem?: string;
}

/** How a child table's rows are aggregated. */
export interface ChildDesign {
  /** Lengths of time, in the unit of the time column: days, if it holds dates. */
  readonly windows: readonly number[];
  readonly pivots: readonly Pivot[];
}

export interface TimeColumn extends TypedName {
  /** Set if its dates have no time of day. A row dated on the day of the moment may then be later than the moment. */
  readonly wholeDays?: true;
  /** Just after its latest row. Recency is measured from here where rows have no moment. */
  readonly end: number;
}

export interface TableLayout {
  /** It starts the names of the table's features. */
  readonly name: string;
  /** Its key in a record that has its rows nested in it: its name, unless a column of the main table has that. */
  readonly field: string;
  readonly key: readonly KeyPart[];
  readonly time?: TimeColumn;
  /** The other columns that the table must have. */
  readonly columns: readonly TypedName[];
  /** Absent for a parent, which has one row for each key and is joined as it is. */
  readonly children?: ChildDesign;
  /** The columns that it gives the main table, without the table's name. */
  readonly features: readonly string[];
  /** The share of the training rows that it had a row for, to two places. */
  readonly coverage: number;
}

/** The part of a table's layout that decides its columns' values. */
export type TableDesign = Omit<TableLayout, "features" | "coverage">;

/** When a row is predicted: as one of its own columns says, or at one time for all rows. */
export type Moment = { readonly column: TypedName } | { readonly time: number };

/** All that is needed to give later rows their related columns. Plain data, saved with models. */
export interface RelatedLayout {
  readonly tables: readonly TableLayout[];
  /** Absent if rows have no moment, so that all of their child rows count. */
  readonly moment?: Moment;
}

/** As in "orders.sum(amount)". */
export function featureName(table: Pick<TableLayout, "name">, feature: string): string {
  return `${table.name}.${feature}`;
}
