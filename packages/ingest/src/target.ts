import { type CategoryColumn, gather, InputError, interleave, listNames, type Target } from "@foldfarm/core";
import {
  badCells,
  findSentinels,
  formatCount,
  isMissingNumber,
  spreadLevels,
  toNumbers,
  type RawColumn,
  type RawTable,
  type Reading,
} from "@foldfarm/data";
import { columnNamed } from "./input.ts";
import { labelKey } from "./labels.ts";
import type { Layout } from "./layout.ts";
import { sentinelNote } from "./sources.ts";

/** A value that more of a target's rows have is an outcome, such as a lost stake, and not a mark for "unknown". */
const MOST_SENTINEL_SHARE = 0.3;

/** The file's row count, and the rows that have a target. */
export interface KeptRows {
  readonly of: number;
  readonly rows: Uint32Array;
}

/** What to do about a label that is none of the classes. A saved model's settings can no longer be changed. */
const REMEDIES = {
  training: 'Correct it, or list it under "data.classes" or "data.missing".',
  later: "Correct it, or leave the cell blank. To predict a new class, train again on rows that have it.",
};

function classIndices(
  column: CategoryColumn,
  classes: readonly string[],
  reading: Reading,
  remedy: string,
): Float64Array {
  const indices = new Map(classes.map((label, index) => [labelKey(label), index]));
  const strays: number[] = [];
  const byLevel = column.levels.map((level, code) => {
    const text = level.trim();
    const index = indices.get(labelKey(text));
    if (index !== undefined) return index;
    if (!isMissingNumber(text) && !reading.missing.has(text)) strays.push(code);
    return NaN;
  });
  if (strays.length > 0) {
    throw badCells(column, strays, reading, `is not one of the classes ${listNames(classes)}. ${remedy}`);
  }
  return spreadLevels(column.codes, byLevel, NaN, new Float64Array(column.codes.length));
}

function refuseBadWeights(
  name: string,
  weights: Float64Array,
  rowInFile: (row: number) => number,
  origin: string,
): void {
  const bad = weights.findIndex((weight) => !(weight >= 0));
  if (bad >= 0) {
    throw new InputError(
      `Row ${rowInFile(bad) + 1} of ${origin} has ${Number.isNaN(weights[bad]) ? "no value" : weights[bad]} ` +
        `in the weight column ${JSON.stringify(name)}. Give every row a weight of zero or more.`,
    );
  }
}

function checkWeights(name: string, weights: Float64Array, kept: KeptRows | undefined, origin: string): void {
  refuseBadWeights(name, weights, (row) => kept?.rows[row] ?? row, origin);
  if (weights.every((weight) => weight === 0)) {
    throw new InputError(`Every weight in ${JSON.stringify(name)} is zero. Give some rows a positive one.`);
  }
}

type TargetLayout = Pick<Layout, "targets" | "task" | "weight" | "statedTargets">;

/** Each target column's class indices or values, with NaN where a row has none. */
function targetOutputs(
  raw: RawTable,
  { targets, task, statedTargets }: TargetLayout,
  reading: Reading,
  notes: string[],
  remedy = REMEDIES.training,
): Float64Array[] {
  const valuesOf = (column: RawColumn): Float64Array => {
    if (task.kind !== "regression")
      return classIndices(column as CategoryColumn, task.classes, reading, remedy);
    const { name } = column;
    const values = toNumbers(column, reading);
    const found = statedTargets?.includes(name) ? [] : findSentinels(values, MOST_SENTINEL_SHARE).found;
    notes.push(...found.map((sentinel) => sentinelNote(sentinel, [name])));
    return found.length > 0
      ? toNumbers({ kind: "numeric", name, values }, reading, { kind: "number", sentinels: found })
      : values;
  };
  return targets.map((name) => valuesOf(columnNamed(raw, name)!));
}

/** The target of every row, with NaN for each value that a row lacks. Such a row needs no weight. */
export function readPartialTarget(raw: RawTable, layout: TargetLayout, reading: Reading): Target {
  const outputs = targetOutputs(raw, layout, reading, [], REMEDIES.later);
  const target = { task: layout.task, values: interleave(outputs) };
  const weightColumn = columnNamed(raw, layout.weight);
  if (!weightColumn) return target;
  const weights = toNumbers(weightColumn, reading).map((weight, row) =>
    outputs.some((output) => Number.isNaN(output[row])) ? 0 : weight,
  );
  refuseBadWeights(weightColumn.name, weights, (row) => (reading.rowsBefore ?? 0) + row, reading.origin);
  return { ...target, weights };
}

/** A row without its whole target can be neither learnt from nor scored, so it is left out. */
export function readTarget(
  raw: RawTable,
  layout: TargetLayout,
  reading: Reading,
  notes: string[],
): { target: Target; kept?: KeptRows } {
  const { targets, task, weight } = layout;
  const outputs = targetOutputs(raw, layout, reading, notes);
  const gappy = outputs.filter((output) => output.includes(NaN));
  let kept: KeptRows | undefined;
  if (gappy.length > 0) {
    const rows = Uint32Array.from(gappy[0].keys()).filter((row) =>
      gappy.every((output) => !Number.isNaN(output[row])),
    );
    if (rows.length === 0) {
      throw new InputError(
        `No row of ${reading.origin} has a value in ${listNames(targets)}. Give labelled rows.`,
      );
    }
    kept = { of: raw.rows, rows };
    notes.push(
      `Rows of ${reading.origin} that have no target were left out: ${formatCount(raw.rows - rows.length)} of ` +
        `${formatCount(raw.rows)}.`,
    );
  }
  const keep = (values: Float64Array): Float64Array => (kept ? gather(values, kept.rows) : values);
  const target = { task, values: interleave(outputs.map(keep)) };
  const weightColumn = columnNamed(raw, weight);
  if (!weightColumn) return { target, kept };
  const weights = keep(toNumbers(weightColumn, reading));
  checkWeights(weightColumn.name, weights, kept, reading.origin);
  return { target: { ...target, weights }, kept };
}

export function keepIds(ids: string[] | undefined, kept: KeptRows | undefined): string[] | undefined {
  return ids && kept ? Array.from(kept.rows, (row) => ids[row]) : ids;
}
