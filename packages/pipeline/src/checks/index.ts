export { adversarialValidation } from "./adversarial.ts";
export { type ColumnSummaries, summariseColumns } from "./column-summaries.ts";
export { countDuplicates, countShared, duplicateFindings, rowHashes } from "./duplicates.ts";
export { gathered, quoted, withFigure } from "./gathered.ts";
export { LaterRows } from "./later-rows.ts";
export { leakFindings } from "./leaks.ts";
export { FarValues, looksLikeNines, sentinelFindings } from "./sentinels.ts";
export { emptyColumnFindings, isEmpty, shiftFindings, wholeRowFindings } from "./shifts.ts";
export { unseenFindings } from "./unseen.ts";
