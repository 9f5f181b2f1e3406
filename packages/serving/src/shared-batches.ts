/** Most of the time for one row goes on setting up each model, so rows that arrive together are predicted together. */
import type { Column, Predictions, Table } from "@foldfarm/core";
import type { Hash } from "@foldfarm/formats";

type Tables = ReadonlyMap<Hash, Table>;
export type PredictTables = (tables: Tables) => Promise<Predictions>;

interface Call {
  readonly tables: Tables;
  readonly rows: number;
  readonly resolve: (predictions: Promise<Predictions>) => void;
}

/** A call with more rows gains little from sharing, and would hold up the others. */
const MOST_ROWS_TO_SHARE = 64;

/** The tables were prepared by one layout, so they have the same columns, and their categories the same levels. */
function stacked(tables: readonly Table[], rows: number): Table {
  const columns = tables[0].columns.map((column, at): Column => {
    const whole = column.kind === "numeric" ? new Float32Array(rows) : new Int32Array(rows);
    let start = 0;
    for (const table of tables) {
      const part = table.columns[at];
      whole.set(part.kind === "numeric" ? part.values : part.codes, start);
      start += table.rows;
    }
    return column.kind === "numeric"
      ? { ...column, values: whole as Float32Array }
      : { ...column, codes: whole as Int32Array };
  });
  return { rows, columns };
}

function answerTogether(calls: readonly Call[], predict: PredictTables): void {
  if (calls.length === 1) return calls[0].resolve(predict(calls[0].tables));
  const total = calls.reduce((sum, { rows }) => sum + rows, 0);
  const layouts = [...calls[0].tables.keys()];
  const together = predict(
    new Map(
      layouts.map((layout) => [
        layout,
        stacked(
          calls.map(({ tables }) => tables.get(layout)!),
          total,
        ),
      ]),
    ),
  );
  let next = 0;
  for (const { tables, rows, resolve } of calls) {
    const first = next;
    next += rows;
    const own = ({ outputs, values, sigma }: Predictions): Predictions => {
      const [from, to] = [first * outputs, (first + rows) * outputs];
      return { rows, outputs, values: values.slice(from, to), sigma: sigma?.slice(from, to) };
    };
    // A plug-in may refuse one caller's row. Each call is then made alone, so that the others still get answers.
    resolve(together.then(own, () => predict(tables)));
  }
}

/** Joins the calls that are made in one turn of the event loop. Each gets what it would have got alone. */
export function sharingBatches(predict: PredictTables): PredictTables {
  let waiting: Call[] = [];
  const flush = (): void => {
    const calls = waiting;
    waiting = [];
    answerTogether(calls, predict);
  };
  return (tables) => {
    const all = [...tables.values()];
    const [{ rows }] = all;
    // Each call numbers its texts in its own way, so tables with text cannot simply be stacked.
    if (rows > MOST_ROWS_TO_SHARE || all.some(({ texts }) => texts)) return predict(tables);
    if (waiting.length === 0) setImmediate(flush);
    return new Promise((resolve) => waiting.push({ tables, rows, resolve }));
  };
}
