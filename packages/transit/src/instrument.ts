import type { DataFile } from "@foldfarm/data";

export const SENSORS = ["AIRS-CH0", "FGS1"] as const;
export type Sensor = (typeof SENSORS)[number];

/** The read-noise frame is not used, because noise is measured from the light curves. */
export const FILE_KINDS = ["signal", "dark", "dead", "flat", "linear_corr"] as const;
export type FileKind = (typeof FILE_KINDS)[number];

/** One observation's files, under keys such as "FGS1/dark". Their paths need no extension. */
export type ObservationFiles = Readonly<Record<`${Sensor}/${FileKind}`, DataFile>>;

export const AIRS_COLUMNS = 356;
/** The detector column of the shortest wavelength. Longer ones lie in the columns before it. */
export const SHORTEST_COLUMN = 320;
export const AIRS_CHANNELS = 282;
/** The first channel is FGS1. The AIRS channels follow, shortest wavelength first. */
export const CHANNELS = 1 + AIRS_CHANNELS;

export interface Readout {
  readonly gain: number;
  readonly offset: number;
  readonly frames: number;
  /** The integration times of the first and second frame of each pair, in seconds. */
  readonly integrationTimes: readonly [number, number];
}

/** What all of a folder's observations share. It is small, plain JSON. */
export interface Instrument {
  readonly readouts: Readonly<Record<Sensor, Readout>>;
  /** Each AIRS channel's wavelength in µm, in ascending order. */
  readonly wavelengths: readonly number[];
}
