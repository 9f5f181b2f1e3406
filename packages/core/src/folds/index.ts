export { type Fold, keepRows, leadingValues } from "./fold.ts";
export { latestFold, MOST_ROWS_WITHOUT_TIME } from "./forward.ts";
export { dealInnerGroups, readGroups } from "./grouped.ts";
export { divideFold } from "./inner.ts";
export { type FoldPlan, type FoldSources, makeFolds } from "./make-folds.ts";
export { stratifiedFolds } from "./stratified.ts";
export { keepsGroups, rowsKeptTogether } from "./together.ts";
export * from "./kind.ts";
