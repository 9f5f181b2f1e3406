import type { Column } from "@foldfarm/core";
import { PairIndex } from "@foldfarm/data";
import { distinctNames, type RecipeKind } from "./recipe.ts";

const MOST_COLUMNS = 8;

interface Combinations {
  readonly codes: Int32Array;
  /** For each combination, the value of each column, or null where it is missing. */
  readonly parts: (string | null)[][];
}

function partAt(column: Column<Float64Array>, row: number): string | null {
  if (column.kind === "category") return column.levels[column.codes[row]] ?? null;
  return Number.isNaN(column.values[row]) ? null : String(column.values[row]);
}

/**
 * An integer for each row, equal for rows with equal values. For a numeric column, each distinct pair of a
 * double's two 32-bit halves gets the next number.
 */
function identitiesOf(column: Column<Float64Array>): Int32Array {
  if (column.kind === "category") return column.codes;
  const { values } = column;
  const halves = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
  const index = new PairIndex();
  const codes = new Int32Array(values.length);
  for (let row = 0; row < codes.length; row++) codes[row] = index.add(halves[2 * row], halves[2 * row + 1]);
  return codes;
}

function extend(before: Combinations, column: Column<Float64Array>): Combinations {
  const identities = identitiesOf(column);
  const index = new PairIndex();
  const codes = new Int32Array(before.codes.length);
  const parts: Combinations["parts"] = [];
  for (let row = 0; row < codes.length; row++) {
    const earlier = before.codes[row];
    codes[row] = index.add(earlier, identities[row]);
    if (codes[row] === parts.length) parts.push([...before.parts[earlier], partAt(column, row)]);
  }
  return { codes, parts };
}

/** Adds one category, with a level for each combination of the columns' values. */
export const cross: RecipeKind<string[]> = {
  name: "cross",
  version: 1,
  schema: distinctNames(2, MOST_COLUMNS),
  compile: (inputs) => [
    {
      inputs,
      outputs: [inputs.join("_x_")],
      compute({ rows, columns }) {
        const { codes, parts } = columns.reduce(extend, { codes: new Int32Array(rows), parts: [[]] });
        return [{ codes, levels: parts.map((values) => JSON.stringify(values)) }];
      },
    },
  ],
};
