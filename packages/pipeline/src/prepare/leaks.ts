import { listNames, outputCount, type Column, type Finding, type Table, type Target } from "@foldfarm/core";

/** In fewer rows, a feature can match the target by chance. */
const LEAST_ROWS = 30;
/** Few honest features match the target even on so small a sample, so few are tested on all rows. */
const SAMPLE_ROWS = 256;
const MOST_LOOKUP_VALUES = 1_000;
const LEAST_ROWS_A_VALUE = 5;

type Values = Float32Array | Int32Array;
type TargetAt = (row: number) => number;

/** Whether each of a few values, missing included, always has one target. */
function isLookup(values: Values, targetAt: TargetAt): boolean {
  const most = Math.min(MOST_LOOKUP_VALUES, values.length / LEAST_ROWS_A_VALUE);
  const seen = new Map<number, number>();
  for (let row = 0; row < values.length; row++) {
    if (!seen.has(values[row])) seen.set(values[row], targetAt(row));
    if (seen.size > most || seen.get(values[row]) !== targetAt(row)) return false;
  }
  return seen.size > 1;
}

/** Missing values sort last, as one value. */
function sortedBy(values: Values, rows: Uint32Array): Uint32Array {
  const key = (row: number): number => (Number.isNaN(values[row]) ? Number.MAX_VALUE : values[row]);
  return rows.toSorted((a, b) => key(a) - key(b));
}

/** Whether, along the sorted rows, each class is one run, or a quantity only rises or only falls. */
function isOrdered(values: Values, rows: Uint32Array, targetAt: TargetAt, isQuantity: boolean): boolean {
  const passed = new Set<number>();
  let [direction, ties] = [0, 0];
  for (let at = 1; at < rows.length; at++) {
    const [before, now] = [targetAt(rows[at - 1]), targetAt(rows[at])];
    if (before === now) continue;
    if (Object.is(values[rows[at - 1]], values[rows[at]])) {
      // As floats, a few close quantities become equal.
      if (!isQuantity || ++ties > rows.length / 20) return false;
    } else if (isQuantity) {
      direction ||= Math.sign(now - before);
      if (Math.sign(now - before) !== direction) return false;
    } else if (passed.add(before).has(now)) return false;
  }
  return true;
}

function predictsPerfectly(column: Column, { task, values: targets }: Target): boolean {
  const values = column.kind === "numeric" ? column.values : column.codes;
  const isQuantity = task.kind === "regression";
  const width = isQuantity ? outputCount(task) : 1;
  const evenRows = (count: number): Uint32Array =>
    new Uint32Array(count).map((_, at) => Math.floor((at * values.length) / count));
  const sample =
    column.kind === "numeric" && sortedBy(values, evenRows(Math.min(SAMPLE_ROWS, values.length)));
  return Array.from({ length: width }, (_, output) => (row: number) => targets[row * width + output]).some(
    (targetAt) =>
      isLookup(values, targetAt) ||
      (sample &&
        isOrdered(values, sample, targetAt, isQuantity) &&
        isOrdered(values, sortedBy(values, evenRows(values.length)), targetAt, isQuantity)),
  );
}

/** One sentence on the features that, each alone, predict the target without error. They stay features. */
export function leakFindings(table: Table, target: Target): Finding[] {
  if (table.rows < LEAST_ROWS) return [];
  const names = table.columns.filter((column) => predictsPerfectly(column, target)).map(({ name }) => name);
  if (names.length === 0) return [];
  return [
    {
      code: "likely-leak",
      severity: "serious",
      title: "Likely leak:",
      columns: names,
      text:
        `${names.length > 1 ? "each of " : ""}${listNames(names)} alone predicts the target perfectly. ` +
        `If new rows will not have that knowledge, leave it out with "data.drop".`,
    },
  ];
}
