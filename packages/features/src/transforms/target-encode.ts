import type { RowIndices } from "@foldfarm/core";
import { z } from "zod";
import { groupRows, type Groups } from "./shared/groups.ts";
import { innerFolds } from "./shared/inner-folds.ts";
import { computeLookup, type Lookup, worthEncoding } from "./shared/lookup.ts";
import { groupSums, type Output, responseOf, smoothedMeans } from "./shared/response.ts";
import { columnNames, derivedName, type TransformKind } from "./transform.ts";

const schema = z.strictObject({
  columns: columnNames.optional(),
  smoothing: z.number().min(0.001).default(3),
  folds: z.int().min(2).max(100).default(10),
  keepUpTo: z.int().min(0).default(16),
});

interface Totals {
  readonly sums: Float64Array;
  readonly weights: Float64Array;
}

/**
 * Encodes the training rows. Each gets its group's mean over the other inner folds, so its own target cannot
 * leak into its feature. Those means come from subtracting the row's own fold from the totals.
 */
function nestedMeans(
  { codes, count }: Groups,
  { mean, centred }: Output,
  weights: Float64Array,
  all: Totals,
  folds: readonly RowIndices[],
  smoothing: number,
): Float32Array {
  const result = new Float32Array(codes.length);
  const [ownSums, ownWeights] = [new Float64Array(count), new Float64Array(count)];
  for (const rows of folds) {
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      ownSums[codes[row]] += weights[row] * centred[row];
      ownWeights[codes[row]] += weights[row];
    }
    for (let at = 0; at < rows.length; at++) {
      const code = codes[rows[at]];
      result[rows[at]] =
        mean + (all.sums[code] - ownSums[code]) / (all.weights[code] - ownWeights[code] + smoothing);
    }
    ownSums.fill(0);
    ownWeights.fill(0);
  }
  return result;
}

/**
 * Adds the smoothed mean target of the training rows that have the same value as the row. The original
 * category is dropped if it has more than `keepUpTo` levels.
 */
export const targetEncode: TransformKind<z.output<typeof schema>, Lookup> = {
  name: "targetEncode",
  version: 1,
  schema,
  fit({ columns, features: { rows }, target, rng }, settings) {
    const { smoothing, folds: count, keepUpTo } = settings;
    const { outputs, weights } = responseOf(target);
    const folds = innerFolds(rows, target.groups, count, rng);
    const drop: string[] = [];
    const derive = (settings.columns ? columns : worthEncoding(columns, outputs.length)).map((column) => {
      const groups = groupRows([column]);
      if (column.kind === "category" && groups.count > keepUpTo) drop.push(column.name);
      const groupWeights = groupSums(groups, weights);
      const totals = outputs.map(({ centred }) => ({
        sums: groupSums(groups, weights, centred),
        weights: groupWeights,
      }));
      const tables = outputs.map(({ mean }, at) =>
        smoothedMeans(mean, totals[at].sums, groupWeights, smoothing),
      );
      return {
        inputs: [column.name],
        outputs: outputs.map(({ labels }) => derivedName(targetEncode.name, column.name, ...labels)),
        state: { keys: groups.keys, tables },
        training: outputs.map((output, at) =>
          nestedMeans(groups, output, weights, totals[at], folds, smoothing),
        ),
      };
    });
    return { derive, drop };
  },
  compute: computeLookup,
};
