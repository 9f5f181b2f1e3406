import { columnMeans, meanErrors, type Target, targetWidth, toLogScale } from "@foldfarm/core";

/** The scale on which members' regression values are compared and combined. */
export interface CommonScale {
  /** What each output is divided by. Absent if the outputs keep their units. */
  readonly units?: readonly number[];
  toScale(this: void, values: Float64Array): Float64Array;
}

/** Several targets are each divided by their own deviation, so that they count alike whatever their units. */
export function commonScale(target: Target, logScale = false, keepsUnits = false): CommonScale {
  const logged = (values: Float64Array): Float64Array => (logScale ? toLogScale(values) : values);
  if (keepsUnits || targetWidth(target.task) === 1) return { toScale: logged };
  const truth = { ...target, values: logged(target.values) };
  const means = columnMeans(truth.values, truth);
  const constant = truth.values.map((_, at) => means[at % means.length]);
  const units = meanErrors(constant, truth, "squared").map((variance) => Math.sqrt(variance) || 1);
  return { units, toScale: (values) => logged(values).map((value, at) => value / units[at % units.length]) };
}
