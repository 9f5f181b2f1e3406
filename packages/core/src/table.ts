type Numbers = Float32Array | Float64Array;

/** NaN marks a missing value. */
export interface NumericColumn<Values extends Numbers = Float32Array> {
  readonly kind: "numeric";
  readonly name: string;
  readonly values: Values;
}

/** `codes` index `levels`; -1 marks a value that is missing or that the training table did not have. */
export interface CategoryColumn {
  readonly kind: "category";
  readonly name: string;
  readonly codes: Int32Array;
  readonly levels: readonly string[];
}

export type Column<Values extends Numbers = Float32Array> = NumericColumn<Values> | CategoryColumn;

/** `codes` index `levels`, which are this table's own distinct texts. -1 marks a row without text. */
export interface TextColumn {
  readonly name: string;
  readonly codes: Int32Array;
  readonly levels: readonly string[];
}

/**
 * Immutable columns of equal length. Features are computed as doubles, and learners receive them as 32-bit
 * floats that are finite or NaN.
 */
export interface Table<Values extends Numbers = Float32Array> {
  readonly rows: number;
  readonly columns: readonly Column<Values>[];
  /** Absent in a table without text. A text whose values repeat is also a category of the same name in `columns`. */
  readonly texts?: readonly TextColumn[];
}

export type RowIndices = Uint32Array;

export function allRows(count: number): RowIndices {
  const rows = new Uint32Array(count);
  for (let row = 0; row < count; row++) rows[row] = row;
  return rows;
}

const wordsOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Int32Array =>
  new Int32Array(buffer, byteOffset, byteLength / 4);

/**
 * Gathers any 4-byte values as integers. Whole tables pass through this loop, and it runs several times
 * faster if it only ever sees one array type.
 */
function gatherWords(words: Int32Array, rows: RowIndices, into: Int32Array): void {
  for (let i = 0; i < rows.length; i++) into[i] = words[rows[i]];
}

/** The given rows of a row-major array with `width` values a row. */
export function gather<Values extends Numbers | Int32Array | Uint32Array | Uint8Array>(
  values: Values,
  rows: RowIndices,
  width = 1,
): Values {
  const result = new (values.constructor as new (length: number) => Values)(rows.length * width);
  if (width === 1 && values.BYTES_PER_ELEMENT === 4) gatherWords(wordsOf(values), rows, wordsOf(result));
  else if (width === 1) for (let i = 0; i < rows.length; i++) result[i] = values[rows[i]];
  else
    for (let i = 0, to = 0; i < rows.length; i++) {
      for (let j = 0, from = rows[i] * width; j < width; j++) result[to++] = values[from++];
    }
  return result;
}

export function takeRows<Values extends Numbers>(table: Table<Values>, rows: RowIndices): Table<Values> {
  return {
    rows: rows.length,
    columns: table.columns.map((column) =>
      column.kind === "numeric"
        ? { ...column, values: gather(column.values, rows) }
        : { ...column, codes: gather(column.codes, rows) },
    ),
    ...(table.texts && { texts: table.texts.map((text) => ({ ...text, codes: gather(text.codes, rows) })) }),
  };
}
