/** Reads a later file once, and keeps what an evaluation needs of each row. */
import { LaterRows } from "@foldfarm/checks";
import { type Column, type Predictions, type Target } from "@foldfarm/core";
import { renameLevels } from "@foldfarm/data";
import type { ColumnImportance } from "@foldfarm/formats";
import { type BlendModel, fileBatches, type FileOptions, quickImportance } from "@foldfarm/serving";

export interface LaterTable {
  readonly predictions: Predictions;
  /** Absent if the file has no target column. A value that a row lacks is NaN. */
  readonly target?: Target;
  readonly importance: readonly ColumnImportance[];
  /** The values of the most important columns, in that order. */
  readonly leading: readonly Column<Float64Array>[];
  /** One for each layout that the model has column summaries of. */
  readonly tallies: readonly LaterRows[];
}

/** How many of the most important columns the score is broken down by. */
const LEADING_COLUMNS = 6;

function joined(parts: readonly Float64Array[]): Float64Array {
  const whole = new Float64Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

function joinedIfPresent(parts: readonly (Float64Array | undefined)[]): Float64Array | undefined {
  return parts[0] && joined(parts as Float64Array[]);
}

/** Each batch numbers a category's levels afresh. */
function joinedColumn(parts: readonly Column<Float64Array>[]): Column<Float64Array> {
  const [{ name, kind }] = parts;
  if (kind === "numeric")
    return { kind, name, values: joined(parts.flatMap((part) => (part.kind === kind ? [part.values] : []))) };
  const categories = parts.filter((part) => part.kind === kind);
  let before = 0;
  const codes = categories.map((part) => {
    const start = before;
    before += part.levels.length;
    return Float64Array.from(part.codes, (code) => (code < 0 ? code : start + code));
  });
  const levels = categories.flatMap((part) => part.levels);
  return renameLevels({ kind, name, codes: Int32Array.from(joined(codes)), levels }, (level) => level);
}

export async function readLaterTable(
  model: BlendModel,
  path: string,
  options: FileOptions,
): Promise<LaterTable> {
  const tallies = new Map(
    [...model.columnSummaries].map(([layout, saved]) => [layout, new LaterRows(saved)]),
  );
  const freeTexts = [...model.layouts.values()].flatMap(({ texts = [], columns }) =>
    texts.filter((text) => !columns.some(({ name }) => name === text)),
  );
  const batches: { predictions: Predictions; target?: Target; leading: Column<Float64Array>[] }[] = [];
  let importance: readonly ColumnImportance[] | undefined;
  for await (const batch of fileBatches(model, path, options, { withTarget: true })) {
    const { tables, sources, target } = batch;
    importance ??= await quickImportance(model.predictor, batch);
    for (const [layout, tally] of tallies) tally.add(tables.get(layout)!);
    const columns = new Map(
      [...sources.values()].flatMap((rows) => rows.columns.map((own) => [own.name, own])),
    );
    const leading = importance.flatMap(({ name }) =>
      freeTexts.includes(name) ? [] : (columns.get(name) ?? []),
    );
    batches.push({
      predictions: await model.predict(tables),
      target,
      leading: target ? leading.slice(0, LEADING_COLUMNS) : [],
    });
  }
  const [first] = batches;
  const values = joined(batches.map(({ predictions }) => predictions.values));
  const { outputs } = first.predictions;
  return {
    predictions: {
      rows: values.length / outputs,
      outputs,
      values,
      sigma: joinedIfPresent(batches.map(({ predictions }) => predictions.sigma)),
    },
    target: first.target && {
      task: first.target.task,
      values: joined(batches.map(({ target }) => target!.values)),
      weights: joinedIfPresent(batches.map(({ target }) => target!.weights)),
    },
    importance: importance!,
    leading: first.leading.map((_, at) => joinedColumn(batches.map(({ leading }) => leading[at]))),
    tallies: [...tallies.values()],
  };
}
