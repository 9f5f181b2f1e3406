export { addBoostedTrees, addLeafValues, routeRows } from "./apply";
export { assignBins, sortFloats, transposeBins } from "./bins";
export { fitLeafValues, growBoostedTree } from "./boost";
export { addForestTrees, countEntries, growForestTree } from "./forest";
export { differentiate, logLoss, softmax, squaredError } from "./loss";
export { fitLeafQuantiles, pinballLoss } from "./quantile";
export { seed } from "./random";
export { sampleRows } from "./sample";
