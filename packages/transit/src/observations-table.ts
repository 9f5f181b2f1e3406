import { InputError } from "@foldfarm/core";
import type { OutputColumn } from "@foldfarm/data";
import { channelNames, STAR_COLUMNS, type Planet } from "./folder/list-observations.ts";
import { PLANET_ID } from "./folder/planet-rows.ts";
import { FLAGS } from "./phases/find-transit.ts";
import type { ObservationResult } from "./spectrum/estimate.ts";

export interface ObservationRow {
  readonly planet: Pick<Planet, "id" | "star" | "depths">;
  readonly index: number;
  readonly result: ObservationResult;
}

const SEQUENCES = ["base", "sigma", "signal", "transit", "mask", "position"] as const;

/** How far from the star's centre the planet passes, in stellar radii. */
function impactOf({ planet: { star } }: ObservationRow): number {
  return star ? star.sma * Math.cos((star.i * Math.PI) / 180) : NaN;
}

/**
 * One row for each observation: `observation_id`, `planet_id`, scalar features, then a column for each channel
 * of `base_`, `physical_sigma_`, `signal_`, `transit_`, `mask_`, `position_` and, for training planets, `wl_`.
 */
export function observationsTable(rows: readonly ObservationRow[]): OutputColumn[] {
  if (rows.length === 0) {
    throw new InputError(
      "No observation could be processed. Restore the files that were named, and run again.",
    );
  }
  const column = (name: string, read: (row: ObservationRow) => number): OutputColumn => ({
    name,
    values: Float64Array.from(rows, read),
  });
  const sequence = (
    prefix: string,
    read: (row: ObservationRow) => ArrayLike<number> | undefined,
  ): OutputColumn[] =>
    channelNames(prefix).map((name, channel) => column(name, (row) => read(row)?.[channel] ?? NaN));

  return [
    { name: "observation_id", values: rows.map(({ planet, index }) => `${planet.id}_${index}`) },
    { name: PLANET_ID, values: rows.map(({ planet }) => planet.id) },
    ...STAR_COLUMNS.map((name) => column(`star_${name}`, ({ planet }) => planet.star?.[name] ?? NaN)),
    column("impact", impactOf),
    ...Object.keys(rows[0].result.features).map((name) =>
      column(name, ({ result }) => result.features[name]),
    ),
    ...FLAGS.map((flag) => column(flag, ({ result }) => Number(result.flags.includes(flag)))),
    // In a submission, `sigma_1` is the predicted sigma.
    ...SEQUENCES.flatMap((key) =>
      sequence(key === "sigma" ? "physical_sigma" : key, ({ result }) => result[key]),
    ),
    ...(rows.some(({ planet }) => planet.depths) ? sequence("wl", ({ planet }) => planet.depths) : []),
  ];
}
