export * from "./jobs.ts";
export {
  type ColumnFacts,
  type NamedPredictions,
  type Parts,
  type Reference,
  type Ties,
} from "./shared/inputs.ts";
export { type Blobs, type Forecast, type TableSize } from "./job-kind.ts";
export { forecastTraining } from "./shared/training-policy.ts";
export { forecastTextEncoding } from "./kinds/encode-text.ts";
export type { RelatedUpload } from "./shared/related-files.ts";
export type { RelatedSettings } from "@foldfarm/ingest";
export type { SavedModelJob } from "./shared/saved-model.ts";
