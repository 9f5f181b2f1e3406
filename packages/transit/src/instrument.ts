import type { DataFile } from "@foldfarm/data";

export const SENSORS = ["AIRS-CH0", "FGS1"] as const;
export type Sensor = (typeof SENSORS)[number];

/** The read-noise frame is not among them: noise is measured from the light curves. */
export const FILE_KINDS = ["signal", "dark", "dead", "flat", "linear_corr"] as const;
export type FileKind = (typeof FILE_KINDS)[number];

/** One observation's files, under keys such as "FGS1/dark". Their paths need no extension. */
export type ObservationFiles = Readonly<Record<`${Sensor}/${FileKind}`, DataFile>>;

export const AIRS_COLUMNS = 356;
/** The detector column of the shortest wavelength. Longer ones lie in the columns before it. */
export const SHORTEST_COLUMN = 320;
export const AIRS_CHANNELS = 282;
/** FGS1, then AIRS from the shortest wavelength. */
export const CHANNELS = 1 + AIRS_CHANNELS;

export interface Readout {
  readonly gain: number;
  readonly offset: number;
  readonly frames: number;
  /** Seconds, for the first and the second frame of each pair. */
  readonly integrationTimes: readonly [number, number];
}

/** What all of a folder's observations share. It is small, plain JSON. */
export interface Instrument {
  readonly readouts: Readonly<Record<Sensor, Readout>>;
  /** Of each AIRS channel, in µm, ascending. */
  readonly wavelengths: readonly number[];
}
