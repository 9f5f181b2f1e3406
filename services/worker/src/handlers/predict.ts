import { type Table, takeRows } from "@foldfarm/core";
import { type FoldModel, loadFoldModel, predictOnce } from "@foldfarm/fitting";
import type { Handler } from "@foldfarm/formats";
import { keepWarm } from "./warm.ts";

const TIMED_ROWS = 200;

export const predict: Handler<"predict"> = async ({ inputs }, blobs) => {
  const table = await keepWarm(
    { table: inputs.table },
    (rows) => [rows],
    () => blobs.read<Table>(inputs.table),
  );
  const predictions = await predictOnce(await blobs.read<FoldModel>(inputs.model), table);
  return { blobs: { predictions: await blobs.write(predictions) }, facts: {} };
};

export const time: Handler<"time"> = async ({ inputs }, blobs) => {
  const table = await blobs.read<Table>(inputs.table);
  const model = await loadFoldModel(await blobs.read<FoldModel>(inputs.model));
  const times: number[] = [];
  for (let turn = 0; turn < TIMED_ROWS; turn++) {
    const row = takeRows(table, Uint32Array.of(turn % table.rows));
    const start = performance.now();
    await model.predict(row);
    times.push(performance.now() - start);
  }
  await model.dispose();
  // The median, because other jobs on this machine inflate the slowest turns.
  return { blobs: {}, facts: { milliseconds: times.sort((a, b) => a - b)[TIMED_ROWS / 2] } };
};
