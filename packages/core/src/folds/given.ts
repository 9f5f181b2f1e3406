import { InputError } from "../errors.ts";
import { MOST_FOLDS } from "../settings/folds.ts";
import type { Column, RowIndices } from "../table.ts";
import { type Fold, foldsFrom } from "./fold.ts";

type Label = number | string;

/** Sorts numbers before names, each in ascending order. */
function compareLabels(a: Label, b: Label): number {
  if (typeof a !== typeof b) return typeof a === "number" ? -1 : 1;
  return a < b ? -1 : 1;
}

/**
 * Reads a row's fold as the user wrote it. A blank or negative value gives undefined: that row is only
 * trained on.
 */
function labelReader(column: Column<Float64Array>): (row: number) => Label | undefined {
  const ofNumber = (value: number): Label | undefined => (value >= 0 ? value : undefined);
  if (column.kind === "numeric") return (row) => ofNumber(column.values[row]);
  const labels = column.levels.map((level) => {
    if (level.trim() === "") return undefined;
    return Number.isNaN(Number(level)) ? level : ofNumber(Number(level));
  });
  return (row) => labels[column.codes[row]];
}

/** One fold for each distinct value. `source` names the column or the file. */
export function givenFolds(column: Column<Float64Array>, source: string, rows: RowIndices): Fold[] {
  const labelOf = labelReader(column);
  const labels = [...new Set(Array.from(rows, labelOf))].filter((label) => label !== undefined);
  const refusal = `Cannot take folds from ${JSON.stringify(source)}`;
  if (labels.length === 0 || labels.length > MOST_FOLDS) {
    throw new InputError(
      `${refusal}: it names ${labels.length} folds, and there must be 1 to ${MOST_FOLDS}. ` +
        'Number the folds from 0. To keep rows with the same value together, use "folds.group".',
    );
  }
  const places = new Map<Label | undefined, number>(
    labels.sort(compareLabels).map((label, at) => [label, at]),
  );
  const foldOf = new Int32Array(rows[rows.length - 1] + 1);
  for (const row of rows) foldOf[row] = places.get(labelOf(row)) ?? -1;
  const folds = foldsFrom(foldOf, labels.length, rows);
  if (folds[0].train.length > 0) return folds;
  throw new InputError(
    `${refusal}: every row is in fold ${JSON.stringify(labels[0])}, so none is left to train on. ` +
      "Put some rows in another fold, or mark them -1 for training only.",
  );
}
