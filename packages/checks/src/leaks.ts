import {
  allRows,
  classNames,
  type Column,
  createRng,
  type Finding,
  gather,
  listNames,
  outputCount,
  type RowIndices,
  type Table,
  takeRows,
  type Target,
} from "@foldfarm/core";
import { rowHashes } from "./duplicates.ts";
import { gathered, withFigure } from "./gathered.ts";
import { hasClassRanges, isClassLookup, type Labelled, weighings } from "./leak-classes.ts";
import { explainedByGroups, explainedByOrder, quantityOf } from "./leak-quantities.ts";
import { countGroups } from "./statistics/association.ts";
import { sampleRows } from "./statistics/sample.ts";

/** In fewer rows, a feature can match the target by chance. */
const LEAST_ROWS = 30;
const SAMPLE = { least: 300, most: 5000, cells: 100_000 };
/**
 * A column with missing values is judged on the rows that have a value, if those are at least this share of
 * all rows.
 */
const LEAST_PRESENT = 0.2;
const LEAST_UNITS_A_VALUE = 5;
/**
 * The share of a numeric target's variance that a column must explain to be reported as a leak, or as strong.
 */
const EXPLAINED = { leak: 0.99, strong: 0.98 };

/** A column's sampled rows. */
interface Sampled {
  /** The values, or a category's codes. NaN where missing. */
  readonly values: Float64Array;
  /** For a numeric column: the rows that have a value, if there are enough of them. */
  readonly present?: RowIndices;
  /**
   * The rows that have each value. Absent if there are too many distinct values to predict the target by
   * lookup.
   */
  readonly groups?: number[][];
  /** 1 where missing, and otherwise 0. */
  readonly blanks: Int32Array;
}

function groupsOf(values: ArrayLike<number>, most: number): number[][] | undefined {
  const groups = new Map<number, number[]>();
  for (let row = 0; row < values.length; row++) {
    const group = groups.get(values[row]) ?? [];
    if (group.push(row) === 1 && groups.set(values[row], group).size > most) return undefined;
  }
  return [...groups.values()];
}

function sampledOf(column: Column, mostValues: number): Sampled {
  const isNumber = column.kind === "numeric";
  const values = isNumber
    ? new Float64Array(column.values)
    : new Float64Array(column.codes).map((code) => (code < 0 ? NaN : code));
  const blanks = new Int32Array(values.length).map((_, row) => Number(Number.isNaN(values[row])));
  const present = allRows(values.length).filter((row) => !blanks[row]);
  const isEnough = present.length >= Math.max(LEAST_ROWS, LEAST_PRESENT * values.length);
  return { values, blanks, groups: groupsOf(values, mostValues), ...(isNumber && isEnough && { present }) };
}

/** Returns a test that gives 1 for a column that gives away the class, and otherwise 0. */
function classJudge(labels: Float64Array, scales: Float64Array): (column: Sampled) => number {
  const ofAll = weighings(labels, scales);
  const isLookup = (groups?: number[][]) => groups && ofAll.some((rows) => isClassLookup(groups, rows));
  return ({ values, present, groups, blanks }) => {
    if (isLookup(groups) || (blanks.includes(1) && isLookup(groupsOf(blanks, 2)))) return 1;
    if (!present) return 0;
    const ofPresent = present.length === labels.length ? ofAll : weighings(gather(labels, present), scales);
    return Number(ofPresent.some((rows) => hasClassRanges(gather(values, present), rows)));
  };
}

/** Returns a test that gives the share of a numeric target that a column explains. */
function quantityJudge(targets: Float64Array): (column: Sampled) => number {
  const quantity = quantityOf(targets);
  // Whether a column is missing can itself give away the target, as when a claim has no date exactly when its
  // amount is zero.
  const tellsBlanks = (blanks: Labelled): boolean => hasClassRanges(targets, blanks);
  return ({ values, present, groups, blanks }) =>
    Math.max(
      Number(weighings(blanks, Float64Array.of(1, 1)).some(tellsBlanks)),
      present ? explainedByOrder(values, present, quantity) : 0,
      groups ? explainedByGroups(groups, quantity) : 0,
    );
}

/**
 * Samples up to an equal number of rows from each class, so that rare classes are included. `scales` says how
 * many rows each sampled row of a class stands for.
 */
function sampleByClass(labels: Float64Array, classes: number, size: number) {
  const counts = countGroups({ codes: labels, count: classes });
  const taken = new Float64Array(classes);
  const rng = createRng(0);
  const quota = Math.max(size / classes, LEAST_ROWS);
  const rows = allRows(labels.length).filter((row) => {
    const isTaken = labels.length <= size || rng.uniform() * counts[labels[row]] < quota;
    if (isTaken) taken[labels[row]]++;
    return isTaken;
  });
  return { rows, scales: counts.map((count, label) => count / (taken[label] || 1)) };
}

function judgesFor({ task, values }: Target, tableRows: number, size: number) {
  if (task.kind !== "regression") {
    const { rows, scales } = sampleByClass(values, task.classes.length, size);
    return { rows, judges: [classJudge(gather(values, rows), scales)] };
  }
  const rows = sampleRows(tableRows, size);
  const width = outputCount(task);
  // If there are many targets, as in a spectrum, only a sample of them is checked.
  const judges = Array.from(sampleRows(width, 8), (output) =>
    quantityJudge(Float64Array.from(rows, (row) => values[row * width + output])),
  );
  return { rows, judges };
}

/**
 * Reports the features that on their own predict the target almost without error. It does not remove them.
 * `groupCount` is the number of groups, if the folds keep groups together.
 */
export function leakFindings(table: Table, target: Target, groupCount = Infinity): Finding[] {
  if (table.rows < LEAST_ROWS) return [];
  const size = Math.max(Math.min(SAMPLE.most, SAMPLE.cells / table.columns.length), SAMPLE.least);
  const { rows, judges } = judgesFor(target, table.rows, size);
  const sample = takeRows(table, rows);
  // Copies of a row, and the rows of one group, share values and a target without any leak, so each set
  // counts once.
  const units = Math.min(new Set(rowHashes(sample.columns, sample.rows)).size, groupCount);
  const classes = Math.max(classNames(target.task).length, 1);
  const mostValues = Math.max(
    units / LEAST_UNITS_A_VALUE,
    Math.min(classes + 2, rows.length / LEAST_UNITS_A_VALUE),
  );
  const judged = sample.columns.map((column) => {
    const sampled = sampledOf(column, mostValues);
    return { name: column.name, share: Math.max(...judges.map((judge) => judge(sampled))) };
  });

  const columns = judged.filter(({ share }) => share >= EXPLAINED.leak).map(({ name }) => name);
  const leak: Finding = {
    code: "likely-leak",
    severity: "serious",
    title: "Likely leak:",
    text:
      `${columns.length > 1 ? "each of " : ""}${listNames(columns)} alone gives the target away in all or nearly all ` +
      `rows. If it will not be known when you predict, leave it out with "data.drop".`,
    columns,
  };
  const rest = judged.filter(({ share }) => share < EXPLAINED.leak);
  return [
    ...(columns.length > 0 ? [leak] : []),
    ...gathered(
      "strong-column",
      "warning",
      "One column explains nearly all of the target:",
      withFigure(rest, ({ share }) => share, EXPLAINED.strong),
      "Make sure that it is known before the target is.",
    ),
  ];
}
