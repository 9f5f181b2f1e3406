import { meanErrors, type NumericColumn, type Table, type Target } from "@foldfarm/core";
import type { Training } from "@foldfarm/formats";
import type { TargetTransform } from "./transform.ts";

/** `fills` has each output's best constant sigma. It is used for rows to which the earlier member gave no sigma. */
type Rescaling = NonNullable<Training["rescale"]> & { readonly fills: readonly number[] };

const LEAST_SCALE = 0.1;
const MOST_SCALE = 10;

const bounded = (scale: number): number => Math.min(Math.max(scale, LEAST_SCALE), MOST_SCALE);
const groupCount = ({ groupOf }: Rescaling): number => Math.max(...groupOf) + 1;

function readSigmas({ columns, fills }: Rescaling, table: Table): Float64Array {
  const byName = new Map(table.columns.map((column) => [column.name, column]));
  const found = columns.map((name) => (byName.get(name) as NumericColumn | undefined)?.values);
  const width = columns.length;
  return new Float64Array(table.rows * width).map(
    (_, at) => found[at % width]?.[Math.floor(at / width)] || fills[at % width],
  );
}

/** For each row and group of outputs, the likeliest scale: the RMS of error / sigma, bounded and rounded to 0.01. */
function bestScales(rescaling: Rescaling, table: Table, errors: Target): Target {
  const { groupOf } = rescaling;
  const groups = groupCount(rescaling);
  const sigmas = readSigmas(rescaling, table);
  const sizes = new Uint32Array(groups);
  for (const group of groupOf) sizes[group]++;
  const squares = new Float64Array(table.rows * groups);
  errors.values.forEach((error, at) => {
    const group = groupOf[at % groupOf.length];
    squares[Math.floor(at / groupOf.length) * groups + group] +=
      (error / sigmas[at] || 0) ** 2 / sizes[group];
  });
  return {
    ...errors,
    task: { kind: "regression", outputs: Array.from(sizes, (_, group) => `scale ${group + 1}`) },
    values: squares.map((square) => Math.round(100 * bounded(Math.sqrt(square))) / 100),
  };
}

function scaledSigmas(rescaling: Rescaling, table: Table, scales: Float64Array): Float64Array {
  const { groupOf } = rescaling;
  const groups = groupCount(rescaling);
  return readSigmas(rescaling, table).map(
    (sigma, at) =>
      sigma * bounded(scales[Math.floor(at / groupOf.length) * groups + groupOf[at % groupOf.length]]),
  );
}

/**
 * The learner learns what to multiply an earlier member's sigmas by, and that member's values are kept. This follows
 * `residual`, so the target that it gets is the earlier member's errors.
 */
export const rescale: TargetTransform<{ readonly rescale?: Rescaling }, "rescale"> = {
  settings: ["rescale"],
  fit({ rescale }, { target: errors }) {
    if (!rescale) return undefined;
    const fills = meanErrors(new Float64Array(errors.values.length), errors, "squared").map(Math.sqrt);
    return { saved: { rescale: { ...rescale, fills } } };
  },
  apply: ({ rescale }, rows) =>
    rescale && {
      toLearner: (errors) => bestScales(rescale, rows, errors),
      fromLearner({ values: scales }) {
        const sigma = scaledSigmas(rescale, rows, scales);
        return { values: new Float64Array(sigma.length), sigma };
      },
    },
};
