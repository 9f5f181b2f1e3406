import type { Column } from "@foldfarm/core";
import { z } from "zod";
import { computeCategory, groupRows, type Keys, levelsOf, quantileBins } from "./shared/groups.ts";
import { valuesOf } from "./shared/numbers.ts";
import { responseOf } from "./shared/response.ts";
import { best, sampleOf } from "./shared/sample.ts";
import { evidence, explained, leaveOneOut, removeAlong, signalOf } from "./shared/signal.ts";
import { columnNames, derivedName, type Training, type TransformKind } from "./transform.ts";

const schema = z.strictObject({
  columns: columnNames.optional(),
  keep: z.boolean().default(true),
  mostDistinct: z.number().positive().max(1).optional(),
});

const SAMPLE_ROWS = 30_000;
const SAMPLE_CELLS = 1_000_000;
const MOST_PICKED = 64;
const LEAST_EVIDENCE = 3;
/** To count as codes, a column's exact values must explain at least this share more than its ranges do. */
const LEAST_EXCESS = 0.1;

function isWhole(column: Column): boolean {
  const values = valuesOf(column);
  // NaN fails the comparison, so missing values pass.
  for (let row = 0; row < values.length; row++) if (values[row] > Math.floor(values[row])) return false;
  return true;
}

/**
 * Finds the columns of whole numbers that behave like codes: the exact value predicts the target better than
 * the range that it lies in.
 */
function likelyCodes(training: Training, mostDistinct = 1): Column[] {
  const whole = training.columns.filter(isWhole);
  const { features, target } = sampleOf(
    training,
    whole,
    Math.min(SAMPLE_ROWS, Math.ceil(SAMPLE_CELLS / whole.length)),
  );
  const response = responseOf(target);
  const signal = signalOf(response);
  const found = features.columns.flatMap((column, at) => {
    const values = groupRows([column]);
    if (values.count < 4 || values.count > mostDistinct * features.rows) return [];
    const bits = Math.min(5, Math.max(1, Math.floor(Math.log2(values.count / 3))));
    const byRange = leaveOneOut(quantileBins(valuesOf(column), bits), response);
    const beyond = removeAlong(leaveOneOut(values, response), byRange);
    const excess = explained(signal, beyond);
    const isCode =
      evidence(signal, beyond) > LEAST_EVIDENCE && excess > LEAST_EXCESS * explained(signal, byRange);
    return isCode ? [{ column: whole[at], excess }] : [];
  });
  return best(found, MOST_PICKED, ({ excess }) => excess).map(({ column }) => column);
}

/** Adds a copy of a numeric column as a category, with a level for each distinct value. */
export const integerCodes: TransformKind<z.output<typeof schema>, Keys> = {
  name: "integerCodes",
  version: 1,
  schema,
  takes: "numeric",
  removes: ({ columns, keep }, name) => !keep && (columns?.includes(name) ?? false),
  fit(training, settings) {
    const columns = settings.columns ? training.columns : likelyCodes(training, settings.mostDistinct);
    const derive = columns.map((column) => {
      const { codes, keys } = groupRows([column]);
      const outputs = [derivedName(integerCodes.name, column.name)];
      return { inputs: [column.name], outputs, state: keys, training: [{ codes, levels: levelsOf(keys) }] };
    });
    return { derive, drop: settings.keep ? [] : columns.map(({ name }) => name) };
  },
  compute: computeCategory,
};
