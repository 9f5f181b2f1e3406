import {
  findLookalikes,
  findMetric,
  InputError,
  listNames,
  type CategoryColumn,
  type ColumnSettings,
  type Metric,
  type Task,
} from "@foldfarm/core";
import {
  formatCount,
  isUsualMissing,
  LIMITS,
  textColumn,
  type Reading,
  type TableSource,
} from "@foldfarm/data";
import { looksLikeCounts } from "./counts.ts";
import { countLabels, findLabels, labelKey, numberOf } from "./labels.ts";
import { requirePositive, withPositiveLast } from "./positive.ts";

/** With no other hint, more distinct whole numbers than this are a quantity. */
const MOST_INFERRED_CLASSES = 20;
const LEAST_ROWS_TO_PEEK = 20_000;
const PEEKED_ROWS = 2048;

/** What the settings and the metric say about the task, before any value is seen. */
export type TaskHint = Task["kind"] | "classes" | undefined;

export function targetNames({ target }: ColumnSettings): string[] {
  return [target].flat();
}

function hintOfMetric(metric: Metric): TaskHint {
  if (metric.suits.includes("regression")) return "regression";
  return metric.needs === "label" && metric.ordinal ? "ordinal" : "classes";
}

const metricOf = (metric: string | Metric | undefined): Metric | undefined =>
  typeof metric === "string" ? findMetric(metric) : metric;

export function taskHint(settings: ColumnSettings, metric: string | Metric | undefined): TaskHint {
  const hasClasses = settings.classes !== undefined || settings.positive !== undefined;
  const found = metricOf(metric);
  const ofMetric = found && hintOfMetric(found);
  const hint = settings.task ?? ofMetric ?? (hasClasses ? "classes" : undefined);
  const isSeveral = targetNames(settings).length > 1;
  if (isSeveral && hint !== undefined && hint !== "regression") {
    throw new InputError('Several targets must all be for regression. Name one in "data.target".');
  }
  if (hint === "regression" && hasClasses) {
    throw new InputError(
      'Regression has no classes. Remove "data.classes" and "data.positive", or change the metric.',
    );
  }
  return isSeveral ? "regression" : hint;
}

function looksLikeQuantity(labels: readonly string[]): boolean {
  const numbers = labels.map(numberOf).filter((value) => value !== undefined);
  // A few slips among many numbers do not make classes of them: they are refused when the values are read.
  if (numbers.length > MOST_INFERRED_CLASSES) return numbers.length >= 0.9 * labels.length;
  return numbers.length === labels.length && numbers.length > 2 && !numbers.every(Number.isInteger);
}

/**
 * Settles from its first rows that a large table's target is a quantity. Reading and sorting all of its values
 * as labels would take several times as long as the rest of the table.
 */
export async function peekAtTarget(source: TableSource, name: string, reading: Reading): Promise<TaskHint> {
  if (source.rowsAtLeast < LEAST_ROWS_TO_PEEK) return undefined;
  const hintFrom = (column: CategoryColumn): TaskHint => {
    const labels = findLabels(column, reading);
    return labels.length > MOST_INFERRED_CLASSES && looksLikeQuantity(labels) ? "regression" : undefined;
  };
  const cells = source.firstCells?.(name);
  if (cells) return hintFrom(textColumn(name, cells.length, (row) => cells[row]));
  for await (const { columns } of source.read([{ name, asText: true }], PEEKED_ROWS)) {
    return hintFrom(columns[0] as CategoryColumn);
  }
  return undefined;
}

function checkLabels(name: string, labels: readonly string[], rows: number): void {
  const subject = `The target ${JSON.stringify(name)}`;
  if (labels.length < 2) {
    const found = labels.length === 0 ? "no values" : `only the value ${JSON.stringify(labels[0])}`;
    throw new InputError(`${subject} has ${found}. Give rows of at least two classes.`);
  }
  if (labels.length > Math.min(LIMITS.classes, Math.max(rows / 2, MOST_INFERRED_CLASSES))) {
    throw new InputError(
      `${subject} has ${formatCount(labels.length)} distinct values in ${formatCount(rows)} rows. The limit is ` +
        `${formatCount(LIMITS.classes)} classes, with two rows to a class on average. For a quantity, use a ` +
        `regression metric such as "rmse".`,
    );
  }
}

function checkSpellings(name: string, labels: readonly string[]): void {
  const pair = findLookalikes(labels);
  if (!pair) return;
  const difference = pair[0].toLowerCase() === pair[1].toLowerCase() ? "case" : "punctuation";
  throw new InputError(
    `The target ${JSON.stringify(name)} has the labels ${listNames(pair)}, which differ only in ${difference}. ` +
      `Spell them alike, or if they are two classes, list all under "data.classes".`,
  );
}

/** The stated order, in the file's spelling. `readTarget` refuses labels that it leaves out. */
function statedClasses(stated: NonNullable<ColumnSettings["classes"]>, labels: readonly string[]): string[] {
  const spellings = new Map(labels.map((label) => [labelKey(label), label]));
  if (new Set(stated.map(labelKey)).size < stated.length) {
    throw new InputError('"data.classes" has a label twice. List each once.');
  }
  return stated.map((label) => spellings.get(labelKey(label)) ?? String(label));
}

function kindOf(
  name: string,
  classes: readonly string[],
  hint: TaskHint,
  settings: ColumnSettings,
): "binary" | "multiclass" | "ordinal" {
  const subject = `The target ${JSON.stringify(name)} has the classes ${listNames(classes)}`;
  if (hint === "binary" && classes.length > 2) {
    throw new InputError(
      `${subject}, so it is not binary. Change "data.task", or list stray labels under "data.missing".`,
    );
  }
  if (classes.length === 2) return "binary";
  if (hint !== "ordinal") return "multiclass";
  if (settings.classes || classes.every((label) => numberOf(label) !== undefined)) return "ordinal";
  throw new InputError(
    `${subject}, whose rank order is unknown. List them under "data.classes", lowest first.`,
  );
}

/** The positive class goes last. Without a reason to move it the order stays, and so do the hashes of the cells. */
function orderClasses(
  column: CategoryColumn,
  labels: readonly string[],
  { classes: stated, positive }: ColumnSettings,
  metric: Metric | undefined,
): readonly string[] {
  const classes = stated ? statedClasses(stated, labels) : labels;
  if (positive !== undefined) return withPositiveLast(classes, String(positive));
  if (stated || labels.length > 2 || !metric?.dependsOnPositive) return classes;
  return withPositiveLast(labels, requirePositive(column.name, labels, countLabels(column, labels), metric));
}

/** `column` is the one target, as text. */
export function inferTask(
  column: CategoryColumn,
  hint: TaskHint,
  { columns: settings, metric }: { readonly columns: ColumnSettings; readonly metric?: string | Metric },
  reading: Reading,
  notes: string[],
): Task {
  const { name } = column;
  const labels = findLabels(column, reading);
  if (hint === undefined && looksLikeQuantity(labels)) return { kind: "regression", outputs: [name] };
  checkLabels(name, labels, column.codes.length);
  if (!settings.classes) checkSpellings(name, labels);
  const classes = orderClasses(column, labels, settings, metricOf(metric));
  if (hint === undefined && looksLikeCounts(labels, countLabels(column, labels))) {
    notes.push(
      `The target ${JSON.stringify(name)} looks like a count, from ${labels[0]} to ${labels.at(-1)}, and is being ` +
        `treated as ${labels.length} classes. For regression, give --metric rmse or set "data.task" to regression.`,
    );
  }
  for (const label of settings.classes ? [] : classes.filter(isUsualMissing)) {
    notes.push(
      `${JSON.stringify(label)} is one of the target's classes. If it means missing, list it under "data.missing".`,
    );
  }
  return { kind: kindOf(name, classes, hint, settings), classes };
}
