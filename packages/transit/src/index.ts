export { calibrate, type LightCurve } from "./calibration/calibrate.ts";
export {
  channelNames,
  listObservations,
  type Listing,
  type Observation,
  type Planet,
  type Star,
} from "./folder/list-observations.ts";
export type { Instrument, ObservationFiles } from "./instrument.ts";
export * from "./planets-table.ts";
export type { Flag } from "./phases/find-transit.ts";
export * from "./process-observation.ts";
export type { ObservationResult } from "./spectrum/estimate.ts";
export { logLikelihood, posterior, type Reading } from "./spectrum/gaussian-process.ts";
