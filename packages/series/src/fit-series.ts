import {
  interleave,
  mean,
  type NumericColumn,
  power,
  type SeriesMemberSettings,
  type Table,
  type Target,
  targetWidth,
} from "@foldfarm/core";
import type { Baseline } from "./baseline.ts";
import { calendarFeatures, type Feature } from "./calendar.ts";
import { collectHistory, type History, openHistory } from "./lags/history.ts";
import { lagFeatures, lookbacks, naiveValues, recentLevels } from "./lags/lookback.ts";
import { findSeries, listSeries, sortPanel } from "./panel.ts";
import type { SeriesShape } from "./shape.ts";
import { readTimeline, type Timeline } from "./timeline.ts";
import { applyTrend, fitTrend, type Trend } from "./trend/trend.ts";

/** How one member treats a series. */
export interface SeriesTraining extends SeriesMemberSettings {
  readonly shape: SeriesShape;
  readonly version: number;
}

/** Part of a cell's hash. Raise it whenever the same rows would give other features or another baseline. */
const VERSION = 1;

export function seriesTraining(settings: SeriesMemberSettings, shape: SeriesShape): SeriesTraining {
  return { ...settings, shape, version: VERSION };
}

/** What was learnt of one regression target, or of one class's share. */
interface Signal {
  readonly name: string;
  readonly history?: History;
  readonly trend?: Trend;
  /** The level and size that stand in for a row whose series has no past. */
  readonly usual: { readonly value: number; readonly unit: number };
}

/** All that later rows need of a fold's training rows. It is plain data, saved with the model. */
export interface FittedSeries extends SeriesTraining {
  /** The ascending hashes of the series' keys. */
  readonly known: Float64Array;
  /** The tick at which the history ends. */
  readonly last: number;
  /** Whether the target is in units of its own, and not a log or a class's share. */
  readonly isScaled: boolean;
  readonly signals: readonly Signal[];
}

export interface SeriesRows {
  /** The table's columns, followed by the calendar's and the lags. */
  readonly features: Table;
  /** Row-major, with a value for each target. Absent if nothing is taken out. */
  readonly baseline?: Baseline;
  /** How much each row should count for the learner, given the units that its target is divided by. */
  readonly weights?: Float64Array;
}

/** Each has some fifteen lags, and many more would crowd out the table's own columns. */
const MOST_LAGGED_SIGNALS = 4;
/** The first row of a series has no level to be measured from, and its large error would dominate the loss. */
const WEIGHT_WITHOUT_PAST = 0.01;

function signalsOf({ task, values }: Target): [name: string, values: Float64Array][] {
  const width = targetWidth(task);
  if (task.kind === "regression")
    return task.outputs.map((name, output) => [name, values.filter((_, at) => at % width === output)]);
  if (task.kind !== "multiclass") return [["target", values]];
  return task.classes
    .slice(0, MOST_LAGGED_SIGNALS)
    .map((name, label) => [name, values.map((own) => Number(own === label))]);
}

const openedHistories = new WeakMap<History, ReturnType<typeof openHistory>>();

/** The lags of one signal, and the baseline that is made from them if the member has one. */
function readHistory(fitted: FittedSeries, index: number, timeline: Timeline, series: Int32Array) {
  const { shape, last, isScaled } = fitted;
  const { history, usual, name } = fitted.signals[index];
  if (!history) return { lags: [] };
  if (!openedHistories.has(history)) openedHistories.set(history, openHistory(history));
  const rows = lookbacks(shape, timeline, series, openedHistories.get(history)!, last);
  const recent = recentLevels(shape, rows, isScaled);
  const isLagged = fitted.lags && index < MOST_LAGGED_SIGNALS;
  const lags = isLagged ? lagFeatures(shape, rows, recent, fitted.baseline !== "none") : [];
  const named = lags.map(([lag, values]): Feature => [`${name}, ${lag}`, values]);
  if (fitted.baseline !== "recent" && fitted.baseline !== "naive") return { lags: named };
  const values = fitted.baseline === "naive" ? naiveValues(shape, rows) : recent.values;
  return {
    lags: named,
    baseline: {
      values: values.map((value) => (Number.isNaN(value) ? usual.value : value)),
      units: recent.units.map((unit) => (Number.isNaN(unit) ? usual.unit : unit || 0.01 * usual.unit)),
    },
    trust: Float64Array.from(rows, (row) => (row ? 1 : WEIGHT_WITHOUT_PAST)),
  };
}

/** `trends` has the baseline of each signal that has a trend. */
function rowsOf(
  fitted: FittedSeries,
  table: Table,
  timeline: Timeline,
  series: Int32Array,
  trends: readonly (Baseline | undefined)[],
): SeriesRows {
  const read = fitted.signals.map((_, index) => readHistory(fitted, index, timeline, series));
  const added = [...calendarFeatures(fitted.shape, timeline), ...read.flatMap(({ lags }) => lags)].map(
    ([name, values]): NumericColumn => ({ kind: "numeric", name: `series(${name})`, values }),
  );
  const features = { ...table, columns: [...table.columns, ...added] };
  const baselines = read.flatMap(({ baseline }, index) => trends[index] ?? baseline ?? []);
  if (baselines.length === 0) return { features };
  const [values, units] = (["values", "units"] as const).map((part) =>
    interleave(baselines.map((each) => each[part])),
  );
  const [{ trust }, { usual }] = [read[0], fitted.signals[0]];
  const weights = baselines[0].units.map((unit, row) => (unit / usual.unit) * (trust?.[row] ?? 1));
  return { features, baseline: { values, units }, weights };
}

/** A row's result depends on that row alone, so any batch of rows gives each the same. */
export function applySeries(fitted: FittedSeries, table: Table): SeriesRows {
  const timeline = readTimeline(fitted.shape, table);
  const series = findSeries(fitted.known, timeline);
  const trends = fitted.signals.map(
    ({ trend }) => trend && applyTrend(trend, fitted.shape, table, timeline, series),
  );
  return rowsOf(fitted, table, timeline, series, trends);
}

/**
 * Learns from a fold's training rows, and returns those rows as the learner should see them. No feature of a row
 * depends on a target of its own time or later. `isLog` says that `target` holds logarithms already.
 */
export function fitSeries(
  training: SeriesTraining,
  table: Table,
  target: Target,
  isLog: boolean,
): SeriesRows & { readonly fitted: FittedSeries } {
  const { shape, lags, halfLife } = training;
  const timeline = readTimeline(shape, table);
  const known = listSeries(timeline);
  const series = findSeries(known, timeline);
  const panel = sortPanel(timeline, series, known.length);
  const isRegression = target.task.kind === "regression";
  const baseline = isRegression && known.length > 0 ? training.baseline : "none";
  const isScaled = isRegression && !isLog;

  const learnt = signalsOf(target).map(([name, values], index) => {
    const needsHistory =
      baseline === "recent" || baseline === "naive" || (lags && index < MOST_LAGGED_SIGNALS);
    const { trend, training: rows } =
      baseline === "trend" || baseline === "seasonal"
        ? fitTrend({ shape, table, timeline, panel }, series, values, {
            isLog,
            withSeasons: baseline === "seasonal",
          })
        : {};
    const signal: Signal = {
      name,
      ...(needsHistory && { history: collectHistory(panel, values) }),
      ...(trend && { trend }),
      usual: { value: mean(values), unit: (isScaled && mean(values.map(Math.abs))) || 1 },
    };
    return { signal, rows };
  });
  const fitted = {
    ...training,
    baseline,
    known,
    last: panel.last,
    isScaled,
    signals: learnt.map(({ signal }) => signal),
  };
  const rows = rowsOf(
    fitted,
    table,
    timeline,
    series,
    learnt.map((each) => each.rows),
  );
  if (halfLife === undefined) return { ...rows, fitted };
  const steps = halfLife * (panel.last - panel.first + 1);
  const weights = timeline.ticks.map(
    (tick, row) => (rows.weights?.[row] ?? 1) * power(2, (tick - panel.last) / steps || 0),
  );
  return { ...rows, weights, fitted };
}
