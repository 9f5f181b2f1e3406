import { sampleRows } from "@foldfarm/checks/statistics";
import {
  allRows,
  hasTwoClasses,
  InputError,
  mean,
  outputNames,
  outputOf,
  type Predictions,
  type Task,
} from "@foldfarm/core";
import type { Dependence, Explanation } from "@foldfarm/formats";
import type { BlendPredictor } from "../blend-predictor.ts";
import { dependenceOf, leadingSource } from "./dependence.ts";
import type { Effort } from "./effort.ts";
import { byChange, byScore, permutationImportance, type PredictSwapped } from "./importance.ts";
import { predictMixed, UserColumns } from "./mixed-rows.ts";
import type { Sample } from "./sample-file.ts";
import { type BlendRows, countOf, joinRows, savedBackground } from "./source-rows.ts";

/** Fewer rows than this have too few values to shuffle, so the training rows' values are shuffled in with them. */
const LEAST_SHUFFLED_ROWS = 30;
/** A chart can tell about this many lines apart. */
const MOST_OUTPUTS = 6;

function poolFor(rows: BlendRows, { layouts }: BlendPredictor): BlendRows {
  const background = countOf(rows) < LEAST_SHUFFLED_ROWS ? savedBackground(layouts) : undefined;
  if (background) return joinRows(rows, background);
  if (countOf(rows) > 1) return rows;
  throw new InputError(
    "One row is too few to shuffle, and this model was saved without training rows. Give more rows.",
  );
}

/** The positive class of two, the commonest classes of more, or evenly spaced targets. */
function shownOutputs(task: Task, { values, outputs }: Predictions): number[] {
  if (hasTwoClasses(task)) return [1];
  if (task.kind === "regression") return [...sampleRows(outputs, MOST_OUTPUTS)];
  const shares = task.classes.map((_, label) => mean(outputOf(values, outputs, label)));
  const commonest = [...shares.keys()].sort((a, b) => shares[b] - shares[a]).slice(0, MOST_OUTPUTS);
  return commonest.sort((a, b) => a - b);
}

/** Explains a blend on some rows, which must be in a random order. `metric` is the run's, and is used if they have labels. */
export async function explainRows(
  predictor: BlendPredictor,
  { rows: sampled, target }: Sample,
  { metric, effort, signal }: { metric?: string; effort: Effort; signal?: AbortSignal },
): Promise<Explanation> {
  const { task, blend, layouts } = predictor;
  const userColumns = new UserColumns(layouts);
  const { names } = userColumns;
  const [rows, pool] = [countOf(sampled), poolFor(sampled, predictor)];
  const predictSwapped: PredictSwapped = async (own, swapped, donors) => {
    // Predicting never waits for anything, so without this pause an interruption would not be noticed.
    if (signal) await new Promise(setImmediate);
    signal?.throwIfAborted();
    return predictMixed(
      predictor,
      userColumns,
      pool,
      names.map((_, column) => (column === swapped ? donors : own)),
    );
  };
  const usual = await predictSwapped(allRows(rows), 0, allRows(rows));
  const yardstick = target
    ? byScore(usual, target, metric, blend.decision)
    : byChange(usual, task.kind === "regression");
  const sizes = { rows, pooled: countOf(pool), repeats: effort.repeats };
  const importance = await permutationImportance(names, sizes, predictSwapped, yardstick);

  const outputs = shownOutputs(task, usual);
  const sources = userColumns.sourcesIn(pool);
  const saved = [...layouts.values()];
  const dates = saved
    .flatMap((layout) => [...layout.sources, ...(layout.related?.sources ?? [])])
    .filter(({ type }) => type.kind === "date");
  const freeTexts = saved.flatMap(({ texts = [], columns }) =>
    texts.filter((text) => !columns.some(({ name }) => name === text)),
  );
  const dependence: Dependence[] = [];
  for (const { name } of importance) {
    if (dependence.length === effort.plots) break;
    if (freeTexts.includes(name)) continue;
    const column = names.indexOf(name);
    const shown = leadingSource(sources[column], outputOf(usual.values, usual.outputs, outputs[0]));
    const isDate = dates.some((date) => date.name === shown.name);
    const request = { name, column, shown, isDate, outputs, rows: Math.min(rows, effort.plotRows) };
    const found = await dependenceOf(request, predictSwapped);
    if (found) dependence.push(found);
  }
  return {
    rows,
    ...(target && { metric: yardstick.metric, score: yardstick.score }),
    importance,
    predicts: task.kind === "regression" ? "values" : "probabilities",
    outputs: outputs.map((output) => outputNames(task)[output]),
    dependence,
  };
}
