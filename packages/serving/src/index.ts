export type { Prediction } from "./answer-records.ts";
export { ArtifactFolder } from "./artifact-folder.ts";
export type { LoadOptions } from "./blend-model.ts";
export { calibrateBlend } from "./intervals/calibration.ts";
export * from "./load-model.ts";
export * from "./predict-file.ts";
export type { RelatedFile } from "./related-options.ts";
export { readSavedOof, type SavedOof } from "./saved-oof.ts";
