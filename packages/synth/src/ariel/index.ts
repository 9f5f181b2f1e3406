import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { createRng, InputError } from "@foldfarm/core";
import { Marker } from "../marker.ts";
import { NoisePool } from "./draws.ts";
import { encodeCalibration, writeSensorFiles, writeTelescopeFiles } from "./files.ts";
import { exposeFrames } from "./frames.ts";
import { drawPlanet, drawSpectrum, pickSpectra } from "./planets.ts";
import { checkWhole, resolveSize, type ArielSize } from "./size.ts";
import { writeContacts, writePlanetTables } from "./tables.ts";
import { drawPixel, sensorsOf } from "./telescope.ts";
import { drawVisit } from "./transit.ts";

export { ARIEL_SIZES, type ArielSize } from "./size.ts";

export interface ArielOptions {
  /** The number of training planets, by default 300. A quarter as many test planets are added. */
  readonly planets?: number;
  readonly seed: number;
  /** "small" (the default), "full", or explicit dimensions up to the full size. */
  readonly size?: string | ArielSize;
  /** The path of a table with the columns `wl_1` to `wl_283`, from which to take the true spectra. */
  readonly spectra?: string;
  readonly out: string;
}

const MARKER = "SYNTHETIC-ARIEL.txt";
const MOST_PLANETS = 100_000;
const SECOND_VISIT_SHARE = 0.15;
/**
 * Observations share this many sets of calibration frames, because a set takes longer to encode than a small
 * signal file.
 */
const DETECTORS = 4;
const IDS_A_PLANET = 10_000;

/**
 * Prepares the output folder. It must be empty or hold an earlier simulation, because the real data has the
 * same file names and must not be overwritten.
 */
async function prepareFolder(out: string): Promise<Marker> {
  await mkdir(out, { recursive: true });
  const entries = await readdir(out);
  const marker = new Marker(out, MARKER, ["train.csv", "train_star_info.csv", "test_star_info.csv"]);
  if (entries.length > 0 && !(await marker.holds())) {
    throw new InputError(
      `${JSON.stringify(out)} holds files that are not simulated Ariel data. Choose a new folder.`,
    );
  }
  await marker.begin("foldfarm synth ariel");
  for (const part of ["train", "test"]) await rm(join(out, part), { recursive: true, force: true });
  return marker;
}

/**
 * Writes simulated observations in the layout of the Ariel Data Challenge 2025. It also writes the test
 * planets' true spectra to `answers.csv`, and every observation's contact times, as shares of its series, to
 * `contacts.csv`.
 */
export async function synthAriel({
  planets = 300,
  seed,
  size = "small",
  spectra,
  out,
}: ArielOptions): Promise<{ train: number; test: number; observations: number }> {
  checkWhole("planets", planets, 1, MOST_PLANETS);
  const sensors = sensorsOf(resolveSize(size));
  const count = planets + Math.ceil(planets / 4);

  // Planets and transits are drawn before any pixel, so that a seed gives the same planets at every size.
  const rng = createRng(seed);
  const truths = spectra
    ? await pickSpectra(spectra, count, rng)
    : Array.from({ length: count }, () => drawSpectrum(rng));
  const all = truths.map((depths, at) =>
    drawPlanet(String(IDS_A_PLANET * (at + 1) + rng.below(IDS_A_PLANET)), depths, rng),
  );
  const visits = all.flatMap((planet, at) =>
    (rng.uniform() < SECOND_VISIT_SHARE ? [0, 1] : [0]).map((index) => ({
      ...drawVisit(planet, rng),
      index,
      folder: join(out, at < planets ? "train" : "test", planet.id),
    })),
  );

  const marker = await prepareFolder(out);
  await writeTelescopeFiles(out, sensors);
  await writePlanetTables(out, { train: all.slice(0, planets), test: all.slice(planets) });
  await writeContacts(out, visits);
  await marker.finish();

  const noise = new NoisePool(rng);
  for (const sensor of sensors) {
    const detectors = Array.from({ length: Math.min(DETECTORS, visits.length) }, () => {
      const pixels = Array.from(sensor.light, () => drawPixel(rng));
      return { pixels, files: encodeCalibration(sensor, pixels) };
    });
    for (const [at, visit] of visits.entries()) {
      const { pixels, files } = detectors[at % detectors.length];
      const counts = exposeFrames(visit, sensor, pixels, noise, rng);
      await writeSensorFiles(visit.folder, sensor, visit.index, files, counts);
    }
  }
  return { train: planets, test: count - planets, observations: visits.length };
}
