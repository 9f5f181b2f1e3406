export { chooseFolds } from "./choose.ts";
export { featureClues, spareClues } from "./clues.ts";
export { columnsForFolds, foldSourcesOf } from "./sources.ts";
export { tiedTarget, withTies } from "./ties.ts";
