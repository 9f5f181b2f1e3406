import { power, type Rng } from "@foldfarm/core";

/** What a survey would measure without noise. */
export interface SkyObject {
  readonly redshift: number;
  /** The r magnitude. */
  readonly brightness: number;
  /** u−g, g−r, r−i and i−z. */
  readonly colours: readonly [number, number, number, number];
}

function bump(x: number, centre: number, width: number): number {
  return Math.exp(-0.5 * ((x - centre) / width) ** 2);
}

/**
 * Draws a galaxy from a bright nearby population or a faint distant one. Old, red galaxies redden with
 * redshift.
 */
export function drawGalaxy(rng: Rng): SkyObject {
  const isNearby = rng.uniform() < 0.28;
  const redshift = isNearby ? 0.13 * Math.exp(0.6 * rng.normal()) : 0.55 * Math.exp(0.26 * rng.normal());
  const age = (rng.uniform() < 0.75 ? 1 : 0.35) + 0.14 * rng.normal();
  const shift = Math.min(redshift, 1);
  return {
    redshift,
    brightness: 22 + 2.1 * Math.log(shift) + 0.6 * rng.normal(),
    colours: [
      0.9 + age - 0.5 * shift + 0.5 * shift * rng.normal(),
      0.3 + age * (0.35 + 2.4 * Math.min(shift, 0.42)),
      0.2 + age * (0.15 + 0.75 * bump(shift, 0.68, 0.25)),
      0.14 + age * (0.15 + 0.5 * shift ** 2),
    ],
  };
}

/**
 * Draws a quasar, whose spectrum is a blue power law. Above a redshift of 2.2, hydrogen absorbs the u band.
 * At low redshift, the host galaxy adds its own light.
 */
export function drawQuasar(rng: Rng): SkyObject {
  const redshift = Math.abs(1.799 + 0.8 * rng.normal());
  const slope = 0.1 * rng.normal();
  const host = bump(redshift, 0, 0.55) * rng.uniform();
  return {
    redshift,
    brightness: 20.7 + 0.95 * rng.normal() - 1.5 * host,
    colours: [
      0.3 + slope + 1.2 * host + 1.3 * Math.max(redshift - 2.2, 0),
      0.2 + slope + 1.3 * host + 0.1 * Math.sin(5 * redshift) + 0.8 * Math.max(redshift - 3.3, 0),
      0.14 + slope + 0.6 * host + 0.1 * bump(redshift, 1.7, 0.25),
      0.14 + 0.5 * slope + 0.3 * host + 0.08 * Math.cos(4 * redshift),
    ],
  };
}

/**
 * Draws a star from the stellar locus, between hot and cool. Stars get a spread of small redshifts, as in
 * Kaggle's Playground S6E6, although real stars have almost none.
 */
export function drawStar(rng: Rng): SkyObject {
  const coolness = power(rng.uniform(), 1.5);
  const dwarf = Math.max(coolness - 0.65, 0);
  return {
    redshift: 0.06 * Math.exp(0.8 * rng.normal()) - 0.004,
    brightness: 18.4 + 1.2 * coolness + 1.6 * rng.normal(),
    colours: [
      0.85 + 1.75 * coolness + 0.15 * rng.normal(),
      0.15 + 1.75 * Math.min(coolness, 0.75),
      0.05 + 0.8 * coolness + 1.8 * dwarf,
      0.01 + 0.5 * coolness + dwarf,
    ],
  };
}
