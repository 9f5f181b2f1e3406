import { stat } from "node:fs/promises";
import { type Table, takeRows } from "@foldfarm/core";
import { loadFoldModel } from "@foldfarm/fitting";
import type { Hash } from "@foldfarm/formats";
import type { JobKind, None } from "../job-kind.ts";
import { type ModelBlobs, readModel } from "../shared/models.ts";
import { readTextEncoder, type TextInputs } from "../shared/text.ts";

export interface TimeJob {
  params: None;
  inputs: ModelBlobs & { table: Hash; text?: TextInputs };
  blobs: None;
  facts: { milliseconds: number; encoderBytes?: number };
}

const TIMED_ROWS = 200;

/** Measures how long a model takes to predict one row, so this is the only job whose result depends on the machine. */
export const time: JobKind<TimeJob> = {
  version: 1,
  role: "worker",
  measuresMachine: true,
  async run({ inputs }, blobs) {
    const table = await blobs.read<Table>(inputs.table);
    const model = await loadFoldModel(await readModel(inputs, blobs));
    const encode = await readTextEncoder(inputs.text, blobs);
    const times: number[] = [];
    for (let turn = 0; turn < TIMED_ROWS; turn++) {
      const row = takeRows(table, Uint32Array.of(turn % table.rows));
      const start = performance.now();
      await model.predict(encode(row));
      times.push(performance.now() - start);
    }
    await model.dispose();
    const encoderBytes = inputs.text && (await stat(await blobs.path(inputs.text.encoder))).size;
    // The median, because other jobs on this machine inflate the slowest turns.
    return { blobs: {}, facts: { encoderBytes, milliseconds: times.sort((a, b) => a - b)[TIMED_ROWS / 2] } };
  },
};
