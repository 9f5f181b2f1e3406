import { join } from "node:path";
import type { OutputColumn } from "@foldfarm/data";
import { writeCsv } from "./files.ts";
import { DEPTH_COLUMNS, STAR_COLUMNS, type Planet } from "./planets.ts";
import type { Visit } from "./transit.ts";

function numbers<Row>(
  rows: readonly Row[],
  names: readonly string[],
  read: (row: Row, column: number) => number,
): OutputColumn[] {
  return names.map((name, column) => ({ name, values: Float64Array.from(rows, (row) => read(row, column)) }));
}

const ids = (planets: readonly Planet[]): OutputColumn => ({
  name: "planet_id",
  values: planets.map(({ id }) => id),
});

export async function writePlanetTables(
  out: string,
  { train, test }: Record<"train" | "test", readonly Planet[]>,
): Promise<void> {
  const write = (name: string, planets: readonly Planet[], columns: OutputColumn[]): Promise<void> =>
    writeCsv(join(out, name), [ids(planets), ...columns]);
  for (const [part, planets, truth] of [
    ["train", train, "train.csv"],
    ["test", test, "answers.csv"],
  ] as const) {
    const stars = numbers(planets, STAR_COLUMNS, ({ star }, at) => star[STAR_COLUMNS[at]]);
    const spectra = numbers(planets, DEPTH_COLUMNS, ({ depths }, at) => depths[at]);
    await write(`${part}_star_info.csv`, planets, stars);
    await write(truth, planets, spectra);
  }
  const sigmas = DEPTH_COLUMNS.map((name) => name.replace("wl", "sigma"));
  await write("sample_submission.csv", test, [
    ...numbers(test, DEPTH_COLUMNS, () => 0.01),
    ...numbers(test, sigmas, () => 0.01),
  ]);
}

export async function writeContacts(
  out: string,
  visits: readonly (Visit & { index: number })[],
): Promise<void> {
  await writeCsv(join(out, "contacts.csv"), [
    ids(visits.map(({ planet }) => planet)),
    ...numbers(visits, ["observation"], ({ index }) => index),
    ...numbers(visits, ["t1", "t2", "t3", "t4"], ({ contacts }, at) => contacts[at]),
  ]);
}
