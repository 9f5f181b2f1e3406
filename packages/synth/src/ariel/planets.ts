import { InputError, power, type Rng } from "@foldfarm/core";
import { readColumns, unreadable } from "@foldfarm/data";
import { between, logBetween } from "./draws.ts";
import { WAVELENGTHS } from "./telescope.ts";

/**
 * The columns of the competition's star table: the star's radius, mass and temperature, the planet's mass,
 * and the orbit's eccentricity, period in days, semi-major axis in stellar radii and inclination in degrees.
 */
export const STAR_COLUMNS = ["Rs", "Ms", "Ts", "Mp", "e", "P", "sma", "i"] as const;
export type Star = Readonly<Record<(typeof STAR_COLUMNS)[number], number>>;

export interface Planet {
  readonly id: string;
  readonly star: Star;
  /** (Rp/Rs)² at each target wavelength. */
  readonly depths: readonly number[];
  /** The star's brightness, as a share of the brightest possible star's. */
  readonly brightness: number;
}

export const DEPTH_COLUMNS = WAVELENGTHS.map((_, at) => `wl_${at + 1}`);

/** Rough centres, widths (both in µm) and strengths of the bands of water, methane, CO₂, CO and ammonia. */
const MOLECULES = [
  [
    [1.9, 0.12, 0.7],
    [2.7, 0.22, 1],
  ],
  [
    [2.32, 0.1, 0.7],
    [3.32, 0.16, 1],
  ],
  [
    [2.02, 0.04, 0.5],
    [2.73, 0.06, 1],
  ],
  [[2.35, 0.04, 0.6]],
  [
    [2.25, 0.07, 0.5],
    [3, 0.08, 1],
  ],
];

/**
 * Invents a spectrum. The depth grows with the log of the atmosphere's opacity, which is the sum of cloud,
 * haze and molecular bands.
 */
export function drawSpectrum(rng: Rng): number[] {
  const level = logBetween(rng, 0.004, 0.03);
  const scaleHeight = logBetween(rng, 0.001, 0.015);
  const haze = logBetween(rng, 0.1, 10);
  const abundances = MOLECULES.map(() => logBetween(rng, 0.1, 100));
  return WAVELENGTHS.map((wavelength) => {
    let opacity = 1 + haze / power(wavelength, 4);
    MOLECULES.forEach((bands, molecule) => {
      for (const [centre, width, strength] of bands) {
        opacity += abundances[molecule] * strength * Math.exp(-0.5 * ((wavelength - centre) / width) ** 2);
      }
    });
    return level * (1 + scaleHeight * Math.log(opacity));
  });
}

const DEEPEST = 0.1;

/** Draws `count` different spectra from a file. A spectrum that was used twice would leak between folds. */
export async function pickSpectra(path: string, count: number, rng: Rng): Promise<number[][]> {
  const file = { path, name: path };
  const byName = new Map((await readColumns(file)).map(({ name, values }) => [name, values]));
  const columns = DEPTH_COLUMNS.map((name) => {
    const values = byName.get(name);
    if (values instanceof Float64Array && values.every((depth) => depth > 0 && depth <= DEEPEST))
      return values;
    throw unreadable(
      file,
      `it needs a column "${name}" of depths above 0 and up to ${DEEPEST}. Add or correct that column.`,
    );
  });
  const rows = rng.shuffle([...columns[0].keys()]);
  if (rows.length < count) {
    throw new InputError(
      `${JSON.stringify(path)} has ${rows.length} spectra, and the training and test planets need ${count}. ` +
        `Ask for fewer planets.`,
    );
  }
  return rows.slice(0, count).map((row) => columns.map((column) => column[row]));
}

export function drawPlanet(id: string, depths: readonly number[], rng: Rng): Planet {
  const Ms = between(rng, 0.7, 1.4);
  const Rs = Ms * between(rng, 0.95, 1.25);
  const P = between(rng, 2.8, 7.5);
  // Kepler's third law, in stellar radii.
  const sma = (4.208 * Math.cbrt(Ms * P ** 2)) / Rs;
  const i = (Math.acos(between(rng, 0, 0.72) / sma) * 180) / Math.PI;
  const Ts = 5780 * Math.sqrt(Ms) + 120 * rng.normal();
  const star = { Rs, Ms, Ts, Mp: logBetween(rng, 0.3, 5), e: 0, P, sma, i };
  return { id, star, depths, brightness: logBetween(rng, 0.3, 1) };
}
