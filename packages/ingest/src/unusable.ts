import type { CategoryColumn, Column } from "@foldfarm/core";
import { countLevels, isNamedLikeId, type TypedColumn } from "@foldfarm/data";

/** In fewer rows, values can all differ by chance. */
const LEAST_ROWS = 20;
const NEARLY_ALL = 0.95;

export const ID_LIKE = "id-like";

function whyNotCategory(column: CategoryColumn): string | undefined {
  const counts = countLevels(column);
  const filled = counts.reduce((sum, count) => sum + count, 0);
  const levels = column.levels.filter((_, code) => counts[code] > 0);
  if (filled === 0) return "empty";
  if (levels.length <= filled / 2 || (filled < LEAST_ROWS && !isNamedLikeId(column.name))) return undefined;
  return levels.length >= NEARLY_ALL * filled ? ID_LIKE : undefined;
}

/** Whether the values count the rows, from 0 or 1 in any order, or from anywhere in order. */
function countsRows(values: Float64Array): boolean {
  if (values.length < LEAST_ROWS) return false;
  const startsLow = values.every((value) => value >= 0 && value <= values.length);
  // A run of years is a feature.
  const isYears = values[0] > 1000 && values[values.length - 1] < 2200;
  if (!isYears && values.every((value, row) => value === values[0] + row)) return true;
  return startsLow && values.includes(values.length - 1) && distinctCount(values) === values.length;
}

function distinctCount(values: Float64Array): number {
  const sorted = values.toSorted();
  return sorted.reduce(
    (count, value, row) => count + Number(value !== sorted[row - 1] && !Number.isNaN(value)),
    0,
  );
}

function whyNotNumbers(name: string, values: Float64Array): string | undefined {
  if (values.every(Number.isNaN)) return "empty";
  if (values.some((value) => value % 1 !== 0 && !Number.isNaN(value))) return undefined;
  if (countsRows(values)) return ID_LIKE;
  if (!isNamedLikeId(name)) return undefined;
  // Too long for a double, ids get rounded and then repeat.
  const isRounded = values.some((value) => value > Number.MAX_SAFE_INTEGER);
  return isRounded || distinctCount(values) >= NEARLY_ALL * values.length ? ID_LIKE : undefined;
}

/** Why a column should not be a feature, if it should not. Codes that repeat are features, however many. */
export function whyUnusable(
  column: Column<Float64Array>,
  { text }: Pick<TypedColumn, "text">,
): string | undefined {
  if (text && !isNamedLikeId(column.name)) return undefined;
  return column.kind === "category" ? whyNotCategory(column) : whyNotNumbers(column.name, column.values);
}
