import { InputError, listNames } from "@foldfarm/core";
import type { OutputColumn } from "@foldfarm/data";
import { sum } from "d3-array";
import { channelNames, STAR_COLUMNS, type Planet } from "./folder/list-observations.ts";
import { PLANET_ID } from "./folder/planet-rows.ts";
import { FLAGS } from "./phases/find-transit.ts";
import type { ObservationResult } from "./spectrum/estimate.ts";

export interface PlanetResults {
  readonly planet: Pick<Planet, "id" | "star" | "depths">;
  readonly results: readonly ObservationResult[];
}

type Read = (result: ObservationResult) => number;

/** Drops a planet's flagged observations, unless it has no others. */
function trusted({ planet, results }: PlanetResults): PlanetResults {
  const sound = results.filter(({ flags }) => flags.length === 0);
  return { planet, results: sound.length > 0 ? sound : results };
}

const meanOf =
  (read: Read) =>
  ({ results }: PlanetResults) =>
    results.reduce((total, result) => total + read(result), 0) / results.length;

/** How far from the star's centre the planet passes, in stellar radii. */
function impactOf({ planet: { star } }: PlanetResults): number {
  return star ? star.sma * Math.cos((star.i * Math.PI) / 180) : NaN;
}

function columnsOf(
  rows: readonly PlanetResults[],
  features: readonly string[],
  hasTargets: boolean,
): OutputColumn[] {
  const column = (name: string, read: (row: PlanetResults) => number): OutputColumn => ({
    name,
    values: Float64Array.from(rows, read),
  });
  const sequence = (prefix: string, readAt: (channel: number) => (row: PlanetResults) => number) =>
    channelNames(prefix).map((name, channel) => column(name, readAt(channel)));
  return [
    { name: PLANET_ID, values: rows.map(({ planet }) => planet.id) },
    column("observations", ({ results }) => results.length),
    ...STAR_COLUMNS.map((name) => column(`star_${name}`, ({ planet }) => planet.star?.[name] ?? NaN)),
    column("impact", impactOf),
    ...features.map((name) =>
      column(
        name,
        meanOf((result) => result.features[name]),
      ),
    ),
    ...FLAGS.map((flag) =>
      column(
        flag,
        meanOf(({ flags }) => Number(flags.includes(flag))),
      ),
    ),
    ...(["base", "signal", "transit", "mask", "position"] as const).flatMap((key) =>
      sequence(key, (channel) => meanOf((result) => result[key][channel])),
    ),
    // These are not called `sigma_1` and so on, because a submission uses those names for predicted sigmas.
    ...sequence(
      "physical_sigma",
      (channel) =>
        ({ results }) =>
          Math.sqrt(sum(results, ({ sigma }) => sigma[channel] ** 2)) / results.length,
    ),
    ...(hasTargets
      ? sequence(
          "wl",
          (channel) =>
            ({ planet }) =>
              planet.depths![channel],
        )
      : []),
  ];
}

/**
 * Makes a table with a row for each planet of `part` ("train" or "test"), which averages the planet's
 * observations. A test planet with no observation still gets a row, with blanks, because a submission must
 * include it.
 */
export function planetsTable(
  all: readonly PlanetResults[],
  part: string,
): { columns: OutputColumn[]; notes: string[] } {
  const isTraining = part === "train";
  const isWhole = ({ planet, results }: PlanetResults) =>
    results.length > 0 && !(isTraining && !planet.depths);
  const first = all.find(isWhole);
  if (!first) {
    throw new InputError(
      `No planet in "${part}" could be processed. Put each one's files in ${part}/ID, and restore any that were named.`,
    );
  }
  const lacking = all.filter((row) => !isWhole(row)).map(({ planet }) => planet.id);
  const outcome = isTraining
    ? "Left out of training, for lack of an observation or a spectrum"
    : "Predicted with no observation, and so with a wide sigma";
  const rows = (isTraining ? all.filter(isWhole) : all).map(trusted);
  return {
    columns: columnsOf(rows, Object.keys(first.results[0].features), isTraining),
    notes: lacking.length > 0 ? [`${outcome}: the planets ${listNames(lacking)}.`] : [],
  };
}
