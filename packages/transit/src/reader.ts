import { listNames } from "@foldfarm/core";
import type { SourceReader } from "@foldfarm/data";
import { group } from "d3-array";
import { listPlanets } from "./folder/list-observations.ts";
import { readInstrument } from "./folder/read-instrument.ts";
import type { Instrument } from "./instrument.ts";
import { type PlanetResults, planetsTable } from "./planets-table.ts";
import { processObservation } from "./process-observation.ts";
import type { ObservationResult } from "./spectrum/estimate.ts";

interface PlanetIndex {
  /** "train" or "test". */
  readonly folderName: string;
  readonly planets: readonly PlanetResults["planet"][];
}

/** Reads each observation separately, and joins the results into a table with a row for each planet. */
export const reader: SourceReader<Instrument, PlanetIndex, ObservationResult> = {
  async split({ name, files }, pathOf) {
    const folder = { origin: `the folder that holds "${name}"`, names: files, pathOf };
    const instrument = await readInstrument(folder);
    const planets = await listPlanets(folder, name);
    const missing = planets.flatMap((planet) => planet.missing);
    return {
      parts: planets.flatMap(({ id, observations }) =>
        observations.map(({ files }) => ({
          key: id,
          label: `An observation of planet ${id}`,
          files: Object.fromEntries(Object.entries(files).map(([role, file]) => [role, file.name])),
        })),
      ),
      shared: instrument,
      index: { folderName: name, planets: planets.map(({ id, star, depths }) => ({ id, star, depths })) },
      notes: missing.length > 0 ? [`Missing, and left out: ${listNames(missing)}.`] : [],
    };
  },
  readPart: processObservation,
  join({ folderName, planets }, results) {
    const byPlanet = group(results, ({ key }) => key);
    const rows = planets.map((planet) => ({
      planet,
      results: byPlanet.get(planet.id)?.map(({ result }) => result) ?? [],
    }));
    return planetsTable(rows, folderName);
  },
};
