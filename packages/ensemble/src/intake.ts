import {
  type Fold,
  InputError,
  type Predictions,
  type RowIndices,
  type Target,
  outputCount,
} from "@foldfarm/core";
import { checkShapes, scoredByAll } from "./blend.ts";
import { rowCount, rowsWhere } from "./pool.ts";
import { intersect, mark, union } from "./splits.ts";

export interface Member {
  readonly name: string;
  /**
   * Its out-of-fold predictions, averaged over seeds. Probabilities assume the training table's class shares.
   */
  readonly oof: Predictions;
}

/**
 * Checks that the members can be blended, and returns the rows to fit and score on. Rows that no fold
 * validates, such as the hold-out, are left out even if an import predicts them.
 */
export function scoredRows(members: readonly Member[], target: Target, folds: readonly Fold[]): RowIndices {
  if (members.length === 0) throw new InputError("There is no member to blend. Train or import one.");
  const names = members.map(({ name }) => name);
  const repeated = names.find((name, at) => names.indexOf(name) < at);
  if (repeated !== undefined) {
    throw new InputError(`Two members are named ${JSON.stringify(repeated)}. Rename one.`);
  }
  const predictions = members.map(({ oof }) => oof);
  const outputs = outputCount(target.task);
  checkShapes(names, predictions, rowCount(target), outputs);
  const scored = scoredByAll(predictions);
  const rows = intersect(
    rowsWhere(rowCount(target), (row) => scored?.[row] !== 0 && target.weights?.[row] !== 0),
    union(
      folds.map(({ valid }) => valid),
      rowCount(target),
    ),
  );
  if (rows.length < 2) {
    throw new InputError(
      `A blend needs at least 2 rows that a fold validates and every member predicts, and there are ${rows.length}. ` +
        "Leave out the members that cover other rows.",
    );
  }
  const counts = mark([rows], rowCount(target));
  const isRegression = target.task.kind === "regression";
  for (const { name, oof } of members) {
    const check = (values: Float64Array, least: number, most: number, rule: string): void => {
      let at = firstOutside(values, 0, least, most);
      while (at >= 0 && !counts[Math.floor(at / outputs)]) at = firstOutside(values, at + 1, least, most);
      if (at < 0) return;
      throw new InputError(
        `The member ${JSON.stringify(name)} predicts ${values[at]} for row ${Math.floor(at / outputs) + 1}, ` +
          `which is not ${rule}. Correct it or leave it out.`,
      );
    };
    if (isRegression) check(oof.values, -Number.MAX_VALUE, Number.MAX_VALUE, "a finite number");
    else check(oof.values, 0, 1 + 1e-6, "a probability");
    if (oof.sigma) check(oof.sigma, 0, Number.MAX_VALUE, "a standard deviation");
  }
  return rows;
}

function firstOutside(values: Float64Array, start: number, least: number, most: number): number {
  for (let at = start; at < values.length; at++) if (!(values[at] >= least && values[at] <= most)) return at;
  return -1;
}
