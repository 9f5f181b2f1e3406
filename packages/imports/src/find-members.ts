import {
  hasTwoClasses,
  InputError,
  listNames,
  outputCount,
  outputNames,
  type RowIndices,
  suggest,
  type Target,
  type Task,
  taskWords,
} from "@foldfarm/core";
import type { FileColumn } from "@foldfarm/data";
import { labelKey } from "@foldfarm/ingest";
import { findOutputGroups } from "@foldfarm/submission";
import type { ForeignFile } from "./foreign-file.ts";

export interface NumberColumn {
  readonly name: string;
  readonly values: Float64Array;
}

/** One model's columns, in the task's order. With two classes, there may be only the positive class's. */
export interface FoundMember {
  readonly name: string;
  readonly columns: readonly NumberColumn[];
  /** True if the columns were matched to outputs by position, because their names did not say. */
  readonly isPositional?: boolean;
  /** True if matching the columns by name changed their order. */
  readonly isReordered?: boolean;
}

/** A first check of this many rows rules out most columns as copies of the target. */
const GLANCE_ROWS = 16;
const SAMPLED_ROWS = 10_000;

export const isNumbers = (column: FileColumn): column is NumberColumn =>
  column.values instanceof Float64Array;
const namesOf = (columns: readonly FileColumn[]): string[] => columns.map(({ name }) => name);

/** The share of rows in which a column holds the target's first column, by label or by class index. */
function agreement(
  { values }: FileColumn,
  places: RowIndices,
  { task, values: truth }: Target,
  sampled = SAMPLED_ROWS,
): number {
  const width = truth.length / places.length;
  const labels = task.kind === "regression" ? undefined : task.classes.map(labelKey);
  const isTruth = (value: string | number, actual: number): boolean =>
    labels
      ? value === actual || labelKey(value) === labels[actual]
      : Math.abs(Number(value) - actual) <= 1e-6 * Math.abs(actual);
  const stride = Math.ceil(places.length / sampled);
  let [same, seen] = [0, 0];
  for (let row = 0; row < places.length; row += stride, seen++)
    same += +isTruth(values[places[row]], truth[row * width]);
  return same / seen;
}

/** Drops the copy of the target that OOF files often have. Throws if that copy shows that the rows do not match ours. */
export function withoutTruth(
  file: ForeignFile,
  places: RowIndices,
  target: Target,
  targetNames: readonly string[],
): FileColumn[] {
  const copies = file.columns.filter((column) =>
    [GLANCE_ROWS, SAMPLED_ROWS].every((rows) => agreement(column, places, target, rows) === 1),
  );
  const namesakes = file.columns.filter(({ name }) => targetNames.includes(name));
  const rest = file.columns.filter((column) => !copies.includes(column) && !namesakes.includes(column));
  // If there are no other numbers, a column with the target's name holds predictions, as in a submission.
  if (!rest.some(isNumbers))
    return copies.length < file.columns.length
      ? file.columns.filter((column) => !copies.includes(column))
      : [...file.columns];
  const stranger = namesakes.find((column) => column.name === targetNames[0] && !copies.includes(column));
  const holdsLabels =
    target.task.kind !== "regression" &&
    stranger &&
    new Set<unknown>(stranger.values).size <= outputCount(target.task) + 1;
  if (holdsLabels && copies.length === 0 && agreement(stranger, places, target) > 0) {
    const share = Math.round(100 * agreement(stranger, places, target));
    throw new InputError(
      `The column ${JSON.stringify(stranger.name)} of ${file.origin} agrees with the training table's target in only ${share}% of rows, so its ` +
        `rows are different or in another order. Save it with the id column; or, if that column holds predicted labels, name the probabilities in "columns".`,
    );
  }
  return stranger && !holdsLabels ? [stranger, ...rest] : rest;
}

export function namedColumns(file: ForeignFile, names: readonly string[]): FileColumn[] {
  return names.map((name) => {
    const column = file.columns.find((candidate) => candidate.name === name);
    if (column) return column;
    throw new InputError(
      `${file.origin} has no column ${JSON.stringify(name)}. ${suggest(name, namesOf(file.columns))}`,
    );
  });
}

function sumToOne([first, second]: readonly NumberColumn[]): boolean {
  return first.values.every(
    (value, row) => !(Math.abs(value + second.values[row] - 1) > 0.01) || value + second.values[row] === 0,
  );
}

const FRACTION = /^\s*-?\d*[.,]\d+(e[-+]?\d+)?\s*$/i;

/** One bad cell makes a column of numbers read as text. Report it, or the column would be silently ignored. */
function checkNoStrayText(origin: string, { name, values }: FileColumn): void {
  if (
    values instanceof Float64Array ||
    values.filter((cell) => FRACTION.test(cell)).length <= values.length / 2
  )
    return;
  const row = values.findIndex((cell) => !FRACTION.test(cell) && Number.isNaN(Number(cell)));
  if (row < 0) return;
  throw new InputError(
    `Row ${row + 1} of ${origin} has ${JSON.stringify(values[row].slice(0, 60))} in ${JSON.stringify(name)}, which is not a number. ` +
      `Correct it, or pick the other columns with "columns".`,
  );
}

/** Groups a file's columns into models: by class name where they have names, else by position. */
export function findMembers(origin: string, candidates: readonly FileColumn[], task: Task): FoundMember[] {
  for (const column of candidates) checkNoStrayText(origin, column);
  const numbers = candidates.filter(isNumbers);
  const outputs = outputCount(task);
  const groups = outputs > 1 ? findOutputGroups(namesOf(numbers), task) : [];
  const named = groups.map(({ stem, columns }) => ({
    name: stem,
    columns: columns.map((index) => numbers[index]),
    isReordered: columns.some((index, at) => index < columns[at - 1]),
  }));
  const isBinary = hasTwoClasses(task);
  // Columns named 0 and 1 could be two models. They count as two classes only if they sum to 1.
  const isPair = (columns: readonly NumberColumn[]) => !isBinary || sumToOne(columns);
  if (named.length > 0 && named.every(({ columns }) => isPair(columns))) return named;
  if (numbers.length === outputs && isPair(numbers))
    return [{ name: "", columns: numbers, isPositional: true }];
  if (numbers.length > 0 && (isBinary || outputs === 1))
    return numbers.map((column) => ({ name: column.name, columns: [column] }));
  const found =
    numbers.length > 0
      ? `${numbers.length} columns of numbers (${listNames(namesOf(numbers))})`
      : "no column of numbers";
  throw new InputError(
    `${origin} has the wrong shape: it has ${found}, and a member needs the ${taskWords(task).output} of each of ${listNames(outputNames(task))}. ` +
      `Save those, or pick them with "columns".`,
  );
}
