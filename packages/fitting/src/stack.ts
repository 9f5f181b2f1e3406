import type { NumericColumn, Predictions, Table, Task } from "@foldfarm/core";
import { stackColumnNames } from "@foldfarm/formats";

const LEAST_PROBABILITY = 1e-6;

/** Log-odds suit linear models and networks, and make no difference to trees. */
function logOdds(probability: number): number {
  const p = Math.min(Math.max(probability, LEAST_PROBABILITY), 1 - LEAST_PROBABILITY);
  return Math.log(p / (1 - p));
}

function columnsOf(
  member: string,
  { rows, outputs, values, scored }: Predictions,
  task: Task,
): NumericColumn[] {
  const scale = task.kind === "regression" ? (value: number) => value : logOdds;
  return stackColumnNames(member, task).map((name, index, names) => {
    const output = outputs - names.length + index;
    const column = new Float32Array(rows).map((_, row) =>
      scored?.[row] === 0 ? NaN : scale(values[row * outputs + output]),
    );
    return { kind: "numeric", name, values: column };
  });
}

/** Adds members' predictions to a table as feature columns. */
export function stackOnto(
  table: Table,
  task: Task,
  members: readonly { name: string; predictions: Predictions }[],
): Table {
  const added = members.flatMap(({ name, predictions }) => columnsOf(name, predictions, task));
  return added.length === 0 ? table : { ...table, columns: [...table.columns, ...added] };
}
