import { power, type Rng } from "@foldfarm/core";
import { between } from "./draws.ts";
import type { Planet, Star } from "./planets.ts";
import { HOURS, WAVELENGTHS } from "./telescope.ts";

const CUT_OFF_SHARE = 0.08;
const RINGS = 40;

/** One observation of a planet. Times are shares of the series. */
export interface Visit {
  readonly planet: Planet;
  readonly middle: number;
  /** The four contact times. They lie outside 0…1 where the transit is cut off. */
  readonly contacts: readonly number[];
}

const radiusOf = ({ depths }: Planet): number => Math.sqrt(depths.reduce((a, b) => a + b) / depths.length);

const inclinationOf = ({ i }: Star): number => (i * Math.PI) / 180;

/** The angle, in radians, that the planet moves along its orbit during the whole series. */
const sweepOf = ({ P }: Star): number => (2 * Math.PI * HOURS) / (24 * P);

/**
 * The time from mid-transit at which the planet's centre is `distance` stellar radii from the star's centre.
 */
function timeAt(star: Star, distance: number): number {
  const tilt = inclinationOf(star);
  const along = Math.sqrt(Math.max(0, (distance / star.sma) ** 2 - Math.cos(tilt) ** 2));
  return Math.asin(along / Math.sin(tilt)) / sweepOf(star);
}

export function drawVisit(planet: Planet, rng: Rng): Visit {
  const radius = radiusOf(planet);
  const [outer, inner] = [1 + radius, 1 - radius].map((distance) => timeAt(planet.star, distance));
  const slack = Math.min(0.08, (0.5 - outer) / 2);
  const fromEnd = rng.uniform() < CUT_OFF_SHARE ? outer * between(rng, 0.5, 1) : 0.5 - slack * rng.uniform();
  const middle = rng.uniform() < 0.5 ? fromEnd : 1 - fromEnd;
  return { planet, middle, contacts: [-outer, -inner, inner, outer].map((time) => middle + time) };
}

/**
 * The means of 1, 1 − μ and (1 − μ)² over the planet's disc, counting 0 where the disc is off the star. These
 * are the terms of quadratic limb darkening. They are integrated in rings around the star's centre.
 */
function hiddenMoments(distance: number, radius: number): number[] {
  const [from, to] = [Math.max(0, distance - radius), Math.min(1, distance + radius)];
  const moments = [0, 0, 0];
  for (let ring = 0; ring < RINGS && from < to; ring++) {
    // The rings are closer together at both ends, where the integrand is as steep as a square root near zero.
    const turn = (Math.PI * (ring + 0.5)) / RINGS;
    const r = from + ((to - from) * (1 - Math.cos(turn))) / 2;
    const width = ((to - from) * Math.PI * Math.sin(turn)) / (2 * RINGS);
    const cosine = (r * r + distance ** 2 - radius ** 2) / (2 * r * distance);
    const share = (2 * Math.acos(Math.max(-1, Math.min(1, cosine))) * r * width) / (Math.PI * radius ** 2);
    const slant = 1 - Math.sqrt(1 - r * r);
    moments[0] += share;
    moments[1] += share * slant;
    moments[2] += share * slant * slant;
  }
  return moments;
}

/**
 * Returns a function that gives a target's light curve: the share of the star's light that arrives at each of
 * `times`, with quadratic limb darkening.
 */
export function starlight({ planet, middle }: Visit, times: Float64Array): (target: number) => Float64Array {
  const { star, depths } = planet;
  const radius = radiusOf(planet);
  const moments = Array.from(times, (time) => {
    const angle = (time - middle) * sweepOf(star);
    const distance = star.sma * Math.hypot(Math.sin(angle), Math.cos(inclinationOf(star)) * Math.cos(angle));
    return hiddenMoments(distance, radius);
  });
  return (target) => {
    const strength = power(5780 / star.Ts, 1.3) / power(WAVELENGTHS[target], 0.75);
    const [linear, square] = [0.26 * strength, 0.08 + 0.14 * strength];
    const depth = depths[target] / (1 - linear / 3 - square / 6);
    return times.map(
      (_, at) => 1 - depth * (moments[at][0] - linear * moments[at][1] - square * moments[at][2]),
    );
  };
}
