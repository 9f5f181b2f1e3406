/** One vector for each output, with a value for each row. */
export type Outputs = readonly Float64Array[];

/** A convex loss of a linear model's scores, whose derivative is the prediction less the target. */
export interface Loss {
  /** The score that predicts a target's mean. */
  scoreOf(mean: number): number;
  predict(scores: Outputs, predictions: Outputs): void;
  /** The second derivative of the weighted loss, as the scores move along `direction`. */
  curvature(predictions: Outputs, direction: Outputs, weights: Float64Array): number;
  total(predictions: Outputs, targets: Outputs, weights: Float64Array): number;
  /** The second derivative for one typical row. Penalties are measured against it. */
  readonly usualCurvature: number;
  /** One step may move a score by this much at most, since the curvature holds only nearby. */
  readonly longestMove: number;
}

const LEAST_PROBABILITY = 1e-6;
const safeLog = (probability: number): number => Math.log(Math.max(probability, LEAST_PROBABILITY));

/** For one output. */
export const squaredLoss: Loss = {
  scoreOf: (mean) => mean,
  predict: ([scores], [predictions]) => predictions.set(scores),
  curvature(_, [direction], weights) {
    let sum = 0;
    for (let row = 0; row < weights.length; row++) sum += weights[row] * direction[row] * direction[row];
    return sum;
  },
  total: ([predictions], [targets], weights) =>
    weights.reduce((sum, weight, row) => sum + weight * (predictions[row] - targets[row]) ** 2, 0),
  usualCurvature: 1,
  longestMove: Infinity,
};

/** For one output, whose targets are from 0 to 1. */
export const logisticLoss: Loss = {
  scoreOf: (mean) => safeLog(mean) - safeLog(1 - mean),
  predict([scores], [predictions]) {
    for (let row = 0; row < scores.length; row++) predictions[row] = 1 / (1 + Math.exp(-scores[row]));
  },
  curvature([predictions], [direction], weights) {
    let sum = 0;
    for (let row = 0; row < weights.length; row++)
      sum += weights[row] * predictions[row] * (1 - predictions[row]) * direction[row] * direction[row];
    return sum;
  },
  total: ([predictions], [targets], weights) =>
    weights.reduce((sum, weight, row) => {
      if (weight === 0) return sum;
      const [p, target] = [predictions[row], targets[row]];
      return sum - weight * (target * safeLog(p) + (1 - target) * safeLog(1 - p));
    }, 0),
  usualCurvature: 0.1,
  longestMove: 4,
};

/** For an output for each class, whose targets are 1 for the row's class and otherwise 0. */
export const softmaxLoss: Loss = {
  scoreOf: safeLog,
  predict(scores, predictions) {
    for (let row = 0; row < scores[0].length; row++) {
      let [highest, total] = [-Infinity, 0];
      for (const output of scores) highest = Math.max(highest, output[row]);
      for (let label = 0; label < scores.length; label++)
        total += predictions[label][row] = Math.exp(scores[label][row] - highest);
      for (const output of predictions) output[row] /= total;
    }
  },
  curvature(predictions, direction, weights) {
    let sum = 0;
    for (let row = 0; row < weights.length; row++) {
      let [mean, meanSquare] = [0, 0];
      for (let label = 0; label < direction.length; label++) {
        const move = direction[label][row];
        mean += predictions[label][row] * move;
        meanSquare += predictions[label][row] * move * move;
      }
      sum += weights[row] * (meanSquare - mean * mean);
    }
    return sum;
  },
  total: (predictions, targets, weights) =>
    targets.reduce(
      (sum, output, label) =>
        output.reduce(
          (inner, target, row) => (target ? inner - weights[row] * safeLog(predictions[label][row]) : inner),
          sum,
        ),
      0,
    ),
  usualCurvature: 0.1,
  longestMove: 4,
};
