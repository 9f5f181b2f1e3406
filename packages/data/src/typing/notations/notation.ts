import type { Reading } from "../column-type.ts";
import type { Parsed, Texts } from "../parsers.ts";

/**
 * A type of column whose text stands for numbers, such as "12 kg" or "04:53". A variant is what differs from one such
 * column to the next, such as the unit. It is saved with the model, so that later rows are read in the same way.
 */
export interface Notation<Variant extends string = string> {
  readonly name: string;
  /** Whether a cell that is just a number has a meaning in such a column. If not, the column is always read as text. */
  readonly takesBareNumbers: boolean;
  /** The variant that a training column shows, if it seems to be of this type. `counts` has each text's number of rows. */
  recognise(texts: Texts, counts: Int32Array): Variant | undefined;
  /** What messages call one cell, after "is not a". */
  noun(variant: Variant): string;
  /** Whether a cell is written in this way. The type is chosen if all of a column's cells are. */
  fits(text: string, variant: Variant): boolean;
  parser(variant: Variant, texts: Texts, reading: Reading): (text: string) => Parsed;
  /** Whether the training column's values are hours within one day, so that the whole hour is a feature too. */
  holdsTimesOfDay?(values: Float64Array): boolean;
}
