export { type Examples, joinExamples, priorOf, selectRows } from "./datasets.ts";
export { fitFold } from "./fit-fold.ts";
export { type FoldModel, loadFoldModel, predictOnce, type Predictor, specOf } from "./fold-model.ts";
export { buildView, type FoldData } from "./view.ts";
export { plainBooster } from "./plain-booster.ts";
export { stackOnto } from "./stack.ts";
export { factsOf, loadMetric } from "./metric.ts";
export { columnScorer } from "./score-columns.ts";
export { targetSettings } from "./target/scale.ts";
