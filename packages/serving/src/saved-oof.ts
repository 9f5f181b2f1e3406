import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import {
  allRows,
  InputError,
  interleave,
  outputCount,
  type Predictions,
  type Target,
  unpack,
} from "@foldfarm/core";
import { type FileColumn, readColumns } from "@foldfarm/data";
import type { ScoredRows } from "@foldfarm/ensemble";
import type { Manifest } from "@foldfarm/formats";
import { labelKey } from "@foldfarm/ingest";
import { findSigmaNames } from "@foldfarm/submission";

/** An artifact's out-of-fold predictions. Every array has a place for each training row, scored or not. */
export interface SavedOof {
  readonly predictions: Predictions;
  /** The true values. Their weights, groups and times are in `scored`. */
  readonly target: Target;
  readonly ids?: readonly string[];
  /** The fold that validated each row, or -1. With repeated folds, those of the first draw. */
  readonly folds?: Float64Array;
  /** For an artifact of release 0.1.0 this has only `rows`, and `isComplete` is false. */
  readonly scored: ScoredRows;
  readonly isComplete: boolean;
}

const FOLD_COLUMN = "fold";

function damaged(path: string): InputError {
  return new InputError(
    `${JSON.stringify(path)} is missing or damaged. Copy the whole of the run's folder again.`,
  );
}

function truthOf({ task }: Manifest, columns: readonly FileColumn["values"][]): Float64Array {
  if (task.kind === "regression") return interleave(columns as Float64Array[]);
  const indices = new Map<unknown, number>(task.classes.map((label, index) => [label, index]));
  const byKey = new Map(task.classes.map((label, index) => [labelKey(label), index]));
  return Float64Array.from(
    columns[0] as string[],
    (label) => indices.get(label) ?? byKey.get(labelKey(label)) ?? NaN,
  );
}

async function readScored(path?: string): Promise<ScoredRows | undefined> {
  if (path === undefined) return undefined;
  try {
    const scored = unpack<ScoredRows>(await readFile(path));
    if (scored.rows instanceof Uint32Array) return scored;
  } catch {
    // Bytes that are not CBOR are refused below, like CBOR that holds something else.
  }
  throw damaged(path);
}

/** `path` and `scoredPath` say where the artifact's `oof` and `scored` files are. */
export async function readSavedOof(manifest: Manifest, path: string, scoredPath?: string): Promise<SavedOof> {
  const { task, id, rows } = manifest;
  if (!existsSync(path)) throw damaged(path);
  const text = [id ?? [], task.kind === "regression" ? [] : manifest.target].flat();
  const read = await readColumns({ path, name: "oof.parquet" }, { text });
  const byName = new Map(read.map(({ name, values }) => [name, values]));
  const columnsOf = (names: readonly string[]): FileColumn["values"][] =>
    names.map((name) => {
      if (byName.get(name)?.length !== rows) throw damaged(path);
      return byName.get(name)!;
    });
  const matrixOf = (names: readonly string[]): Float64Array => interleave(columnsOf(names) as Float64Array[]);

  const outputs = outputCount(task);
  const values = matrixOf(manifest.predictionColumns);
  const sigmas = findSigmaNames([...byName.keys()], task);
  // The file has no folds if the id or the target took that column's name.
  const isNameTaken = [id, ...manifest.target].some((name) => name?.toLowerCase() === FOLD_COLUMN);
  const scored = await readScored(scoredPath);
  return {
    predictions: { rows, outputs, values, sigma: sigmas.length > 0 ? matrixOf(sigmas) : undefined },
    target: { task, values: truthOf(manifest, columnsOf(manifest.target)) },
    ids: id === undefined ? undefined : (byName.get(id) as string[] | undefined),
    folds: isNameTaken ? undefined : (byName.get(FOLD_COLUMN) as Float64Array | undefined),
    scored: scored ?? { rows: allRows(rows).filter((row) => !Number.isNaN(values[row * outputs])) },
    isComplete: scored !== undefined,
  };
}
