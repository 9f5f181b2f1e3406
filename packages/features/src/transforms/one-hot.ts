import type { CategoryColumn } from "@foldfarm/core";
import { countLevels } from "@foldfarm/data";
import { z } from "zod";
import { best } from "./shared/sample.ts";
import { columnNames, derivedName, type TransformKind } from "./transform.ts";

const schema = z.strictObject({
  columns: columnNames.optional(),
  levels: z.int().min(1).max(1000).default(32),
});

/** When the user names no columns, all categories share about this many new columns equally. */
const COLUMN_BUDGET = 2048;

function commonestCodes(column: CategoryColumn, count: number): number[] {
  const sizes = countLevels(column);
  const present = [...sizes.keys()].filter((code) => sizes[code] > 0);
  return best(present, count, (code) => sizes[code]).sort((a, b) => a - b);
}

/** Replaces a category with a 0/1 column for each of its commonest levels. Any other level is all zeros. */
export const oneHot: TransformKind<z.output<typeof schema>, number[]> = {
  name: "oneHot",
  version: 1,
  schema,
  takes: "category",
  removes: ({ columns }, name) => columns?.includes(name) ?? false,
  fit({ columns }, settings) {
    const most = settings.columns ? Infinity : Math.ceil(COLUMN_BUDGET / columns.length);
    const derive = columns
      .filter((column) => column.kind === "category")
      .map((column) => {
        const state = commonestCodes(column, Math.min(settings.levels, most));
        const outputs = state.map((code) => derivedName(oneHot.name, column.name, column.levels[code]));
        return { inputs: [column.name], outputs, state };
      });
    return { derive, drop: columns.map(({ name }) => name) };
  },
  compute(kept, [column]) {
    const { codes } = column as CategoryColumn;
    return kept.map((code) => {
      const flags = new Float32Array(codes.length);
      for (let row = 0; row < codes.length; row++) flags[row] = Number(codes[row] === code);
      return flags;
    });
  },
};
