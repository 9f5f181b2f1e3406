import { power, type Rng } from "@foldfarm/core";
import { between } from "./draws.ts";
import { ARIEL_SIZES, type ArielSize } from "./size.ts";

export const HOURS = 7.5;
export const GAIN = 0.4369;
export const OFFSET = -1000;
export const READ_NOISE = 13;
const AIRS_COLUMNS = 356;
const FGS1_FRAMES_EACH = 12;

/** Each AIRS column's wavelength in µm, from a parabola fitted to the competition's axis file. */
export const COLUMN_WAVELENGTHS = Float64Array.from(
  { length: AIRS_COLUMNS },
  (_, column) => 4.07846 - 4.433e-3 * column - 6.915e-6 * column ** 2,
);

/** The wavelengths of the 283 targets: FGS1, then AIRS columns 320 down to 39. */
export const WAVELENGTHS = [0.7, ...COLUMN_WAVELENGTHS.slice(39, 321).reverse()];

export interface Sensor {
  readonly name: "AIRS-CH0" | "FGS1";
  readonly frames: number;
  readonly rows: number;
  readonly columns: number;
  /** The exposure times of the two frames of a pair, in seconds. */
  readonly exposures: readonly [number, number];
  /**
   * A factor on the noise. In a shorter series, each frame stands for the mean of several full-size frames.
   */
  readonly noiseScale: number;
  /** For each detector column, the index of the target whose transit depth it measures. */
  readonly targets: readonly number[];
  /** The electrons a second that each pixel would get from the brightest star. */
  readonly light: Float64Array;
}

/** The point-spread function: the share of the light that falls on each pixel in a line of `pixels`. */
function blur(pixels: number): number[] {
  const heights = Array.from(
    { length: pixels },
    (_, at) => 1 / (1 + ((at - (pixels - 1) / 2) / 1.3) ** 2) ** 2,
  );
  const total = heights.reduce((sum, height) => sum + height);
  return heights.map((height) => height / total);
}

export function sensorsOf({ frames, slitRows, fgsSide }: ArielSize): [Sensor, Sensor] {
  const noiseScale = Math.sqrt(frames / ARIEL_SIZES.full.frames);
  const inColumn = [...COLUMN_WAVELENGTHS].map((wavelength) =>
    wavelength < 1.9 || wavelength > 3.95 ? 30 : 26_000 * power(1.95 / wavelength, 2.7),
  );
  const spot = blur(fgsSide);
  return [
    {
      name: "AIRS-CH0",
      frames,
      rows: slitRows,
      columns: AIRS_COLUMNS,
      exposures: [0.1, 4.5],
      noiseScale,
      targets: inColumn.map((_, column) => Math.max(1, Math.min(282, 321 - column))),
      light: Float64Array.from(blur(slitRows).flatMap((share) => inColumn.map((rate) => share * rate))),
    },
    {
      name: "FGS1",
      frames: FGS1_FRAMES_EACH * frames,
      rows: fgsSide,
      columns: fgsSide,
      exposures: [0.1, 0.2],
      noiseScale,
      targets: spot.map(() => 0),
      light: Float64Array.from(spot.flatMap((down) => spot.map((across) => 2e6 * down * across))),
    },
  ];
}

export interface Pixel {
  readonly isDead: boolean;
  readonly dark: number;
  readonly flat: number;
  /** The linearity polynomial: a reading of x means a charge of `bias + x + square·x² + cube·x³`. */
  readonly bias: number;
  readonly square: number;
  readonly cube: number;
}

const DEAD_SHARE = 0.003;
const HOT_SHARE = 0.004;

export function drawPixel(rng: Rng): Pixel {
  const isDead = rng.uniform() < DEAD_SHARE;
  return {
    isDead,
    dark: rng.uniform() < HOT_SHARE ? between(rng, 2, 12) : between(rng, 0.003, 0.01),
    flat: isDead ? 0 : 1.01 + 0.012 * rng.normal(),
    bias: between(rng, 0, 0.3),
    square: between(rng, 5e-8, 2e-7),
    cube: between(rng, 2e-12, 8e-12),
  };
}
