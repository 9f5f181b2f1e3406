/** Breaks a score down by the values of a column. */
import {
  type CategoryColumn,
  type Column,
  gather,
  gatherPredictions,
  hasTwoClasses,
  measure,
  type Metric,
  outputCount,
  selectTarget,
  type Target,
} from "@foldfarm/core";
import { formatCompact } from "@foldfarm/core/format";
import { countLevels, MILLISECONDS_A_DAY } from "@foldfarm/data";
import { type Decided, replicator, standardError } from "@foldfarm/ensemble";
import type { Segment } from "@foldfarm/formats";

/** Labelled rows with the model's answers for them, and the score of them all. */
export interface ScoredAnswers {
  readonly metric: Metric;
  readonly answers: Decided;
  readonly target: Target;
  readonly score: number;
}

interface Grouping {
  readonly labels: readonly string[];
  /** The index of a row's label. */
  groupOf(row: number): number;
}

const RANGES = 5;
const MOST_LEVELS = 12;
/** Dozens of segments are looked at, so the usual two standard errors would flag some by chance. */
const ERRORS_TO_FLAG = 3;
/** With fewer rows, the standard error is itself too uncertain. */
const LEAST_ROWS_TO_FLAG = 30;
const MISSING = "(missing)";
const DIGITS = 6;

function byLevel(column: CategoryColumn): Grouping {
  const counts = countLevels(column);
  const shown = [...counts.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, MOST_LEVELS);
  const places = new Map(shown.map((code, place) => [code, place]));
  return {
    labels: [...shown.map((code) => column.levels[code]), "(others)", MISSING],
    groupOf: (row) =>
      column.codes[row] < 0 ? shown.length + 1 : (places.get(column.codes[row]) ?? shown.length),
  };
}

/** Each value on its own if there are few, and otherwise ranges with about equally many rows. */
function byRange(values: Float64Array, isDate: boolean): Grouping {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  const distinct = sorted.filter((value, at) => value !== sorted[at - 1]);
  const cuts = Array.from(
    { length: RANGES },
    (_, at) => sorted[Math.ceil(((at + 1) * sorted.length) / RANGES) - 1],
  );
  const highs = distinct.length <= MOST_LEVELS ? [...distinct] : [...new Set(cuts)];
  const show = (value: number): string =>
    isDate
      ? new Date(value * MILLISECONDS_A_DAY).toISOString().split("T")[0]
      : formatCompact(Number(value.toPrecision(DIGITS)));
  const labels = highs.map((high, at) => {
    const low = at === 0 ? sorted[0] : distinct.find((value) => value > highs[at - 1])!;
    return low === high ? show(high) : `${show(low)} to ${show(high)}`;
  });
  return {
    labels: [...labels, MISSING],
    groupOf: (row) =>
      Number.isNaN(values[row]) ? highs.length : highs.findIndex((high) => values[row] <= high),
  };
}

/** The weighted means of the prediction and of the truth, where one number says what a row's prediction is. */
function meansOf(
  values: Float64Array,
  { task, values: truth, weights }: Target,
): Pick<Segment, "predicted" | "actual"> {
  const outputs = outputCount(task);
  if (outputs > 1 && !hasTwoClasses(task)) return {};
  let [predicted, actual, total] = [0, 0, 0];
  truth.forEach((value, row) => {
    const weight = weights?.[row] ?? 1;
    predicted += weight * values[(row + 1) * outputs - 1];
    actual += weight * value;
    total += weight;
  });
  return total > 0 ? { predicted: predicted / total, actual: actual / total } : {};
}

function segmentOf(label: string, rows: Uint32Array, whole: ScoredAnswers): Segment {
  const { metric } = whole;
  const { values, sigma, labels } = whole.answers;
  const target = selectTarget(whole.target, rows);
  const outputs = outputCount(target.task);
  const answers = {
    ...gatherPredictions({ outputs, values, sigma }, rows),
    labels: gather(labels, rows),
  };
  const score = measure(metric, answers, target);
  const error =
    Number.isFinite(score) && rows.length > 1 ? standardError(replicator(metric, target)(answers)) : NaN;
  const shortfall = metric.higherIsBetter ? whole.score - score : score - whole.score;
  return {
    label,
    rows: rows.length,
    score: Number.isFinite(score) ? score : null,
    standardError: Number.isFinite(error) ? error : null,
    isWorse: rows.length >= LEAST_ROWS_TO_FLAG && shortfall > ERRORS_TO_FLAG * error,
    ...meansOf(answers.values, target),
  };
}

/** `column` has a value for each of the scored rows. A date is in days since 1970. */
export function segmentsOf(column: Column<Float64Array>, isDate: boolean, whole: ScoredAnswers): Segment[] {
  const grouping = column.kind === "category" ? byLevel(column) : byRange(column.values, isDate);
  const members = grouping.labels.map((): number[] => []);
  for (let row = 0; row < whole.answers.labels.length; row++) members[grouping.groupOf(row)].push(row);
  return members.flatMap((rows, at) =>
    rows.length > 0 ? [segmentOf(grouping.labels[at], Uint32Array.from(rows), whole)] : [],
  );
}
