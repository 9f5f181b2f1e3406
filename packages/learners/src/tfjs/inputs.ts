import type { CategoryColumn, RowIndices, Table } from "@foldfarm/core";
import { fitScaling, type Scaling } from "../dense/scaling.ts";

const MOST_INDICATORS = 64;

/**
 * A network's inputs, in order: the numeric columns as standard scores, with 0 for a missing value; an
 * indicator for each of a category's commonest levels; and a flag for each numeric column that had missing
 * values.
 */
export interface Inputs {
  readonly numbers: readonly (Scaling & { readonly column: number })[];
  /** `places` gives the position of each level's indicator, counted from `first`, or -1 if it has none. */
  readonly categories: readonly {
    readonly column: number;
    readonly first: number;
    readonly places: Int32Array;
  }[];
  readonly flagged: readonly number[];
  readonly width: number;
}

function indicatorPlaces({ codes, levels }: CategoryColumn): Int32Array {
  const counts = new Uint32Array(levels.length);
  for (const code of codes) if (code >= 0) counts[code]++;
  const commonest = [...levels.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, MOST_INDICATORS);
  const places = new Int32Array(levels.length).fill(-1);
  // A level with no training rows sets no indicator, because that indicator's weights would still be random.
  commonest.forEach((level, place) => (places[level] = counts[level] > 0 ? place : -1));
  return places;
}

/**
 * Without `flagMissing`, every fold has the same number of inputs. A network that reshapes its inputs needs
 * that.
 */
export function fitInputs({ columns }: Table, flagMissing: boolean): Inputs {
  const numbers = columns.flatMap((source, column) =>
    source.kind === "numeric" ? [{ column, ...fitScaling(source.values) }] : [],
  );
  let width = numbers.length;
  const categories = columns.flatMap((source, column) => {
    if (source.kind === "numeric") return [];
    const first = width;
    width += Math.min(source.levels.length, MOST_INDICATORS);
    return [{ column, first, places: indicatorPlaces(source) }];
  });
  const flagged = columns.flatMap((source, column) =>
    flagMissing && source.kind === "numeric" && source.values.some(Number.isNaN) ? [column] : [],
  );
  return { numbers, categories, flagged, width: width + flagged.length };
}

export function encodeInputs(inputs: Inputs, { columns }: Table, rows: RowIndices): Float32Array {
  const { numbers, categories, flagged, width } = inputs;
  const matrix = new Float32Array(rows.length * width);
  const valuesOf = (column: number): Float32Array | Int32Array => {
    const source = columns[column];
    return source.kind === "numeric" ? source.values : source.codes;
  };
  numbers.forEach(({ column, low, high, mean, factor }, place) => {
    const values = valuesOf(column);
    for (let i = 0; i < rows.length; i++) {
      matrix[i * width + place] = (Math.min(Math.max(values[rows[i]], low), high) - mean) * factor || 0;
    }
  });
  for (const { column, first, places } of categories) {
    const codes = valuesOf(column);
    for (let i = 0; i < rows.length; i++) {
      const place = places[codes[rows[i]]];
      if (place >= 0) matrix[i * width + first + place] = 1;
    }
  }
  flagged.forEach((column, place) => {
    const values = valuesOf(column);
    for (let i = 0; i < rows.length; i++) {
      matrix[(i + 1) * width - flagged.length + place] = Number(Number.isNaN(values[rows[i]]));
    }
  });
  return matrix;
}
