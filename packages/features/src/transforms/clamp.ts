import { quantile } from "@foldfarm/core";
import { z } from "zod";
import { clamped, sortedPresent, valuesOf } from "./shared/numbers.ts";
import { columnNames, type TransformKind } from "./transform.ts";

const schema = z.strictObject({ columns: columnNames.optional(), ranges: z.number().min(0).default(2.5) });

/** Clamps each value to within `ranges` inter-quartile ranges beyond the quartiles. */
export const clamp: TransformKind<z.output<typeof schema>, { low: number; high: number }> = {
  name: "clamp",
  version: 1,
  schema,
  takes: "numeric",
  fit: ({ columns }, { ranges }) => ({
    derive: columns.flatMap((column) => {
      const sorted = sortedPresent(valuesOf(column));
      const [first, third] = [quantile(sorted, 0.25), quantile(sorted, 0.75)];
      // A column with equal quartiles, such as a flag or a sparse count, is skipped: it would become
      // constant.
      if (!(third > first)) return [];
      const reach = ranges * (third - first);
      return [
        { inputs: [column.name], outputs: [column.name], state: { low: first - reach, high: third + reach } },
      ];
    }),
  }),
  compute: ({ low, high }, [column]) => [clamped(valuesOf(column), low, high)],
};
