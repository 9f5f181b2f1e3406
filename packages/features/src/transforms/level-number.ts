import type { CategoryColumn } from "@foldfarm/core";
import { countLevels, levelNumbers, numberedStem } from "@foldfarm/data";
import { z } from "zod";
import { lookUp } from "./shared/lookup.ts";
import { columnNames, derivedName, type TransformKind } from "./transform.ts";

const schema = z.strictObject({ columns: columnNames.optional() });

/** A loaded model is given the same list of levels with every row, and reads their numbers once. */
const tables = new WeakMap<readonly string[], { stem: string; numbers: Float32Array }>();

function numbersOf({ codes, levels }: CategoryColumn, stem: string): Float32Array {
  if (tables.get(levels)?.stem !== stem)
    tables.set(levels, { stem, numbers: Float32Array.from([NaN, ...levelNumbers(levels, stem)]) });
  return lookUp(tables.get(levels)!.numbers, codes);
}

/** Adds the number in each level of a category whose levels are numbered, as "zone 1" and "zone 2" are. */
export const levelNumber: TransformKind<z.output<typeof schema>, string> = {
  name: "levelNumber",
  version: 1,
  schema,
  takes: "category",
  fit: ({ columns }) => ({
    derive: (columns as CategoryColumn[]).flatMap((column) => {
      const counts = countLevels(column);
      const stem = numberedStem(column.levels.filter((_, code) => counts[code] > 0));
      const outputs = [derivedName(levelNumber.name, column.name)];
      return stem === undefined ? [] : [{ inputs: [column.name], outputs, state: stem }];
    }),
  }),
  compute: (stem, [column]) => [numbersOf(column as CategoryColumn, stem)],
};
