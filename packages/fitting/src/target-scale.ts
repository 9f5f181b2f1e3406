import { columnMeans, InputError, meanErrors, suggest, type Table, toLogScale } from "@foldfarm/core";
import type { Training } from "@foldfarm/formats";
import type { Examples } from "./datasets.ts";
import { compress, type Compression, expand, fitCompression } from "./relative-error.ts";
import { bestScales, type Rescaling, scaledSigmas } from "./rescale.ts";

/** How a regression target is changed for the learner, and its predictions changed back. */
export interface TargetScale {
  readonly log: boolean;
  /** Set for a metric of percentage errors. */
  readonly compression?: Compression;
  /** For each output, the column that is taken off it, and what stands in where that is missing. */
  readonly bases?: readonly { readonly column: string; readonly fill: number }[];
  readonly relative?: true;
  readonly rescale?: Rescaling;
  /** Each output's standard deviation: the least sigma of a value whose base is missing. */
  readonly deviations?: readonly number[];
}

/** Row-major values, and a sigma for each where the model gives one. */
export interface Estimates {
  readonly values: Float64Array;
  readonly sigma?: Float64Array;
}

function baseColumn(table: Table, name: string): Float32Array {
  const column = table.columns.find((candidate) => candidate.name === name);
  if (column?.kind === "numeric") return column.values;
  const numeric = table.columns.filter(({ kind }) => kind === "numeric").map((candidate) => candidate.name);
  throw new InputError(
    `"residual" names ${JSON.stringify(name)}, which is not a numeric feature. ${suggest(name, numeric)}`,
  );
}

/** Row-major, on the learner's scale. Nothing is a share of 0, so a relative base of 0 counts as missing. */
function readBases({ log, bases = [], relative }: TargetScale, rows: Table) {
  const columns = bases.map(({ column }) => baseColumn(rows, column));
  const width = bases.length;
  const raw = new Float64Array(rows.rows * width).map((_, at) => columns[at % width][Math.floor(at / width)]);
  const isMissing = (at: number) => Number.isNaN(raw[at]) || (relative && raw[at] === 0);
  const filled = raw.map((base, at) => (isMissing(at) ? bases[at % width].fill : base));
  const offsets = log ? toLogScale(filled) : filled;
  return { offsets, isMissing, unit: (at: number) => (relative && Math.abs(offsets[at])) || 1 };
}

export function fitTargetScale(training: Training, { features, target }: Examples): TargetScale {
  const { logTarget: log, baseColumns, relative, rescale, sigma } = training;
  if (!baseColumns && training.relativeTo)
    return { log, compression: fitCompression(training.relativeTo, target) };
  if (!baseColumns) return { log };
  const bases = baseColumns.map((column, output) => {
    const own = target.values.filter((_, at) => at % baseColumns.length === output);
    return { column, fill: own.reduce((sum, value) => sum + value) / features.rows };
  });
  const rmsError = (values: Float64Array) => meanErrors(values, target, "squared").map(Math.sqrt);
  const means = sigma && columnMeans(target.values, target);
  return {
    log,
    bases,
    ...(relative && { relative }),
    ...(rescale && { rescale: { ...rescale, fills: rmsError(readBases({ log, bases }, features).offsets) } }),
    ...(means && { deviations: rmsError(target.values.map((_, at) => means[at % means.length])) }),
  };
}

export function toLearnerScale(scale: TargetScale, { features, target }: Examples): Examples {
  if (scale.compression) return { features, target: compress(scale.compression, target) };
  const values = scale.log ? toLogScale(target.values) : target.values;
  if (!scale.bases) return { features, target: { ...target, values } };
  const { offsets, unit } = readBases(scale, features);
  const left = { ...target, values: values.map((value, at) => (value - offsets[at]) / unit(at)) };
  return { features, target: scale.rescale ? bestScales(scale.rescale, features, left) : left };
}

function addBases(scale: TargetScale, learnt: Estimates, rows: Table): Estimates {
  const { rescale, deviations = [] } = scale;
  const { offsets, unit, isMissing } = readBases(scale, rows);
  const sigma = rescale ? scaledSigmas(rescale, rows, learnt.values) : learnt.sigma;
  return {
    values: rescale ? offsets : offsets.map((offset, at) => learnt.values[at] * unit(at) + offset),
    sigma: sigma?.map((own, at) =>
      Math.max(own * unit(at), isMissing(at) ? deviations[at % deviations.length] : 0),
    ),
  };
}

export function fromLearnerScale(scale: TargetScale, learnt: Estimates, rows: Table): Estimates {
  if (scale.compression) return { values: expand(scale.compression, learnt.values) };
  const estimates = scale.bases ? addBases(scale, learnt, rows) : learnt;
  return scale.log ? { values: estimates.values.map((value) => Math.expm1(Math.max(value, 0))) } : estimates;
}
