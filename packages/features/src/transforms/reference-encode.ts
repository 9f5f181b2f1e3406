import { z } from "zod";
import { groupRows } from "./shared/groups.ts";
import { computeLookup, type Lookup, worthEncoding } from "./shared/lookup.ts";
import { groupSums, responseOf, smoothedMeans } from "./shared/response.ts";
import { columnNames, derivedName, type TransformKind } from "./transform.ts";

const schema = z.strictObject({
  columns: columnNames.optional(),
  smoothing: z.number().min(0.001).default(3),
});

/** Adds the smoothed mean target of the reference table's rows that have the same value as the row. */
export const referenceEncode: TransformKind<z.output<typeof schema>, Lookup> = {
  name: "referenceEncode",
  version: 1,
  schema,
  readsReference: true,
  objection: (_, hasReference) =>
    hasReference ? undefined : `the experiment has no reference table. Give one in "data.reference".`,
  fit({ columns, reference }, settings) {
    if (!reference) return {};
    const { outputs, weights } = responseOf(reference.target);
    const chosen = new Set(
      (settings.columns ? columns : worthEncoding(columns, outputs.length)).map(({ name }) => name),
    );
    const derive = reference.features.columns
      .filter(({ name }) => chosen.has(name))
      .map((column) => {
        const groups = groupRows([column]);
        const totals = groupSums(groups, weights);
        const tables = outputs.map(({ mean, centred }) =>
          smoothedMeans(mean, groupSums(groups, weights, centred), totals, settings.smoothing),
        );
        return {
          inputs: [column.name],
          outputs: outputs.map(({ labels }) => derivedName(referenceEncode.name, column.name, ...labels)),
          state: { keys: groups.keys, tables },
        };
      });
    return { derive };
  },
  compute: computeLookup,
};
