import { InputError } from "@foldfarm/core";
import { group } from "d3-array";
import { CHANNELS, FILE_KINDS, SENSORS, type Instrument, type ObservationFiles } from "../instrument.ts";
import { type Folder, localFolder } from "./folder.ts";
import { readPlanetRows } from "./planet-rows.ts";
import { readInstrument } from "./read-instrument.ts";

export const STAR_COLUMNS = ["Rs", "Ms", "Ts", "Mp", "e", "P", "sma", "i"] as const;
export type Star = Readonly<Record<(typeof STAR_COLUMNS)[number], number>>;

/** `prefix_1` to `prefix_283`. */
export function channelNames(prefix: string): string[] {
  return Array.from({ length: CHANNELS }, (_, channel) => `${prefix}_${channel + 1}`);
}

export interface Observation {
  /** The number in its files' names. */
  readonly index: number;
  readonly files: ObservationFiles;
}

export interface Planet {
  readonly id: string;
  readonly star?: Star;
  /** The true spectrum, for a training planet. */
  readonly depths?: readonly number[];
  /** Its complete observations. One that lacks a file is left out. */
  readonly observations: readonly Observation[];
  /** The files and table rows that it lacks. Paths are relative to the top folder. */
  readonly missing: readonly string[];
}

export interface Listing {
  readonly instrument: Instrument;
  readonly train: readonly Planet[];
  readonly test: readonly Planet[];
}

function filesOf(folder: Folder, planetFolder: string, index: number): ObservationFiles {
  const entries = SENSORS.flatMap((sensor) =>
    FILE_KINDS.map((kind) => {
      const ending = kind === "signal" ? `signal_${index}` : `calibration_${index}/${kind}`;
      const name = `${planetFolder}/${sensor}_${ending}.parquet`;
      return [`${sensor}/${kind}`, { path: folder.pathOf(name), name }];
    }),
  );
  return Object.fromEntries(entries) as ObservationFiles;
}

function findObservations(
  folder: Folder,
  planetFolder: string,
  present: readonly string[] = [],
): Pick<Planet, "observations" | "missing"> {
  // An observation is expected if any one of its files is present. Observation 0 is always expected.
  const seen = present.map((name) => Number(/_(?:signal|calibration)_(\d+)[./]/.exec(name)?.[1] ?? 0));
  const observations: Observation[] = [];
  const missing: string[] = [];
  for (const index of [...new Set([0, ...seen])].sort((a, b) => a - b)) {
    const files = filesOf(folder, planetFolder, index);
    const absent = Object.values(files).filter(({ name }) => !present.includes(name));
    if (absent.length === 0) observations.push({ index, files });
    missing.push(...absent.map(({ name }) => name));
  }
  return { observations, missing };
}

/**
 * Lists every planet of `part` ("train" or "test") that has a table row or a file, in the star table's order.
 */
export async function listPlanets(folder: Folder, part: string): Promise<Planet[]> {
  const starFile = `${part}_star_info.csv`;
  const stars = await readPlanetRows(folder, starFile, STAR_COLUMNS);
  const spectra =
    part === "train" ? await readPlanetRows(folder, "train.csv", channelNames("wl")) : undefined;
  const present = group(
    folder.names.filter((name) => name.startsWith(`${part}/`)),
    (name) => name.split("/")[1],
  );
  const ids = new Set([...stars.keys(), ...(spectra?.keys() ?? []), ...present.keys()]);

  return [...ids].map((id) => {
    const { observations, missing } = findObservations(folder, `${part}/${id}`, present.get(id));
    const row = stars.get(id);
    const star = row && (Object.fromEntries(STAR_COLUMNS.map((name, at) => [name, row[at]])) as Star);
    const depths = spectra?.get(id);
    const lacking = [...(star ? [] : [starFile]), ...(spectra && !depths ? ["train.csv"] : [])];
    const rows = lacking.map((name) => `the row of planet ${id} in ${name}`);
    return { id, star, depths, observations, missing: [...missing, ...rows] };
  });
}

/** Lists the training and test planets of a competition folder on disk. */
export async function listObservations(top: string): Promise<Listing> {
  const folder = localFolder(top);
  const instrument = await readInstrument(folder);
  const [train, test] = [await listPlanets(folder, "train"), await listPlanets(folder, "test")];
  if (train.length + test.length === 0) {
    throw new InputError(`${folder.origin} has no planets. Put each one's files in train/ID or test/ID.`);
  }
  return { instrument, train, test };
}
