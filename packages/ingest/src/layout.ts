import { InputError, listNames, type Table, type Task } from "@foldfarm/core";
import type { ColumnType, DecimalMark } from "@foldfarm/data";
import type { Recipe, Versions } from "@foldfarm/features";
import type { RelatedLayout } from "@foldfarm/related";

/** How large a training column's numbers were, so that later rows in another unit can be recognised. */
export interface Scale {
  readonly low: number;
  readonly high: number;
  /** The smallest of the absolute values other than zero, and their percentiles. */
  readonly sizes: Readonly<Record<"least" | "p2" | "median" | "p90" | "p99", number>>;
  /** The cells had percent signs. The numbers here are fractions all the same. */
  readonly percent?: true;
  /** Later values may be of any size, because the type was stated or there were too few values to tell. */
  readonly open?: true;
}

export interface SourceColumn {
  readonly name: string;
  readonly type: ColumnType;
  /** Only for numbers. Layouts saved by 0.1.0 have none, and their rows are not checked. */
  readonly scale?: Scale;
}

export interface FeatureColumn {
  readonly name: string;
  /** A category's levels, in the order of their codes. Numeric columns have none. */
  readonly levels?: readonly string[];
}

/** Rows in the user's own columns, typed but before any feature is made. Related tables' columns come last. */
export type SourceRows = Table<Float64Array>;

/** All that is needed to turn later rows into the training table's columns. Plain data, saved with models. */
export interface Layout {
  readonly id?: string;
  /** One column's name, or several for regression. */
  readonly targets: readonly string[];
  readonly weight?: string;
  readonly task: Task;
  readonly missing: readonly (string | number)[];
  readonly decimal?: DecimalMark;
  /** The encoding of the training file, which later text files are taken to have too. */
  readonly encoding?: string;
  /** Set if the training table showed a comma, which a later table's few cells may not. */
  readonly shownDecimal?: ",";
  /** The targets whose type was stated, in which no value is taken for a sentinel. */
  readonly statedTargets?: readonly string[];
  /** The columns that later rows must have: those that are features, and those that recipes read. */
  readonly sources: readonly SourceColumn[];
  /** How related tables become columns, and those of their columns that are features or that recipes read. */
  readonly related?: RelatedLayout & { readonly sources: readonly SourceColumn[] };
  readonly recipes: readonly Recipe[];
  /** The recipes' versions at training. Absent if all were at version 1. */
  readonly recipeVersions?: Versions;
  readonly columns: readonly FeatureColumn[];
  /** The sources that are read as text. Absent if there are none. */
  readonly texts?: readonly string[];
  /** Some of the training rows, which explanations compare other rows with. Layouts saved by 0.1.0 have none. */
  readonly background?: SourceRows;
}

/** @public */
export class MissingColumnsError extends InputError {
  readonly names: readonly string[];

  constructor(origin: string, names: readonly string[], present: readonly string[]) {
    const plural = names.length > 1;
    const twin = present.find((name) => name.toLowerCase() === names[0].toLowerCase());
    super(
      `The training table's column${plural ? "s" : ""} ${listNames(names)} ${plural ? "are" : "is"} not in ` +
        `${origin}. ` +
        (twin === undefined
          ? `Add ${plural ? "them" : "it"}, or train without by "data.drop".`
          : `Rename ${JSON.stringify(twin)} to ${JSON.stringify(names[0])}.`),
    );
    this.names = names;
  }
}

export function requireColumns(origin: string, needed: readonly string[], present: readonly string[]): void {
  const available = new Set(present);
  const lacking = needed.filter((name) => !available.has(name));
  if (lacking.length > 0) throw new MissingColumnsError(origin, lacking, present);
}

/** Without keys whose value is undefined, so that JSON and CBOR both give back an equal value. */
export function plain<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
