import type { Target } from "@foldfarm/core";
import type { Calibration } from "@foldfarm/formats";

const BINS = 10;
const MOST_CLASSES = 8;

function calibrationOf(
  probabilities: Float64Array,
  target: Target,
  classes: readonly string[],
  label: number,
): Calibration {
  const { values, weights } = target;
  const sums = Array.from({ length: BINS }, () => ({ predicted: 0, observed: 0, weight: 0, rows: 0 }));
  for (let row = 0; row < values.length; row++) {
    const probability = probabilities[row * classes.length + label];
    const weight = weights ? weights[row] : 1;
    const bin = sums[Math.min(Math.max(Math.ceil(probability * BINS) - 1, 0), BINS - 1)];
    bin.predicted += weight * probability;
    bin.observed += values[row] === label ? weight : 0;
    bin.weight += weight;
    bin.rows++;
  }
  const filled = sums.filter(({ weight }) => weight > 0);
  const total = filled.reduce((sum, { weight }) => sum + weight, 0);
  return {
    label: classes[label],
    bins: filled.map(({ predicted, observed, weight, rows }) => ({
      predicted: predicted / weight,
      observed: observed / weight,
      rows,
    })),
    error: filled.reduce((sum, { predicted, observed }) => sum + Math.abs(predicted - observed), 0) / total,
  };
}

export function calibrations(
  probabilities: Float64Array,
  target: Target,
  classes: readonly string[],
): Calibration[] {
  const counts = classes.map(() => 0);
  for (const label of target.values) counts[label]++;
  const commonest = [...classes.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, MOST_CLASSES);
  const shown = classes.length === 2 ? [1] : commonest.sort((a, b) => a - b);
  return shown.map((label) => calibrationOf(probabilities, target, classes, label));
}
