import type { Rng } from "@foldfarm/core";
import { between, type NoisePool } from "./draws.ts";
import { GAIN, OFFSET, READ_NOISE, WAVELENGTHS, type Pixel, type Sensor } from "./telescope.ts";
import { starlight, type Visit } from "./transit.ts";

/** Foreground light, as a share of the brightest star's light. It dilutes the transit. */
const FOREGROUND = 0.002;
const COSMIC_RAYS_A_PIXEL = 0.004;

/**
 * Draws a slow drift of the gain: a slope, a wave and a settling ramp. Its strength varies with wavelength.
 */
function drawDrift(times: Float64Array, rng: Rng): (target: number) => Float64Array {
  const [slope, wave, ramp] = [1e-3, 5e-4, 2e-4].map((size) => size * rng.normal());
  const [speed, phase] = [between(rng, 1.5, 4), between(rng, 0, 2 * Math.PI)];
  const wander = times.map((t) => slope * t + wave * Math.sin(speed * t + phase) + ramp * Math.exp(-4 * t));
  const [colour, colourPhase] = [between(rng, 0, 0.6), between(rng, 0, 2 * Math.PI)];
  return (target) => {
    const strength = 1 + colour * Math.sin(1.5 * WAVELENGTHS[target] + colourPhase);
    return wander.map((change) => 1 + strength * change);
  };
}

/** Converts a charge to the pixel's raw counts. Two Newton steps invert the pixel's linearity polynomial. */
function countsOf(charge: number, { bias, square, cube }: Pixel): number {
  let x = charge;
  for (let step = 0; step < 2; step++) {
    x -= (bias + x * (1 + x * (square + x * cube)) - charge) / (1 + x * (2 * square + 3 * x * cube));
  }
  return Math.max(0, Math.min(65_535, Math.round((x - OFFSET) * GAIN)));
}

/** Simulates one observation. Returns each pixel's counts in every frame, with pixels in row-major order. */
export function exposeFrames(
  visit: Visit,
  sensor: Sensor,
  pixels: readonly Pixel[],
  noise: NoisePool,
  rng: Rng,
): Uint16Array[] {
  const { frames, columns, exposures, noiseScale } = sensor;
  const times = Float64Array.from({ length: frames / 2 }, (_, pair) => (2 * pair + 1) / frames);
  const [lightAt, gainAt] = [starlight(visit, times), drawDrift(times, rng)];
  const fluxes = sensor.targets.map((target) => {
    const gain = gainAt(target);
    return lightAt(target).map((light, pair) => gain[pair] * (visit.planet.brightness * light + FOREGROUND));
  });

  const normals = new Float64Array(frames);
  return pixels.map((pixel, index) => {
    const flux = fluxes[index % columns];
    const hit = rng.uniform() < COSMIC_RAYS_A_PIXEL ? rng.below(times.length) : -1;
    noise.fill(normals, rng);
    const counts = new Uint16Array(frames);
    for (let pair = 0; pair < times.length; pair++) {
      const rate = sensor.light[index] * pixel.flat * flux[pair] + pixel.dark;
      const gathered = rate * (exposures[1] - exposures[0]);
      const early = rate * exposures[0];
      const first = early + noiseScale * READ_NOISE * normals[2 * pair];
      const second =
        early + gathered + noiseScale * Math.sqrt(gathered + READ_NOISE ** 2) * normals[2 * pair + 1];
      counts[2 * pair] = countsOf(first, pixel);
      counts[2 * pair + 1] = countsOf(pair === hit ? second + between(rng, 500, 5000) : second, pixel);
    }
    return counts;
  });
}
