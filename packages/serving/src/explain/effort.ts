import type { BlendPredictor } from "../blend-predictor.ts";
import { MOST_QUANTILES } from "./grid.ts";
import { UserColumns } from "./mixed-rows.ts";

/** How much work an explanation may take. */
export interface Effort {
  /** About how many rows are predicted to measure importance. A wide table gets fewer rows, down to `leastRows`. */
  readonly predictions: number;
  readonly leastRows: number;
  readonly repeats: number;
  /** How many columns get a dependence plot, and how many rows are averaged at each of its points. */
  readonly plots: number;
  readonly plotRows: number;
}

/** With fewer rows than this, a dependence plot would show those rows and not the table. */
const LEAST_PLOT_ROWS = 24;

const columnCount = ({ layouts }: BlendPredictor): number => new UserColumns(layouts).names.length;

export function rowsWithin({ predictions, leastRows, repeats }: Effort, predictor: BlendPredictor): number {
  return Math.max(Math.floor(predictions / repeats / columnCount(predictor)), leastRows);
}

/** A forecast of the time that an explanation takes, from the sizes of the blend's models. */
export function secondsFor(effort: Effort, predictor: BlendPredictor): number {
  const shuffled = rowsWithin(effort, predictor) * effort.repeats * columnCount(predictor);
  const plotted = effort.plots * MOST_QUANTILES * effort.plotRows;
  return (shuffled + plotted) * predictor.slices * predictor.sliceSeconds;
}

/** The same effort with fewer rows, if the blend is too slow for it to take about `seconds`. */
export function effortWithin(seconds: number, effort: Effort, predictor: BlendPredictor): Effort {
  const share = Math.min(seconds / secondsFor(effort, predictor), 1);
  return {
    ...effort,
    predictions: share * effort.predictions,
    plotRows: Math.max(Math.floor(share * effort.plotRows), LEAST_PLOT_ROWS),
  };
}
