import { allRows, mean, quantile } from "@foldfarm/core";
import { DAYS_A_YEAR, type SeriesShape } from "../shape.ts";

const DAYS_A_MONTH = DAYS_A_YEAR / 12;
const MINUTES_A_DAY = 1440;

/** The distances between each series' successive moments, ascending. */
function distancesOf(moments: Float64Array, keys: Float64Array): Float64Array {
  const order = allRows(moments.length)
    .filter((row) => !Number.isNaN(moments[row]))
    .sort((a, b) => keys[a] - keys[b] || moments[a] - moments[b]);
  return Float64Array.from(order, (row, at) =>
    at > 0 && keys[row] === keys[order[at - 1]] ? moments[row] - moments[order[at - 1]] : 0,
  )
    .filter((distance) => distance > 0)
    .sort();
}

/** The usual distance between a series' rows. Undefined if no series has two moments. */
export function findStep(
  moments: Float64Array,
  keys: Float64Array,
  isDate: boolean,
): Pick<SeriesShape, "step" | "months"> | undefined {
  const distances = distancesOf(moments, keys);
  if (distances.length === 0) return undefined;
  // Missing rows only ever lengthen a distance, so the step is among the shorter ones.
  const usual = distances[Math.floor(distances.length / 4)];
  // Single distances between floats are rounded, and their mean is not.
  if (!isDate) return { step: mean(distances.filter((distance) => Math.abs(distance / usual - 1) < 0.1)) };
  const months = Math.round(usual / DAYS_A_MONTH);
  if (Math.abs(usual / months - DAYS_A_MONTH) < 2.5) return { step: months * DAYS_A_MONTH, months };
  const step = Math.max(Math.round(usual * MINUTES_A_DAY), 1) / MINUTES_A_DAY;
  const onGrid = distances.filter(
    (distance) => Math.abs(distance / step - Math.round(distance / step)) < 0.02,
  );
  const isRegular = onGrid.length >= 0.8 * distances.length && quantile(distances, 0.5) < 1.5 * step;
  if (isRegular || step === 1) return { step };
  // Events at any moment are counted by the hour, the day or the week.
  return { step: usual < 1 / 48 ? 1 / 24 : usual < 7 ? 1 : 7 };
}
