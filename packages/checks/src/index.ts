export { adversarialValidation } from "./adversarial.ts";
export { type ColumnSummaries, summariseColumns } from "./column-summaries.ts";
export { countDuplicates, countShared, duplicateFindings, rowHashes } from "./duplicates.ts";
export { gathered, quoted, withFigure } from "./gathered.ts";
export { LaterRows } from "./later-rows.ts";
export { leakFindings } from "./leaks.ts";
export { FarValues, sentinelFindings } from "./sentinels.ts";
export {
  type ColumnShift,
  emptyColumnFindings,
  isEmpty,
  shiftFindings,
  sizeOfShift,
  wholeRowFindings,
} from "./shifts.ts";
export { MOST_UNSEEN_EXAMPLES, unseenFindings, type UnseenLevels } from "./unseen.ts";
export { findNearCopies } from "./near-copies.ts";
