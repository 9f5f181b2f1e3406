import { quantile } from "@foldfarm/core";
import { z } from "zod";
import { findGroups, groupRows, type Groups, groupSizes } from "./shared/groups.ts";
import { lookUp, type Lookup, worthEncoding } from "./shared/lookup.ts";
import { finite, sortedPresent, valuesOf } from "./shared/numbers.ts";
import { columnNames, derivedName, type TransformKind } from "./transform.ts";

const statistic = z.enum(["mean", "deviation", "median", "min", "max", "offset"]);
type Statistic = z.output<typeof statistic>;

const schema = z.strictObject({
  by: columnNames.optional(),
  columns: columnNames.optional(),
  statistics: z.array(statistic).min(1).max(statistic.options.length).default(["mean", "offset"]),
});

const MOST_PICKED = { keys: 4, columns: 8 };

const SHARES = { min: 0, median: 0.5, max: 1 };

/** Each group's mean of the terms that are not missing. */
function meansOf(terms: Float32Array | Float64Array, { codes, count }: Groups): Float64Array {
  const [sums, sizes] = [new Float64Array(count), new Float64Array(count)];
  for (let row = 0; row < codes.length; row++) {
    if (Number.isNaN(terms[row])) continue;
    sums[codes[row]] += terms[row];
    sizes[codes[row]]++;
  }
  return sums.map((sum, group) => sum / sizes[group]);
}

function quantilesOf(values: Float32Array, groups: Groups, share: number): Float64Array {
  const sizes = groupSizes(groups);
  let total = 0;
  const next = sizes.map((size) => (total += size) - size);
  const byGroup = new Float32Array(values.length);
  groups.codes.forEach((group, row) => (byGroup[next[group]++] = values[row]));
  return next.map((end, group) => quantile(sortedPresent(byGroup.subarray(end - sizes[group], end)), share));
}

function measure(name: Statistic, values: Float32Array, groups: Groups): Float64Array {
  if (name === "min" || name === "median" || name === "max") return quantilesOf(values, groups, SHARES[name]);
  const means = meansOf(values, groups);
  // "offset" also stores the means. `compute` subtracts them from each row's own value.
  if (name !== "deviation") return means;
  const squares = new Float64Array(values).map((value, row) => (value - means[groups.codes[row]]) ** 2);
  return meansOf(squares, groups).map(Math.sqrt);
}

/**
 * Groups the training rows by each column in `by`, and adds the row's group's statistics of each other
 * column.
 */
export const groupBy: TransformKind<z.output<typeof schema>, Lookup & { statistics: Statistic[] }> = {
  name: "groupBy",
  version: 1,
  schema,
  takes: "numeric",
  fit({ columns, features }, { by, columns: named, statistics }) {
    const keyColumns = by
      ? features.columns.filter(({ name }) => by.includes(name))
      : worthEncoding(features.columns, 1).slice(0, MOST_PICKED.keys);
    const derive = keyColumns.flatMap((key) => {
      const groups = groupRows([key]);
      const measured = (named ? columns : columns.slice(0, MOST_PICKED.columns)).filter(
        (column) => column !== key,
      );
      return measured.map((column) => {
        const tables = statistics.map((name) => {
          const table = new Float32Array(groups.count + 1).fill(NaN);
          table.set(measure(name, valuesOf(column), groups), 1);
          return table;
        });
        return {
          inputs: [key.name, column.name],
          outputs: statistics.map((name) => derivedName(groupBy.name, key.name, column.name, name)),
          state: { keys: groups.keys, tables, statistics },
        };
      });
    });
    return { derive };
  },
  compute({ keys, tables, statistics }, [key, column]) {
    const codes = findGroups(keys, [key]);
    const values = valuesOf(column);
    return tables.map((table, at) => {
      const found = lookUp(table, codes);
      return statistics[at] === "offset" ? found.map((mean, row) => finite(values[row] - mean)) : found;
    });
  },
};
