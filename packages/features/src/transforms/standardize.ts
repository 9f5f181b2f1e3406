import { z } from "zod";
import { finite, moments, valuesOf } from "./shared/numbers.ts";
import { columnNames, type TransformKind } from "./transform.ts";

const schema = z.strictObject({ columns: columnNames.optional() });

/** Replaces each number with its standard score: (value − mean) / standard deviation. */
export const standardize: TransformKind<z.output<typeof schema>, { mean: number; scale: number }> = {
  name: "standardize",
  version: 1,
  schema,
  takes: "numeric",
  fit: ({ columns }) => ({
    derive: columns.map((column) => {
      const { mean, deviation } = moments(valuesOf(column));
      return {
        inputs: [column.name],
        outputs: [column.name],
        state: { mean: mean || 0, scale: deviation || 1 },
      };
    }),
  }),
  compute: ({ mean, scale }, [column]) => [valuesOf(column).map((value) => finite((value - mean) / scale))],
};
