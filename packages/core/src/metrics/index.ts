export { Confusion } from "./confusion.ts";
export { countByScore, orderByScore } from "./curves.ts";
export { customMetric, type MetricDefinition, type ScoredRows } from "./custom.ts";
export { logLoss } from "./log-loss.ts";
export { type Loss, lossOfError, quantileOf } from "./loss.ts";
export { meanLossName } from "./loss-name.ts";
export { anchorMetric, type Answers, likeliestClasses, measure } from "./measure.ts";
export type { LabelMetric, Metric, RelativeTo, ScoreCounts, ScoreMetric, ValuesMetric } from "./metric.ts";
export { ascendingOrder } from "./order.ts";
export { relativeError } from "./percentage.ts";
export {
  checkMetricSuits,
  defaultMetric,
  findMetric,
  isBuiltInMetric,
  listMetrics,
  smoothLoss,
  suitableMetrics,
} from "./registry.ts";
export { columnMeans, meanErrors, rmse, toLogScale } from "./regression.ts";
