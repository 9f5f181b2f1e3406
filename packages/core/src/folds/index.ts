export type { Fold } from "./fold.ts";
export { dealInnerGroups, readGroups } from "./grouped.ts";
export { foldColumns, type FoldPlan, makeFolds } from "./make-folds.ts";
export { stratifiedFolds } from "./stratified.ts";
