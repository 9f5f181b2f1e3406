import {
  columnMeans,
  InputError,
  meanErrors,
  suggest,
  type Table,
  type Target,
  toLogScale,
} from "@foldfarm/core";
import type { SavedLog } from "./log.ts";
import type { TargetTransform } from "./transform.ts";

interface SavedResidual extends SavedLog {
  /** For each output, the column to subtract from it, and the value to use where that column is blank. */
  readonly bases?: readonly { readonly column: string; readonly fill: number }[];
  /** The difference is divided by the size of the base. */
  readonly relative?: true;
  /** Each output's standard deviation. A prediction whose base is blank gets a sigma at least this wide. */
  readonly deviations?: readonly number[];
}

function baseColumn(table: Table, name: string): Float32Array {
  const column = table.columns.find((candidate) => candidate.name === name);
  if (column?.kind === "numeric") return column.values;
  const numeric = table.columns.filter(({ kind }) => kind === "numeric").map((candidate) => candidate.name);
  throw new InputError(
    `"residual" names ${JSON.stringify(name)}, which is not a numeric feature. ${suggest(name, numeric)}`,
  );
}

/** Reads the bases in row-major order. With `relative`, a base of 0 counts as blank, because it cannot divide. */
function readBases({ log, bases = [], relative }: SavedResidual, rows: Table) {
  const columns = bases.map(({ column }) => baseColumn(rows, column));
  const width = bases.length;
  const raw = new Float64Array(rows.rows * width).map((_, at) => columns[at % width][Math.floor(at / width)]);
  const isMissing = (at: number) => Number.isNaN(raw[at]) || (relative && raw[at] === 0);
  const filled = raw.map((base, at) => (isMissing(at) ? bases[at % width].fill : base));
  const offsets = log ? toLogScale(filled) : filled;
  return { offsets, isMissing, unit: (at: number) => (relative && Math.abs(offsets[at])) || 1 };
}

function deviationsOf(target: Target): readonly number[] {
  const means = columnMeans(target.values, target);
  const constant = target.values.map((_, at) => means[at % means.length]);
  return meanErrors(constant, target, "squared").map(Math.sqrt);
}

/** The learner learns the difference between the target and base columns, such as an earlier member's predictions. */
export const residual: TargetTransform<SavedResidual, "baseColumns" | "relative" | "sigma"> = {
  settings: ["baseColumns", "relative", "sigma"],
  fit({ baseColumns, relative, sigma }, { features, original }) {
    if (!baseColumns) return undefined;
    const bases = baseColumns.map((column, output) => {
      const own = original.values.filter((_, at) => at % baseColumns.length === output);
      return { column, fill: own.reduce((sum, value) => sum + value) / features.rows };
    });
    return {
      saved: { bases, ...(relative && { relative }), ...(sigma && { deviations: deviationsOf(original) }) },
    };
  },
  apply(saved, rows) {
    if (!saved.bases) return undefined;
    const { deviations = [] } = saved;
    const { offsets, unit, isMissing } = readBases(saved, rows);
    return {
      toLearner: (target) => ({
        ...target,
        values: target.values.map((value, at) => (value - offsets[at]) / unit(at)),
      }),
      fromLearner: ({ values, sigma }) => ({
        values: offsets.map((offset, at) => values[at] * unit(at) + offset),
        sigma: sigma?.map((own, at) =>
          Math.max(own * unit(at), isMissing(at) ? deviations[at % deviations.length] : 0),
        ),
      }),
    };
  },
};
