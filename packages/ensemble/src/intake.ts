import { InputError, type Predictions, type RowIndices, type Target, outputCount } from "@foldfarm/core";
import { checkShapes, scoredByAll } from "./blend.ts";
import { rowCount, rowsWhere } from "./pool.ts";

export interface Member {
  readonly name: string;
  /** Averaged over seeds, and on the training table's own prior. */
  readonly oof: Predictions;
}

/** Checks that the members can be blended, and returns the rows that count. */
export function scoredRows(members: readonly Member[], target: Target): RowIndices {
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
  const rows = rowsWhere(rowCount(target), (row) => scored?.[row] !== 0 && target.weights?.[row] !== 0);
  if (rows.length < 2) {
    throw new InputError(
      `A blend needs at least 2 rows that every member predicts, and there are ${rows.length}. ` +
        "Leave out the members that cover other rows.",
    );
  }
  const isRegression = target.task.kind === "regression";
  const [least, rule] = isRegression ? [-Number.MAX_VALUE, "a finite number"] : [0, "a probability"];
  const most = isRegression ? Number.MAX_VALUE : 1 + 1e-6;
  for (const { name, oof } of members) {
    const at = firstOutside(oof.values, rows, outputs, least, most);
    if (at < 0) continue;
    throw new InputError(
      `The member ${JSON.stringify(name)} predicts ${oof.values[at]} for row ${Math.floor(at / outputs) + 1}, ` +
        `which is not ${rule}. Correct it or leave it out.`,
    );
  }
  return rows;
}

function firstOutside(
  values: Float64Array,
  rows: RowIndices,
  width: number,
  least: number,
  most: number,
): number {
  for (let place = 0; place < rows.length; place++) {
    for (let at = rows[place] * width, end = at + width; at < end; at++) {
      if (!(values[at] >= least && values[at] <= most)) return at;
    }
  }
  return -1;
}
