import { z } from "zod";
import { groupRows, groupSizes } from "./shared/groups.ts";
import { computeLookup, lookUp, type Lookup, worthEncoding } from "./shared/lookup.ts";
import { columnNames, derivedName, type TransformKind } from "./transform.ts";

const schema = z.strictObject({ columns: columnNames.optional() });

/**
 * Adds log(1 + n), where n counts the other training rows that have the row's value. A training row does not
 * count itself. If it did, the learner would never see the 0 that a new value gets.
 */
export const frequencyEncode: TransformKind<z.output<typeof schema>, Lookup> = {
  name: "frequencyEncode",
  version: 1,
  schema,
  fit: ({ columns }, settings) => ({
    derive: (settings.columns ? columns : worthEncoding(columns, 1)).map((column) => {
      const groups = groupRows([column]);
      const [withAll, withOthers] = [new Float32Array(groups.count + 1), new Float32Array(groups.count + 1)];
      groupSizes(groups).forEach((size, group) => {
        withAll[group + 1] = Math.log(size + 1);
        withOthers[group + 1] = Math.log(size);
      });
      return {
        inputs: [column.name],
        outputs: [derivedName(frequencyEncode.name, column.name)],
        state: { keys: groups.keys, tables: [withAll] },
        training: [lookUp(withOthers, groups.codes)],
      };
    }),
  }),
  compute: computeLookup,
};
