export { foldsForTask } from "./choose.ts";
export { featureClues, spareClues } from "./clues.ts";
export { columnsForFolds, foldSourcesOf } from "./sources.ts";
export { tiedTarget } from "./ties.ts";
