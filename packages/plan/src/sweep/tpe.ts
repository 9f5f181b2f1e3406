import { type Dimension, power, type Rng, type SweepSpace } from "@foldfarm/core";
import { placeOf, type Point } from "./space.ts";

/** A place from 0 to 1 for each parameter. */
type Places = Readonly<Record<string, number | undefined>>;

const GOOD_SHARE = 0.2;
const MOST_GOOD = 25;
const NARROWEST = 0.06;

/** A density over the space: a mixture of one bell around each trial, in all parameters at once, and one flat part. */
class Parzen {
  private readonly centres: Places[];
  private readonly width: number;

  constructor(
    private readonly space: SweepSpace,
    points: readonly Point[],
    width: number,
  ) {
    const names = Object.keys(space);
    this.centres = points.map((point) =>
      Object.fromEntries(names.map((name) => [name, placeOf(space[name], point[name])])),
    );
    this.width = Math.max(width, NARROWEST);
  }

  draw(rng: Rng): (name: string) => number {
    const centre = this.centres.at(rng.below(this.centres.length + 1));
    return (name) => {
      const at = centre?.[name];
      if (at === undefined) return rng.uniform();
      if ("choose" in this.space[name]) return rng.uniform() < this.switching ? rng.uniform() : at;
      // A draw beyond 0 or 1 is reflected back into the range, as `density` assumes.
      return Math.abs(1 - Math.abs(1 - Math.abs(at + this.width * rng.normal())));
    };
  }

  density(point: Point): number {
    const places = Object.entries(this.space).flatMap(([name, dimension]) =>
      name in point ? [{ name, dimension, place: placeOf(dimension, point[name])! }] : [],
    );
    const near = (centre: Places) =>
      places.reduce(
        (product, { name, dimension, place }) => product * this.kernel(dimension, place, centre[name]),
        1,
      );
    return this.centres.reduce((sum, centre) => sum + near(centre), 1) / (this.centres.length + 1);
  }

  /** The chance that a draw ignores its trial's value of a `choose` parameter, and picks one at random. */
  private get switching(): number {
    return Math.min(2 * this.width, 1);
  }

  private kernel(dimension: Dimension, place: number, centre: number | undefined): number {
    if (centre === undefined) return 1;
    if ("choose" in dimension)
      return this.switching + (place === centre ? (1 - this.switching) * dimension.choose.length : 0);
    const bell = (from: number) =>
      Math.exp(-0.5 * ((place - from) / this.width) ** 2) / (this.width * Math.sqrt(2 * Math.PI));
    return bell(centre) + bell(-centre) + bell(2 - centre);
  }
}

export interface Estimator {
  /** Draws a place from 0 to 1 for each parameter, near the good trials. */
  draw(rng: Rng): (name: string) => number;
  /** How much likelier a point is among the good trials than among the rest. */
  ratio(point: Point): number;
}

/** The tree-structured Parzen estimator. `ranked` is best first; unfinished trials go last, so that a batch spreads out. */
export function estimate(space: SweepSpace, ranked: readonly Point[], judged: number): Estimator {
  const cut = Math.min(Math.ceil(GOOD_SHARE * judged), MOST_GOOD);
  const width = 0.3 * power(ranked.length, -1 / (Object.keys(space).length / 2 + 4));
  const [good, rest] = [ranked.slice(0, cut), ranked.slice(cut)].map(
    (points) => new Parzen(space, points, width),
  );
  return { draw: (rng) => good.draw(rng), ratio: (point) => good.density(point) / rest.density(point) };
}
