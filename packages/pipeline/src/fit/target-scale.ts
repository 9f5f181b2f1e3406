import { InputError, suggest, type Table, toLogScale } from "@foldfarm/core";
import type { Training } from "@foldfarm/formats";
import type { Examples } from "./datasets.ts";

/** How a regression target is changed for the learner, and its predictions changed back. */
export interface TargetScale {
  readonly log: boolean;
  /** For each output, the column that is taken off it, and what stands in where that is missing. */
  readonly bases?: readonly { readonly column: string; readonly fill: number }[];
}

function baseColumn(table: Table, name: string): Float32Array {
  const column = table.columns.find((candidate) => candidate.name === name);
  if (column?.kind === "numeric") return column.values;
  const numeric = table.columns.filter(({ kind }) => kind === "numeric").map((candidate) => candidate.name);
  throw new InputError(
    `"residual" names ${JSON.stringify(name)}, which is not a numeric feature. ${suggest(name, numeric)}`,
  );
}

export function fitTargetScale(
  { logTarget, baseColumns }: Training,
  { features, target }: Examples,
): TargetScale {
  const bases = baseColumns?.map((column, output) => {
    const own = target.values.filter((_, at) => at % baseColumns.length === output);
    return { column, fill: own.reduce((sum, value) => sum + value) / features.rows };
  });
  return { log: logTarget, ...(bases && { bases }) };
}

function shifted(values: Float64Array, { log, bases }: TargetScale, rows: Table, sign: 1 | -1): Float64Array {
  if (!bases) return values;
  const columns = bases.map(({ column }) => baseColumn(rows, column));
  const width = bases.length;
  const offsets = values.map((_, at) => {
    const base = columns[at % width][Math.floor(at / width)];
    return Number.isNaN(base) ? bases[at % width].fill : base;
  });
  return (log ? toLogScale(offsets) : offsets).map((offset, at) => values[at] + sign * offset);
}

export function toLearnerScale(scale: TargetScale, { features, target }: Examples): Examples {
  const values = shifted(scale.log ? toLogScale(target.values) : target.values, scale, features, -1);
  return { features, target: { ...target, values } };
}

export function fromLearnerScale(scale: TargetScale, learnt: Float64Array, rows: Table): Float64Array {
  const values = shifted(learnt, scale, rows, 1);
  return scale.log ? values.map((value) => Math.expm1(Math.max(value, 0))) : values;
}
