import { numberOf } from "./labels.ts";

const FEWEST_VALUES = 4;
/** A scale of ratings or digits has no more values than this, unless it starts at 0 and runs to 10. */
const MOST_RATINGS = 10;
/** The largest count is at most this share as common as the commonest. */
const THIN_TAIL = 0.1;

/**
 * Whether ascending labels look like counts of something: whole numbers that thin out towards the largest. Short
 * scales that start above 1, such as wine quality, are ratings. `rows` has the rows of each label.
 */
export function looksLikeCounts(labels: readonly string[], rows: readonly number[]): boolean {
  const values = labels.map((label) => numberOf(label) ?? NaN);
  if (values.length < FEWEST_VALUES || !values.every((value) => Number.isInteger(value) && value >= 0))
    return false;
  const hasRoomToGrow = values[0] <= 1 || values.length > MOST_RATINGS;
  return hasRoomToGrow && rows[rows.length - 1] <= THIN_TAIL * Math.max(...rows);
}
