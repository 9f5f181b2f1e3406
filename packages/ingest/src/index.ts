export type { Layout, SourceColumn } from "./layout.ts";
export { prepareRecords } from "./records.ts";
export { prepareLabelled, prepareRows, streamRows, type LabelledRows, type PreparedRows } from "./rows.ts";
export { prepareTraining, type PreparedTraining, type TrainingOptions } from "./training.ts";
export { commaShownBy, openInput, openLater } from "./input.ts";
export { withFileNames } from "./roles.ts";
export { whyUnusable } from "./unusable.ts";
export { labelKey, numberOf } from "./labels.ts";
export { isNamedLikeEntity, isNamedLikeId, isNamedLikeTime } from "./column-names.ts";
