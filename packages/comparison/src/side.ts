import { readFile } from "node:fs/promises";
import {
  classNames,
  gather,
  gatherPredictions,
  outputCount,
  type RowIndices,
  type Target,
  targetWidth,
  type Task,
} from "@foldfarm/core";
import { decide } from "@foldfarm/ensemble";
import { parseManifest } from "@foldfarm/formats";
import { labelKey } from "@foldfarm/ingest";
import { readSavedOof } from "@foldfarm/serving";
import type { ComparedFiles } from "./request.ts";

/** The rows behind one run's score. Every array has a place for each of them. */
export interface Side {
  readonly target: Target;
  readonly values: Float64Array;
  readonly sigma?: Float64Array;
  readonly labels: Int32Array;
  readonly folds?: Float64Array;
  /** Ways to recognise a row in another run, best first: its id, the hash of its cells, and its position. */
  readonly keys: readonly (ArrayLike<string | number> | undefined)[];
  /** False for an artifact of release 0.1.0, which kept no weights, groups, times or cross-fitted labels. */
  readonly isComplete: boolean;
}

export async function readSide(files: ComparedFiles): Promise<Side> {
  const manifest = parseManifest(await readFile(files.manifest, "utf8"), files.manifest);
  const { predictions, target, ids, folds, scored, isComplete } = await readSavedOof(
    manifest,
    files.oof,
    files.scored,
  );
  const { labels, weights, groups, times, rowHashes } = scored;
  // Under forward folds the earliest span has predictions but is not scored. Release 0.1.0 did not mark those rows.
  const hasUnscoredSpan = !isComplete && scored.rows.length > manifest.score.rows;
  const rows = hasUnscoredSpan ? scored.rows.filter((row) => folds?.[row] !== 0) : scored.rows;
  const { task } = target;
  const { outputs, values, sigma } = gatherPredictions(predictions, rows);
  return {
    target: { task, values: gather(target.values, rows, targetWidth(task)), weights, groups, times },
    values,
    sigma,
    labels: labels ?? decide(manifest.blend.decision, { values, outputs }),
    folds: folds && gather(folds, rows),
    keys: [
      ids && Array.from(rows, (row) => ids[row]),
      rowHashes?.length ? gather(rowHashes, rows) : undefined,
      rows,
    ],
    isComplete,
  };
}

/** The side with its classes in the order of `task`. Undefined if it predicts something else. */
export function inOrderOf(task: Task, side: Side): Side | undefined {
  const { target, values, labels } = side;
  const outputs = outputCount(task);
  const isRegression = task.kind === "regression";
  if (outputCount(target.task) !== outputs || (target.task.kind === "regression") !== isRegression)
    return undefined;
  if (isRegression) return side;
  const wanted = task.classes.map(labelKey);
  const places = classNames(target.task).map((label) => wanted.indexOf(labelKey(label)));
  if (places.includes(-1)) return undefined;
  const moved = new Float64Array(values.length);
  values.forEach((value, at) => (moved[at - (at % outputs) + places[at % outputs]] = value));
  return {
    ...side,
    target: { ...target, task, values: target.values.map((label) => places[label]) },
    values: moved,
    labels: labels.map((label) => places[label]),
  };
}

/** Splits places in `rows` by the fold that validated them. */
export function placesByFold({ folds }: Side, rows: RowIndices): RowIndices[] {
  const places = new Map<number, number[]>();
  rows.forEach((row, place) => {
    const fold = folds?.[row] ?? 0;
    if (!places.has(fold)) places.set(fold, []);
    places.get(fold)!.push(place);
  });
  return [...places].sort(([a], [b]) => a - b).map(([, own]) => Uint32Array.from(own));
}
