import {
  allRows,
  type Column,
  createRng,
  gather,
  type RowIndices,
  type Target,
  takeRows,
} from "@foldfarm/core";
import { applyTextEncoder, fitTextEncoder, innerFolds, type TextEncoder } from "@foldfarm/features";
import type { Embeddings } from "@foldfarm/text";
import { type Examples, selectRows } from "./datasets.ts";

/**
 * An encoder fits dozens of models, so beyond this many rows it learns from a sample. The learners that read text
 * themselves use every row.
 */
export const MOST_ENCODER_ROWS = 100_000;
const SAMPLE_PARTS = 200;

/** Whole groups, since the rows that are left out are then scored as new rows are. */
export function encoderSample({ groups }: Pick<Target, "groups">, rows: RowIndices): RowIndices {
  if (rows.length <= MOST_ENCODER_ROWS) return rows;
  const chosen: number[] = [];
  for (const part of innerFolds(rows.length, groups && gather(groups, rows), SAMPLE_PARTS, createRng(0))) {
    if (chosen.length < MOST_ENCODER_ROWS) for (const place of part) chosen.push(rows[place]);
  }
  return Uint32Array.from(chosen).sort();
}

/**
 * Fits a text encoder on a fold's training rows, and makes its columns for every row of the table. No other row's
 * target or text has any effect on the encoder, or on the training rows' columns.
 */
export function encodeFoldText(
  all: Examples,
  trainingRows: RowIndices,
  embeddings?: Embeddings,
): { encoder: TextEncoder; columns: Column[] } {
  const { rows, columns: own } = all.features;
  const learnt = encoderSample(all.target, trainingRows);
  const isLearnt = new Uint8Array(rows);
  for (const row of learnt) isLearnt[row] = 1;
  const others = allRows(rows).filter((row) => !isLearnt[row]);

  const { encoder, training } = fitTextEncoder(selectRows(all, learnt), embeddings);
  const parts = [
    { places: learnt, table: training },
    { places: others, table: applyTextEncoder(encoder, takeRows(all.features, others), embeddings) },
  ];
  const columns = training.columns.slice(own.length).map(({ name }, at): Column => {
    const values = new Float32Array(rows);
    for (const { places, table } of parts) {
      const part = table.columns[own.length + at];
      if (part.kind === "numeric") places.forEach((row, from) => (values[row] = part.values[from]));
    }
    return { kind: "numeric", name, values };
  });
  return { encoder, columns };
}
