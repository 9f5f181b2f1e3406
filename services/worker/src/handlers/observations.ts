import { writeParquet } from "@foldfarm/data";
import type { Blobs, Handler, Hash } from "@foldfarm/formats";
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

async function localPaths(files: Record<string, Hash>, blobs: Blobs): Promise<Map<string, string>> {
  const paths = new Map<string, string>();
  for (const [name, hash] of Object.entries(files)) paths.set(name, await blobs.path(hash));
  return paths;
}

export const survey: Handler<"survey"> = async ({ params: { part, files }, inputs }, blobs) => {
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
};

export const observe: Handler<"observe"> = async ({ params, inputs }, blobs) => {
  const paths = await localPaths(inputs.files, blobs);
  const files = Object.entries(params.files).map(([role, name]) => [role, { name, path: paths.get(role) }]);
  const instrument = await blobs.read<Instrument>(inputs.instrument);
  const result = await processObservation(Object.fromEntries(files) as ObservationFiles, instrument);
  return { blobs: { result: await blobs.write(result) }, facts: {} };
};

export const tabulate: Handler<"tabulate"> = async ({ params: { part }, inputs }, blobs) => {
  const planets = await blobs.read<Pick<Planet, "id" | "star" | "depths">[]>(inputs.planets);
  const rows = new Map(planets.map((planet) => [planet.id, { planet, results: [] as ObservationResult[] }]));
  for (const { planet, result } of inputs.observations)
    rows.get(planet)!.results.push(await blobs.read(result));
  const { columns, notes } = planetsTable([...rows.values()], part);
  return { blobs: { file: await blobs.writeFile((path) => writeParquet(path, columns)) }, facts: { notes } };
};
