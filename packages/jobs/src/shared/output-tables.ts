import { writeFile } from "node:fs/promises";
import { type Fold, type Target, outputOf } from "@foldfarm/core";
import { csvChunks, type OutputColumn, writeParquet } from "@foldfarm/data";
import type { Hash, RowIds } from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest";
import type { Blobs } from "../job-kind.ts";

export function idColumns({ id }: Layout, { ids }: RowIds): OutputColumn[] {
  return ids && id !== undefined ? [{ name: id, values: ids }] : [];
}

export function targetColumns({ targets }: Layout, { task, values }: Target): OutputColumn[] {
  if (task.kind === "regression")
    return targets.map((name, output) => ({ name, values: outputOf(values, targets.length, output) }));
  const labels = new Array<string>(values.length);
  for (let row = 0; row < labels.length; row++) labels[row] = task.classes[values[row] | 0];
  return [{ name: targets[0], values: labels }];
}

/** The fold that validates each row, or -1. Repeated folds take a column for each draw: `fold`, `fold_2`… */
export function foldColumns(folds: readonly Fold[], rows: number): OutputColumn[] {
  const draws: { values: Int32Array; folds: number }[] = [];
  for (const { valid } of folds) {
    const isTaken = (row: number) => draws[draws.length - 1].values[row] >= 0;
    if (draws.length === 0 || valid.some(isTaken))
      draws.push({ values: new Int32Array(rows).fill(-1), folds: 0 });
    const draw = draws[draws.length - 1];
    for (const row of valid) draw.values[row] = draw.folds;
    draw.folds++;
  }
  return draws.map(({ values }, index) => ({ name: index === 0 ? "fold" : `fold_${index + 1}`, values }));
}

export function storeCsv(columns: readonly OutputColumn[], blobs: Blobs): Promise<Hash> {
  return blobs.writeFile((path) => writeFile(path, csvChunks(columns)));
}

/** Leaves out a column whose name repeats an earlier one, ignoring case, because Parquet readers would rename it. */
export function storeParquet(columns: readonly OutputColumn[], blobs: Blobs): Promise<Hash> {
  const names = columns.map(({ name }) => name.toLowerCase());
  return blobs.writeFile((path) =>
    writeParquet(
      path,
      columns.filter((_, index) => names.indexOf(names[index]) === index),
    ),
  );
}
