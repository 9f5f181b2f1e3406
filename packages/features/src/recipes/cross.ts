import type { Column } from "@foldfarm/core";
import { distinctNames, type RecipeKind } from "./recipe.ts";

const MOST_COLUMNS = 8;

interface Combinations {
  readonly codes: Int32Array;
  /** Each combination's values; null where one is missing. */
  readonly parts: (string | null)[][];
}

function partAt(column: Column<Float64Array>, row: number): string | null {
  if (column.kind === "category") return column.levels[column.codes[row]] ?? null;
  return Number.isNaN(column.values[row]) ? null : String(column.values[row]);
}

function extend(before: Combinations, column: Column<Float64Array>): Combinations {
  const values = column.kind === "category" ? column.codes : column.values;
  const seen = before.parts.map(() => new Map<number, number>());
  const codes = new Int32Array(values.length);
  const parts: Combinations["parts"] = [];
  for (let row = 0; row < values.length; row++) {
    const earlier = before.codes[row];
    let code = seen[earlier].get(values[row]);
    if (code === undefined) {
      code = parts.push([...before.parts[earlier], partAt(column, row)]) - 1;
      seen[earlier].set(values[row], code);
    }
    codes[row] = code;
  }
  return { codes, parts };
}

/** One category with a level for each combination of the columns' values. */
export const cross: RecipeKind<string[]> = {
  name: "cross",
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
