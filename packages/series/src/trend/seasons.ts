import { dot } from "@foldfarm/core";
import type { Panel } from "../panel.ts";
import type { Timeline } from "../timeline.ts";
import type { Cycle } from "./cycles.ts";

/** What one cycle adds to a row: by its bin if all series share it, and otherwise by its series and bin. */
export interface Season {
  readonly cycle: string;
  readonly isShared: boolean;
  readonly effects: Float32Array;
}

export interface FittedSeasons {
  readonly seasons: readonly Season[];
  /** The seasons' sum at each place of the panel. */
  readonly sums: Float64Array;
  /** The same without each row's own turn of a cycle, and so only as right as it will be for later rows. */
  readonly heldOutSums: Float64Array;
}

/** Where each place of the panel falls in one cycle's table. */
interface Binning {
  readonly cycle: string;
  readonly isShared: boolean;
  readonly size: number;
  readonly cells: Uint32Array;
  /** Rows have the same visit if they fall in one cell during one turn of the cycle. */
  readonly visits: Uint32Array;
}

/** A table with far more cells than there are rows would be almost empty. */
const MOST_CELLS_A_ROW = 3;
const PENALTY = 0.05;
const SWEEPS = 200;
/** Means of few turns are too mild, so the shares may add up to a little over 1. */
const MOST_TOTAL_SHARE = 1.1;

function binPanel(cycle: Cycle, panel: Panel, timeline: Timeline): Binning[] {
  const { order, series, ticks, starts } = panel;
  const count = starts.length - 1;
  const bins = order.map((row) => cycle.binOf(timeline, row));
  const hasOwn = count > 1 && count * cycle.bins <= MOST_CELLS_A_ROW * order.length;
  return (hasOwn ? [true, false] : [true]).map((isShared) => {
    const size = cycle.bins * (isShared ? 1 : count);
    const cells = isShared ? bins : bins.map((bin, at) => series[at] * cycle.bins + bin);
    const visits = new Uint32Array(order.length);
    // A visit is known by the place of its first row.
    const latest = new Int32Array(size).fill(-1);
    for (const at of panel.byTime) {
      const cell = cells[at];
      if (latest[cell] < 0 || ticks[at] - ticks[latest[cell]] > cycle.length / 2) latest[cell] = at;
      visits[at] = latest[cell];
    }
    return { cycle: cycle.name, isShared, size, cells, visits };
  });
}

/** Each cell's weighted mean, and each place's mean over its cell's other visits, which is NaN if there are none. */
function cellMeans({ size, cells, visits }: Binning, values: Float64Array, weights: Float64Array) {
  const [sums, totals] = [new Float64Array(size), new Float64Array(size)];
  const [visitSums, visitTotals] = [new Float64Array(cells.length), new Float64Array(cells.length)];
  for (let at = 0; at < cells.length; at++) {
    sums[cells[at]] += weights[at] * values[at];
    totals[cells[at]] += weights[at];
    visitSums[visits[at]] += weights[at] * values[at];
    visitTotals[visits[at]] += weights[at];
  }
  const heldOut = new Float32Array(cells.length);
  for (let at = 0; at < cells.length; at++) {
    const others = totals[cells[at]] - visitTotals[visits[at]];
    heldOut[at] =
      others > 1e-9 * totals[cells[at]] ? (sums[cells[at]] - visitSums[visits[at]]) / others : NaN;
  }
  return { means: sums.map((sum, cell) => sum / totals[cell] || 0), heldOut };
}

/** Weighted least squares with no negative share, by coordinate descent. NaN counts as 0. */
function fitShares(
  columns: readonly Float32Array[],
  values: Float64Array,
  weights: Float64Array,
): Float64Array {
  const count = columns.length;
  const gram = columns.map(() => new Float64Array(count));
  const [aims, row] = [new Float64Array(count), new Float64Array(count)];
  for (let at = 0; at < values.length; at++)
    for (let a = 0; a < count; a++) {
      const weighted = weights[at] * (row[a] = columns[a][at] || 0);
      aims[a] += weighted * values[at];
      for (let b = 0; b <= a; b++) gram[a][b] += weighted * row[b];
    }
  for (let a = 0; a < count; a++) for (let b = 0; b < a; b++) gram[b][a] = gram[a][b];
  const shares = new Float64Array(count);
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (let a = 0; a < count; a++) {
      shares[a] = 0;
      shares[a] = Math.max((aims[a] - dot(gram[a], shares)) / (gram[a][a] * (1 + PENALTY)) || 0, 0);
    }
  const total = shares.reduce((sum, share) => sum + share, 0);
  return shares.map((share) => share * Math.min(MOST_TOTAL_SHARE / total, 1));
}

/**
 * Gives a function that estimates every cycle's effects on some values, for all series together and for each alone.
 * It mixes the estimates by how well they predict one turn of a cycle from the other turns, so a cycle that does not
 * repeat gets no share.
 */
export function seasonFitter(
  cycles: readonly Cycle[],
  panel: Panel,
  timeline: Timeline,
): (values: Float64Array, weights: Float64Array) => FittedSeasons {
  const binnings = cycles.flatMap((cycle) => binPanel(cycle, panel, timeline));
  return (values, weights) => {
    const estimates = binnings.map((binning) => cellMeans(binning, values, weights));
    const shares = fitShares(
      estimates.map(({ heldOut }) => heldOut),
      values,
      weights,
    );
    const [sums, heldOutSums] = [new Float64Array(values.length), new Float64Array(values.length)];
    const seasons = binnings.flatMap(({ cycle, isShared, cells }, index): Season[] => {
      const [share, { means, heldOut }] = [shares[index], estimates[index]];
      if (share === 0) return [];
      for (let at = 0; at < cells.length; at++) {
        sums[at] += share * means[cells[at]];
        heldOutSums[at] += share * (Number.isNaN(heldOut[at]) ? means[cells[at]] : heldOut[at]);
      }
      return [{ cycle, isShared, effects: new Float32Array(means.map((effect) => share * effect)) }];
    });
    return { seasons, sums, heldOutSums };
  };
}

/** The sum of the seasons' effects on each row. A series that training did not have gets the shared ones. */
export function applySeasons(
  seasons: readonly Season[],
  cycles: readonly Cycle[],
  timeline: Timeline,
  series: Int32Array,
): Float64Array {
  const sums = new Float64Array(timeline.rows);
  for (const { cycle: name, isShared, effects } of seasons) {
    const cycle = cycles.find((candidate) => candidate.name === name)!;
    for (let row = 0; row < timeline.rows; row++) {
      if (!isShared && series[row] < 0) continue;
      // A row with no time has no bin.
      sums[row] += effects[cycle.binOf(timeline, row) + (isShared ? 0 : series[row] * cycle.bins)] ?? 0;
    }
  }
  return sums;
}
