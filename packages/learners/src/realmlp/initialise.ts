import type { Rng } from "@foldfarm/core";
import type { Network } from "./network.ts";
import { periodicRecordLength, WAVES, type Weights } from "./weights.ts";

/**
 * Each unit's bias is set so that its activation bends at a random convex combination of this many random
 * rows.
 */
const HULL_ROWS = 5;
/** A unit with a smaller standard deviation than this is nearly constant, and is not scaled up. */
const LEAST_DEVIATION = 1e-3;

function initialiseInputs(
  { architecture }: Network,
  weights: Weights,
  frequencyDeviation: number,
  rng: Rng,
): void {
  const within = (bound: number): number => bound * (2 * rng.uniform() - 1);
  const recordLength = periodicRecordLength(architecture);
  weights.periodic.view().forEach((_, at, values) => {
    const part = Math.floor((at % recordLength) / WAVES);
    values[at] =
      part === 0 ? frequencyDeviation * rng.normal() : within(part === 1 ? Math.PI : 1 / Math.sqrt(WAVES));
  });
  weights.embeddings.view().forEach((_, at, values) => (values[at] = rng.normal()));
  weights.scales.view().fill(1);
}

/**
 * Draws random weights, and scales them so that every unit has a variance of 1 on the network's current batch
 * of `rows` rows. The outputs' means are set to `baseline`.
 */
export function initialise(
  network: Network,
  weights: Weights,
  rows: number,
  frequencyDeviation: number,
  baseline: ArrayLike<number>,
  rng: Rng,
): void {
  const { sizes } = network.architecture;
  initialiseInputs(network, weights, frequencyDeviation, rng);
  network.embed(weights, rows);
  weights.layers.forEach((own, layer) => {
    const [matrix, bias] = [own.matrix.view(), own.bias.view()];
    const [fanIn, units, width] = [sizes[layer], sizes[layer + 1], network.widths[layer + 1]];
    const isHidden = layer + 1 < weights.layers.length;
    for (let input = 0; input < fanIn; input++) {
      for (let unit = 0; unit < units; unit++) matrix[input * width + unit] = rng.normal() / Math.sqrt(fanIn);
    }
    network.project(weights, layer, rows);
    const values = network.values[layer + 1].view();
    const { means, factors } = measureUnits(values, rows, width);
    scaleUnits(matrix, fanIn, factors);
    scaleUnits(values, rows, factors);
    for (let unit = 0; unit < units; unit++) {
      bias[unit] = isHidden
        ? -pointInHull(values, unit, width, rows, rng)
        : baseline[unit] - factors[unit] * means[unit];
    }
    own.mix.view().fill(1);
    if (isHidden) network.activate(weights, layer, rows);
  });
}

/** Each unit's mean over the rows, and the factor that gives it a variance of 1. */
function measureUnits(
  values: Float32Array,
  rows: number,
  width: number,
): Record<"means" | "factors", Float64Array> {
  const [sums, squares] = [new Float64Array(width), new Float64Array(width)];
  for (let row = 0; row < rows; row++)
    for (let unit = 0; unit < width; unit++) sums[unit] += values[row * width + unit];
  const means = sums.map((sum) => sum / rows);
  for (let row = 0; row < rows; row++) {
    for (let unit = 0; unit < width; unit++) squares[unit] += (values[row * width + unit] - means[unit]) ** 2;
  }
  const deviations = squares.map((sum) => Math.sqrt(sum / rows));
  return { means, factors: deviations.map((deviation) => (deviation < LEAST_DEVIATION ? 1 : 1 / deviation)) };
}

function scaleUnits(values: Float32Array, rows: number, factors: Float64Array): void {
  for (let row = 0, at = 0; row < rows; row++)
    for (let unit = 0; unit < factors.length; unit++) values[at++] *= factors[unit];
}

function pointInHull(values: Float32Array, unit: number, width: number, rows: number, rng: Rng): number {
  let [sum, total] = [0, 0];
  for (let i = 0; i < HULL_ROWS; i++) {
    const share = -Math.log(1 - rng.uniform());
    sum += share * values[rng.below(rows) * width + unit];
    total += share;
  }
  return sum / total;
}
