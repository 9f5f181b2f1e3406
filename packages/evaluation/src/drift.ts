import { type ColumnShift, sizeOfShift } from "@foldfarm/checks";
import { histogram, kolmogorovSmirnov, sampleRows } from "@foldfarm/checks/statistics";
import {
  gather,
  hasTwoClasses,
  outputNames,
  type Predictions,
  quantile,
  type RowIndices,
} from "@foldfarm/core";
import type { ColumnDrift, Drift } from "@foldfarm/formats";
import type { SavedOof } from "@foldfarm/serving";
import type { LaterTable } from "./later-table.ts";

/** More rows or outputs than these would not change the distance visibly. */
const SAMPLE = { rows: 20_000, outputs: 30 };
const BINS = 30;
/** The histogram leaves out this share of the predictions at each end. */
const TAIL = 0.002;

function columnDrifts(
  { importance, tallies, predictions: { rows } }: LaterTable,
  trainingRows: number,
): ColumnDrift[] {
  const shifts = new Map<string, ColumnShift>(
    tallies.flatMap((tally) => tally.shifts()).map((shift) => [shift.name, shift]),
  );
  const total = importance.reduce((sum, column) => sum + column.importance, 0);
  const columns = importance.map(({ name, importance: own }): ColumnDrift => {
    const [shift, share] = [shifts.get(name), total > 0 ? own / total : 0];
    if (!shift) return { name, drift: null, importance: share, weighted: null };
    const { missingShare, trainingMissingShare } = shift;
    const drift = sizeOfShift(shift, rows, trainingRows);
    return { name, drift, importance: share, weighted: drift * share, missingShare, trainingMissingShare };
  });
  return columns.sort((a, b) => (b.weighted ?? 0) - (a.weighted ?? 0));
}

function sortedOutput({ values, outputs }: Predictions, rows: RowIndices, output: number): Float64Array {
  return Float64Array.from(
    gather(rows, sampleRows(rows.length, SAMPLE.rows)),
    (row) => values[row * outputs + output],
  ).sort();
}

/** The OOF predictions show what the model predicts for rows like the training rows, and every artifact has them. */
function predictionDrift(
  now: Predictions,
  { predictions, scored, target: { task } }: SavedOof,
): Drift["predictions"] {
  const outputs = hasTwoClasses(task) ? [1] : [...sampleRows(now.outputs, SAMPLE.outputs)];
  const [{ output, then, later, drift }] = outputs
    .map((output) => {
      const then = sortedOutput(predictions, scored.rows, output);
      const later = sortedOutput(now, sampleRows(now.rows, SAMPLE.rows), output);
      const { distance, chanceLimit } = kolmogorovSmirnov(then, later);
      return { output, then, later, distance, drift: distance > chanceLimit ? distance : 0 };
    })
    .sort((a, b) => b.distance - a.distance);
  const bins = {
    low: Math.min(quantile(then, TAIL), quantile(later, TAIL)),
    high: Math.max(quantile(then, 1 - TAIL), quantile(later, 1 - TAIL)),
    count: BINS,
  };
  const series = [then, later].flatMap((values) => histogram(values, bins).series);
  return { output: outputNames(task)[output], drift, histogram: { low: bins.low, high: bins.high, series } };
}

export function driftOf(later: LaterTable, oof: SavedOof): Drift {
  const columns = columnDrifts(later, oof.predictions.rows);
  const measured = columns.flatMap(({ weighted }) => weighted ?? []);
  return {
    weighted: measured.length > 0 ? measured.reduce((sum, weighted) => sum + weighted) : null,
    columns,
    predictions: predictionDrift(later.predictions, oof),
  };
}
