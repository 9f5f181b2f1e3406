import type { Column, Table } from "@foldfarm/core";
import type { DecimalMark } from "../typing/numbers.ts";

/**
 * Cells before typing. A reader may give numbers where every cell is a plain number or missing; otherwise
 * it gives the cells' text, whose levels may be padded or blank. Typing makes the same of either.
 */
export type RawColumn = Column<Float64Array>;

export interface RawTable extends Table<Float64Array> {
  /** Rows that were skipped because every cell in them is blank. */
  readonly emptyRows: number;
}

export interface DecimalMarks {
  /** It overrules what the first rows show. Stored numbers that are read as text are spelled with it. */
  readonly stated?: DecimalMark;
  /** For a text file whose first rows show none: the one that the training table showed. */
  readonly expected?: DecimalMark;
}

export interface ColumnRequest {
  readonly name: string;
  /** Keep the spelling, even of numbers. */
  readonly asText: boolean;
}

/** A table whose header has been read. */
export interface TableSource {
  /** Distinct, trimmed and never blank. */
  readonly names: readonly string[];
  /** The decimal mark that the first rows show. */
  readonly shownDecimal?: DecimalMark;
  /** The columns that the file declares to be text, in a format that has types. */
  readonly storedAsText?: ReadonlySet<string>;
  /** Exact, or an estimate that errs low. */
  readonly rowsAtLeast: number;
  readonly notes: readonly string[];
  /** A column's first cells as text, where reading the header has left them at hand. */
  firstCells?(name: string): readonly string[];
  /** All rows in file order: in batches of about `batchRows`, or without that, in one. Rows may be none. */
  read(columns: readonly ColumnRequest[], batchRows?: number): AsyncIterable<RawTable> | Iterable<RawTable>;
}
