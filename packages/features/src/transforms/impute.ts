import { type Column, quantile } from "@foldfarm/core";
import { countLevels } from "@foldfarm/data";
import { z } from "zod";
import { moments, sortedPresent } from "./shared/numbers.ts";
import { columnNames, derivedName, type TransformKind } from "./transform.ts";

const schema = z.strictObject({
  columns: columnNames.optional(),
  with: z.union([z.enum(["median", "mean"]), z.float32()]).default("median"),
  flag: z.boolean().default(false),
});
type Settings = z.output<typeof schema>;

/** The value that replaces missing ones: a number, or the code of a category's level. */
function fillerOf(column: Column, settings: Settings): number {
  if (column.kind === "category") {
    const counts = countLevels(column);
    return counts.reduce((mode, count, code) => (count > (counts[mode] ?? 0) ? code : mode), -1);
  }
  if (typeof settings.with === "number") return settings.with;
  return (
    (settings.with === "mean" ? moments(column.values).mean : quantile(sortedPresent(column.values), 0.5)) ||
    0
  );
}

function missingFlags(column: Column): Float32Array {
  return column.kind === "category"
    ? new Float32Array(column.codes).map((code) => Number(code < 0))
    : column.values.map((value) => Number(Number.isNaN(value)));
}

/** Fills missing numbers with the median, the mean or a constant, and categories with their commonest level. */
export const impute: TransformKind<Settings, { filler: number; flag: boolean }> = {
  name: "impute",
  version: 1,
  schema,
  fit: ({ columns }, settings) => ({
    derive: columns.map((column) => {
      const { name } = column;
      const flag = settings.flag && missingFlags(column).includes(1);
      const outputs = flag ? [name, derivedName(impute.name, name)] : [name];
      return { inputs: [name], outputs, state: { filler: fillerOf(column, settings), flag } };
    }),
  }),
  compute({ filler, flag }, [column]) {
    const filled =
      column.kind === "category"
        ? { codes: column.codes.map((code) => (code < 0 ? filler : code)), levels: column.levels }
        : column.values.map((value) => (Number.isNaN(value) ? filler : value));
    return flag ? [filled, missingFlags(column)] : [filled];
  },
};
