import { sampleRows } from "@foldfarm/checks/statistics";
import { type Column, mean, outputOf, type Predictions, type Table, toLogScale } from "@foldfarm/core";
import type { Hash, IntervalInsights } from "@foldfarm/formats";
import { bandsByWidth, SHOWN_LEVEL } from "./bands.ts";
import { errorFeatures, type ErrorModel, fitErrorModel, loadErrorModel } from "./error-model.ts";
import type { FoldPredictions } from "./fold-predictions.ts";
import { type CalibrationRows, canCover, limitsAround } from "./scores.ts";
import { type TargetLimits, withinLimits } from "./target-limits.ts";

/** A row's score for a target is its error, divided by the size that was predicted for that error. */
export interface RegressionCalibration {
  readonly kind: "ranges";
  readonly rows: CalibrationRows;
  readonly logScale: boolean;
  /** The layout whose columns the error models take. Absent if they take only the prediction. */
  readonly layout?: Hash;
  /** One for each target, or one that all of them share. */
  readonly errorModels: readonly ErrorModel[];
  readonly targets: readonly { readonly limits: TargetLimits; readonly scores: Float32Array }[];
}

/** The ends of each prediction's interval, row-major like the predictions. */
export interface Ranges {
  readonly lower: Float64Array;
  readonly upper: Float64Array;
}

interface RangesInput extends Pick<RegressionCalibration, "rows" | "logScale" | "layout"> {
  readonly oof: Predictions;
  readonly truth: Float64Array;
  readonly limits: readonly TargetLimits[];
  readonly parts: Int32Array;
  readonly columns: readonly Column[];
}

/** More targets than this share one error model, which sees the predictions of this many of them. */
const MOST_ERROR_MODELS = 6;

function featuresOf(columns: readonly Column[], { outputs, values, sigma }: Predictions): Table {
  const shown = [...sampleRows(outputs, MOST_ERROR_MODELS)];
  const predicted = (sigma ? [values, sigma] : [values]).flatMap((all) =>
    shown.map((output) => outputOf(all, outputs, output)),
  );
  return errorFeatures(columns, predicted);
}

function rangesOf(
  { logScale, targets }: RegressionCalibration,
  { outputs, values }: Predictions,
  sizes: readonly Float64Array[],
  reaches: readonly (readonly number[])[],
): Ranges {
  const centres = logScale ? toLogScale(values) : values;
  const [lower, upper] = [0, 1].map((side) =>
    centres.map((centre, at) => {
      const output = at % outputs;
      const end = centre + reaches[output][side] * sizes[output % sizes.length][(at - output) / outputs];
      const value = logScale ? Math.expm1(end) : end;
      // Rounding on the way back from the logarithm must not move an end past the prediction.
      const outside = side === 0 ? Math.min(value, values[at]) : Math.max(value, values[at]);
      return withinLimits(outside, values[at], targets[output].limits);
    }),
  );
  return { lower, upper };
}

function reachesAt({ targets, rows }: RegressionCalibration, level: number): [number, number][] {
  return targets.map(({ scores }) => limitsAround(Float64Array.from(scores), rows, level));
}

/** Each row's mean error over the targets, each in units of its own mean error. */
function sharedErrors(errors: readonly Float64Array[]): Float64Array {
  const units = errors.map((own) => mean(own) || 1);
  return errors[0].map((_, row) => mean(errors.map((own, output) => own[row] / units[output])));
}

export async function calibrateRanges(
  input: RangesInput,
): Promise<{ calibration: RegressionCalibration; insights?: IntervalInsights }> {
  const { oof, truth, rows, logScale, layout, limits } = input;
  const [actual, predicted] = logScale ? [truth, oof.values].map(toLogScale) : [truth, oof.values];
  const misses = actual.map((value, at) => value - predicted[at]);
  const residuals = limits.map((_, output) => outputOf(misses, oof.outputs, output));
  const errors = residuals.map((own) => own.map(Math.abs));
  const features = featuresOf(input.columns, oof);
  const [errorModels, sizes]: [ErrorModel[], Float64Array[]] = [[], []];
  for (const own of errors.length > MOST_ERROR_MODELS ? [sharedErrors(errors)] : errors) {
    const fitted = await fitErrorModel(features, own, input.parts);
    errorModels.push(fitted.model);
    sizes.push(fitted.sizes);
  }
  const targets = residuals.map((own, output) => ({
    limits: limits[output],
    scores: Float32Array.from(own, (residual, row) => residual / sizes[output % sizes.length][row]),
  }));
  const calibration = { kind: "ranges", rows, logScale, layout, errorModels, targets } as const;
  if (!canCover(rows, SHOWN_LEVEL)) return { calibration };
  const ranges = rangesOf(calibration, oof, sizes, reachesAt(calibration, SHOWN_LEVEL));
  return { calibration, insights: bandsByWidth(ranges, truth, oof.outputs, rows.weights) };
}

type RangeFinder = (
  predictions: Predictions,
  tables: ReadonlyMap<Hash, Table>,
  level: number,
) => Promise<Ranges>;

const meanSquare = (values: Float32Array | Float64Array): number =>
  mean(values.map((value) => value * value));

/**
 * How much smaller each target's errors are for new rows than out of fold. A new row is predicted by the mean of the
 * folds' models, and the mean's squared error is the models' own, less their variance. That variance is measured on
 * training rows, where one of k models that miss a whole error adds (k - 1) / k² of it, so no more is believed.
 */
function averagingFactors(
  { targets, logScale }: RegressionCalibration,
  { byFold, whole: { outputs } }: FoldPredictions,
  [sizes, ...sizesByFold]: readonly (readonly Float64Array[])[],
): number[] {
  const predicted = byFold.map(({ values }) => (logScale ? toLogScale(values) : values));
  const variances = predicted[0].map((_, at) => {
    const centre = mean(predicted.map((values) => values[at]));
    return mean(predicted.map((values) => (values[at] - centre) * (values[at] - centre)));
  });
  const most = (byFold.length - 1) / (byFold.length * byFold.length);
  return targets.map(({ scores }, output) => {
    const own = sizes[output % sizes.length];
    const spread = mean(own.map((size, row) => variances[row * outputs + output] / (size * size)));
    const left = 1 - Math.min(spread / meanSquare(scores) || 0, most);
    // An error model that distrusts wild predictions already gives the mean's tamer ones smaller sizes.
    const counted = meanSquare(own) / mean(sizesByFold.map((each) => meanSquare(each[output % each.length])));
    return Math.sqrt(Math.min(left / Math.min(counted, 1), 1));
  });
}

/** Returns the function that gives new rows their intervals. Without `folds`, they are a little wider than they need be. */
export async function loadRanges(
  calibration: RegressionCalibration,
  folds?: FoldPredictions,
): Promise<RangeFinder> {
  const { layout, errorModels } = calibration;
  const models = await Promise.all(errorModels.map(loadErrorModel));
  const sizesOf = (predictions: Predictions, tables: ReadonlyMap<Hash, Table>): Promise<Float64Array[]> => {
    const features = featuresOf(layout === undefined ? [] : tables.get(layout)!.columns, predictions);
    return Promise.all(models.map((model) => model(features)));
  };
  const factors =
    folds &&
    averagingFactors(
      calibration,
      folds,
      await Promise.all([folds.whole, ...folds.byFold].map((each) => sizesOf(each, folds.tables))),
    );
  // A server asks for one level again and again, and finding a level's limits means sorting the scores.
  let latest: { level: number; reaches: number[][] } | undefined;
  return async (predictions, tables, level) => {
    if (latest?.level !== level) {
      const reaches = reachesAt(calibration, level).map((ends, at) =>
        ends.map((end) => end * (factors?.[at] ?? 1)),
      );
      latest = { level, reaches };
    }
    const { reaches } = latest;
    return rangesOf(calibration, predictions, await sizesOf(predictions, tables), reaches);
  };
}
