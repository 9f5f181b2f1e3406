export { activate, activateBackward } from "./activation";
export { adam, moveAverage } from "./adam";
export { gaussian, keepNearest, measureDistances } from "./distance";
export {
  embedLevels,
  embedNumbers,
  levelsBackward,
  numbersBackward,
  scaleBackward,
  scaleColumns,
} from "./embedding";
export { addGradient, differentiate, scoreRows } from "./linear";
export { differentiateOutputs } from "./loss";
export { multiply, packPanels, packTransposed } from "./multiply";
export { multiplyRounded } from "./multiply-rounded";
export { roundColumns, roundRows } from "./rounding";
