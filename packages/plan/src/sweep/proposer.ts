import { createRng, type Rng, type SweepSettings, type SweepSpace } from "@foldfarm/core";
import type { Settings } from "@foldfarm/formats";
import { gridPoints, isActive, placeOf, type Point, pointAt } from "./space.ts";
import { estimate } from "./tpe.ts";

/** TPE draws at random until this many trials have been judged. */
const RANDOM_TRIALS = 6;
const TPE_DRAWS = 24;
/**
 * The latest unjudged trials count as bad, so that proposals spread out. If all did, a large batch would drive the
 * search away from the good trials, and from slow settings, whose verdicts come last.
 */
const MOST_AVOIDED = 3;
/** After this many draws that repeat earlier trials, the space counts as used up. */
const MOST_DRAWS = 1000;

/** Proposes trials, never one twice. The same seed and the same verdicts give the same proposals. */
export class Proposer {
  private readonly rng: Rng;
  private readonly grid?: Point[];
  /** Every trial so far. A lower `badness` is better, and it is undefined until the trial has been judged. */
  private readonly verdicts = new Map<string, { point: Point; badness?: number }>();

  private judged = 0;

  /** `defaults` are the parameters that the member has with no sweep. A point that `isExcluded` is never drawn. */
  constructor(
    private readonly settings: SweepSettings,
    private readonly space: SweepSpace,
    private readonly defaults: Settings,
    private readonly isExcluded: (point: Point) => boolean = () => false,
  ) {
    this.rng = createRng(settings.seed);
    if (settings.method === "grid") this.grid = gridPoints(space, defaults, "sweep");
  }

  /** Whether the next proposal would depend on the verdicts, once this many more have been given. */
  steersAfter(verdicts: number): boolean {
    return this.settings.method === "tpe" && this.judged + verdicts >= RANDOM_TRIALS;
  }

  /** Undefined once the space is used up. Unless it `maySteer`, the search ignores the verdicts so far. */
  next(maySteer = true): Point | undefined {
    const point = this.grid
      ? this.grid.at(this.verdicts.size)
      : this.verdicts.size === 0
        ? this.nearDefaults()
        : this.search(maySteer);
    if (point) this.verdicts.set(JSON.stringify(point), { point });
    return point;
  }

  judge(point: Point, badness: number): void {
    this.verdicts.set(JSON.stringify(point), { point, badness });
    this.judged++;
  }

  /** The first trial is the point nearest to the defaults. It is usually good, so poor trials can be pruned early. */
  private nearDefaults(): Point {
    const point = pointAt(
      this.space,
      this.defaults,
      (name) => placeOf(this.space[name], this.defaults[name]) ?? 0.5,
    );
    for (const [name, dimension] of Object.entries(this.space)) {
      if (
        isActive(dimension, { ...this.defaults, ...point }) &&
        placeOf(dimension, this.defaults[name]) !== undefined
      )
        point[name] = this.defaults[name] as number;
    }
    return point;
  }

  private search(maySteer: boolean): Point | undefined {
    if (!maySteer || !this.steersAfter(0)) return this.drawFresh(() => () => this.rng.uniform(), 1).at(0);
    const order = (badness = Infinity) => Math.min(badness, Number.MAX_VALUE);
    const trials = [...this.verdicts.values()];
    const unjudged = trials.filter(({ badness }) => badness === undefined).slice(-MOST_AVOIDED);
    const counted = [...trials.filter(({ badness }) => badness !== undefined), ...unjudged];
    const estimator = estimate(
      this.space,
      counted.sort((a, b) => order(a.badness) - order(b.badness)).map(({ point }) => point),
      this.judged,
    );
    const draws = this.drawFresh(() => estimator.draw(this.rng), TPE_DRAWS).map((point) => ({
      point,
      ratio: estimator.ratio(point),
    }));
    return draws.sort((a, b) => b.ratio - a.ratio).at(0)?.point;
  }

  private drawFresh(draw: () => (name: string) => number, count: number): Point[] {
    const fresh: Point[] = [];
    for (let tries = 0; tries < MOST_DRAWS && fresh.length < count; tries++) {
      const point = pointAt(this.space, this.defaults, draw());
      if (!this.verdicts.has(JSON.stringify(point)) && !this.isExcluded(point)) fresh.push(point);
    }
    return fresh;
  }
}
