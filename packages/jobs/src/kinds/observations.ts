import { writeParquet } from "@foldfarm/data";
import type { Hash } from "@foldfarm/formats";
import {
  type Instrument,
  listPlanets,
  type ObservationFiles,
  type ObservationResult,
  type Planet,
  planetsTable,
  processObservation,
  readInstrument,
} from "@foldfarm/transit";
import type { Blobs, JobKind, None } from "../job-kind.ts";

export interface SurveyJob {
  params: { part: string; files: string[] };
  inputs: { tables: Record<string, Hash> };
  blobs: { instrument: Hash; planets: Hash };
  /** Each observation's file names, by their roles. */
  facts: { observations: { planet: string; files: Record<string, string> }[]; missing: string[] };
}

export interface ObserveJob {
  params: { files: Record<string, string> };
  inputs: { instrument: Hash; files: Record<string, Hash> };
  blobs: { result: Hash };
  facts: None;
}

export interface TabulateJob {
  params: { part: string };
  inputs: { planets: Hash; observations: { planet: string; result: Hash }[] };
  blobs: { file: Hash };
  facts: { notes: string[] };
}

async function localPaths(files: Record<string, Hash>, blobs: Blobs): Promise<Map<string, string>> {
  const paths = new Map<string, string>();
  for (const [name, hash] of Object.entries(files)) paths.set(name, await blobs.path(hash));
  return paths;
}

/** Finds the planets in a folder of observations, from its files' names and the tables beside it. */
export const survey: JobKind<SurveyJob> = {
  version: 1,
  role: "worker",
  async run({ params: { part, files }, inputs }, blobs) {
    const paths = await localPaths(inputs.tables, blobs);
    // Only the tables are opened here.
    const folder = {
      origin: `the folder that holds "${part}"`,
      names: files,
      pathOf: (name: string) => paths.get(name) ?? "",
    };
    const instrument = await readInstrument(folder);
    const planets = await listPlanets(folder, part);
    const observations = planets.flatMap(({ id, observations }) =>
      observations.map(({ files }) => ({
        planet: id,
        files: Object.fromEntries(Object.entries(files).map(([role, { name }]) => [role, name])),
      })),
    );
    return {
      blobs: {
        instrument: await blobs.write(instrument),
        planets: await blobs.write(planets.map(({ id, star, depths }) => ({ id, star, depths }))),
      },
      facts: { observations, missing: planets.flatMap(({ missing }) => missing) },
    };
  },
};

/** One observation's detector frames become a base spectrum and features. */
export const observe: JobKind<ObserveJob> = {
  version: 1,
  role: "worker",
  // This is what one full-size observation needs.
  forecast: () => ({ seconds: 0, bytes: 2 ** 30 }),
  async run({ params, inputs }, blobs) {
    const paths = await localPaths(inputs.files, blobs);
    const files = Object.entries(params.files).map(([role, name]) => [role, { name, path: paths.get(role) }]);
    const instrument = await blobs.read<Instrument>(inputs.instrument);
    const result = await processObservation(Object.fromEntries(files) as ObservationFiles, instrument);
    return { blobs: { result: await blobs.write(result) }, facts: {} };
  },
};

/** Processed observations become a Parquet file with a row for each planet. */
export const tabulate: JobKind<TabulateJob> = {
  version: 1,
  role: "worker",
  async run({ params: { part }, inputs }, blobs) {
    const planets = await blobs.read<Pick<Planet, "id" | "star" | "depths">[]>(inputs.planets);
    const rows = new Map(
      planets.map((planet) => [planet.id, { planet, results: [] as ObservationResult[] }]),
    );
    for (const { planet, result } of inputs.observations)
      rows.get(planet)!.results.push(await blobs.read(result));
    const { columns, notes } = planetsTable([...rows.values()], part);
    return {
      blobs: { file: await blobs.writeFile((path) => writeParquet(path, columns)) },
      facts: { notes },
    };
  },
};
