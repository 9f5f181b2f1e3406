import type { DateOrder, ZoneRule } from "./dates.ts";
import type { StatedMissing } from "./missing.ts";
import type { DecimalMark } from "./numbers.ts";

export interface NumberType {
  readonly kind: "number";
  /** Values that mean missing. */
  readonly sentinels?: readonly number[];
  /** Set if the cells are not plain numbers. See `Notation`. */
  readonly notation?: { readonly name: string; readonly variant: string };
  /** Set for times within one day that have minutes. Their whole hour is a feature too. */
  readonly withHour?: true;
}

export interface DateType {
  readonly kind: "date";
  readonly order?: DateOrder;
  /** Types saved by 0.1.0 lack it. They move times to UTC, and take no number for a date. */
  readonly zone?: ZoneRule;
}

export interface CategoryType {
  readonly kind: "category";
  /** The training table's levels. A cell that differs from just one of them only in case or spacing is that level. */
  readonly spellings?: readonly string[];
}

/** Plain data: it is saved with a model, to read later rows as the training rows were read. */
export type ColumnType = NumberType | DateType | CategoryType;

/** Where cells come from, and how it spells them. */
export interface Reading {
  /** For messages: a file's quoted name, or "the rows". */
  readonly origin: string;
  readonly missing: StatedMissing;
  readonly statedDecimal?: DecimalMark;
  /** The mark that the table's first rows show. */
  readonly shownDecimal?: DecimalMark;
  /** The columns that the file's own types declare to be text. */
  readonly storedAsText?: ReadonlySet<string>;
  /** Rows in earlier batches. */
  readonly rowsBefore?: number;
}
