import { z } from "zod";
import { findGroups, groupRows, type Groups, groupSizes } from "./shared/groups.ts";
import { lookUp, type Lookup, worthEncoding } from "./shared/lookup.ts";
import { finite, moments, quantile, sortedPresent, valuesOf } from "./shared/numbers.ts";
import { columnNames, derivedName, type TransformKind } from "./transform.ts";

const statistic = z.enum(["mean", "deviation", "median", "min", "max", "offset"]);
type Statistic = z.output<typeof statistic>;

const schema = z.strictObject({
  by: columnNames.optional(),
  columns: columnNames.optional(),
  statistics: z.array(statistic).min(1).max(statistic.options.length).default(["mean", "offset"]),
});

const MOST_PICKED = { keys: 4, columns: 8 };

const MEASURES: Record<Statistic, (values: Float32Array) => number> = {
  mean: (values) => moments(values).mean,
  deviation: (values) => moments(values).deviation,
  median: (values) => quantile(sortedPresent(values), 0.5),
  min: (values) => quantile(sortedPresent(values), 0),
  max: (values) => quantile(sortedPresent(values), 1),
  // The row's own value less this.
  offset: (values) => moments(values).mean,
};

function splitByGroup(values: Float32Array, groups: Groups): Float32Array[] {
  const all = new Float32Array(values.length);
  let end = 0;
  const parts = Array.from(groupSizes(groups), (size) => all.subarray(end, (end += size)));
  const filled = new Uint32Array(groups.count);
  groups.codes.forEach((group, row) => (parts[group][filled[group]++] = values[row]));
  return parts;
}

/** Adds statistics of each column over the training rows that share the row's value, for each key in `by`. */
export const groupBy: TransformKind<z.output<typeof schema>, Lookup & { statistics: Statistic[] }> = {
  name: "groupBy",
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
        const parts = splitByGroup(valuesOf(column), groups);
        const tables = statistics.map((name) => new Float32Array([NaN, ...parts.map(MEASURES[name])]));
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
