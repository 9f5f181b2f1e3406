import type { Column, Target } from "@foldfarm/core";
import { z } from "zod";
import { groupRows, type Groups, groupSizes, quantileBins } from "./shared/groups.ts";
import { groupSums, responseOf } from "./shared/response.ts";
import { best, sampleOf } from "./shared/sample.ts";
import { columnNames, type TransformKind } from "./transform.ts";

const schema = z.strictObject({ columns: columnNames.optional(), keep: z.int().min(1).default(32) });

const SAMPLE_ROWS = 20_000;
const FEWEST_LEVEL_ROWS = 10;
const BIN_BITS = 4;
const TARGET_BIN_BITS = 3;

/**
 * Bins numbers, and groups categories by level. Rare levels share one group, because alone each would seem to
 * predict its few rows perfectly.
 */
function groupsOf(column: Column): Groups {
  if (column.kind === "numeric") return quantileBins(column.values, BIN_BITS);
  const groups = groupRows([column]);
  let count = 1;
  const pooled = groupSizes(groups).map((size) => (size < FEWEST_LEVEL_ROWS ? 0 : count++));
  return { codes: groups.codes.map((code) => pooled[code]), count };
}

function classesOf({ task, values }: Target): Groups[] {
  if (task.kind !== "regression") return [{ codes: Int32Array.from(values), count: task.classes.length }];
  return responseOf({ task, values }).outputs.map(({ centred }) =>
    quantileBins(new Float32Array(centred), TARGET_BIN_BITS),
  );
}

/** The entropy in nats, with the Miller–Madow correction for its bias in small samples. */
function entropy(groups: Groups, weights: Float64Array): number {
  const rows = weights.length;
  let sum = -0.5 / rows;
  for (const total of groupSums(groups, weights)) {
    if (total > 0) sum += (0.5 - total * Math.log(total / rows)) / rows;
  }
  return sum;
}

/**
 * Keeps the `keep` columns that have the most mutual information with the target, each judged alone. If the
 * user names columns, only those can be dropped.
 */
export const informationGain: TransformKind<z.output<typeof schema>> = {
  name: "informationGain",
  version: 1,
  schema,
  fit(training, { keep }) {
    if (training.columns.length <= keep) return {};
    const { features, target } = sampleOf(training, training.columns, SAMPLE_ROWS);
    const { weights } = responseOf(target);
    const targets = classesOf(target);
    const joint = new Int32Array(features.rows);
    // The target's own entropy is left out: it is the same for every column.
    const ranked = best(features.columns, Infinity, (column) => {
      const groups = groupsOf(column);
      return targets.reduce((gain, { codes, count }) => {
        for (let row = 0; row < joint.length; row++) joint[row] = groups.codes[row] * count + codes[row];
        return (
          gain + entropy(groups, weights) - entropy({ codes: joint, count: groups.count * count }, weights)
        );
      }, 0);
    });
    return { drop: ranked.slice(keep).map(({ name }) => name) };
  },
};
