import {
  type Dimension,
  InputError,
  type LearnerMember,
  power,
  sweepSpace,
  type SweepSpace,
} from "@foldfarm/core";
import type { LearnerSpec } from "@foldfarm/learners";

type Value = string | number | boolean;
/** The swept parameters of one trial. A conditional one is absent where its condition fails. */
export type Point = Record<string, Value>;

const DEFAULT_TRIALS = 20;
const MOST_GRID_POINTS = 10_000;
const MOST_TIMED_TRIALS = 10_000;
/** Finer steps are noise, and would let near-copies of a trial through. */
const SIGNIFICANT_DIGITS = 3;

export function spaceOf({ sweep, params }: LearnerMember, spec: LearnerSpec): SweepSpace {
  if (sweep?.space) return sweep.space;
  // A parameter that the member's `params` fix is not swept.
  const free = Object.entries(sweepSpace.parse(spec.space ?? {})).filter(([name]) => !(name in params));
  return Object.fromEntries(free);
}

export function isActive({ when = {} }: Dimension, settled: Readonly<Record<string, unknown>>): boolean {
  return Object.entries(when).every(([name, allowed]) => [allowed].flat().includes(settled[name] as Value));
}

/** The value at a place from 0 to 1. Each whole number or choice takes an equal part of that range. */
export function valueAt(dimension: Dimension, place: number): Value {
  if ("choose" in dimension)
    return dimension.choose[
      Math.min(Math.floor(place * dimension.choose.length), dimension.choose.length - 1)
    ];
  const { from, to, log, integer } = dimension;
  const [low, high] = integer && !log ? [from - 0.5, to + 0.5] : [from, to];
  const value = log ? low * power(high / low, place) : low + place * (high - low);
  // A narrow range far from zero needs more digits, or its values would all round to the same few.
  const digits =
    SIGNIFICANT_DIGITS +
    Math.max(0, Math.floor(Math.log10(Math.max(Math.abs(from), Math.abs(to)) / (to - from))));
  return integer
    ? Math.min(Math.max(Math.round(value), Math.ceil(from)), Math.floor(to))
    : Math.min(Math.max(Number(value.toPrecision(Math.min(digits, 17))), from), to);
}

/** The inverse of `valueAt`. Undefined for a value that the dimension does not have. */
export function placeOf(dimension: Dimension, value: unknown): number | undefined {
  if ("choose" in dimension) {
    const index = dimension.choose.indexOf(value as Value);
    return index < 0 ? undefined : (index + 0.5) / dimension.choose.length;
  }
  const { from, to, log } = dimension;
  if (typeof value !== "number" || value < from || value > to) return undefined;
  return log ? Math.log(value / from) / Math.log(to / from) : (value - from) / (to - from);
}

/** `fixed` holds the parameters that are not swept, which conditions may name too. */
export function pointAt(
  space: SweepSpace,
  fixed: Readonly<Record<string, unknown>>,
  placeFor: (name: string) => number,
): Point {
  const point: Point = {};
  for (const [name, dimension] of Object.entries(space)) {
    const place = placeFor(name);
    if (isActive(dimension, { ...fixed, ...point })) point[name] = valueAt(dimension, place);
  }
  return point;
}

export function gridPoints(
  space: SweepSpace,
  fixed: Readonly<Record<string, unknown>>,
  place: string,
): Point[] {
  let points: Point[] = [{}];
  for (const [name, dimension] of Object.entries(space)) {
    const values = new Set(
      "choose" in dimension
        ? dimension.choose
        : Array.from({ length: dimension.steps }, (_, step) =>
            valueAt(dimension, step / (dimension.steps - 1)),
          ),
    );
    points = points.flatMap((point) =>
      isActive(dimension, { ...fixed, ...point })
        ? [...values].map((value) => ({ ...point, [name]: value }))
        : [point],
    );
    if (points.length > MOST_GRID_POINTS) {
      throw new InputError(
        `The grid of "${place}" has over ${MOST_GRID_POINTS} points. Give it a smaller "space", or use "method: tpe".`,
      );
    }
  }
  return points;
}

/** The most trials that a sweep can have. */
export function trialCount(
  { sweep }: LearnerMember,
  space: SweepSpace,
  fixed: Readonly<Record<string, unknown>>,
  place: string,
): number {
  if (sweep?.method === "grid")
    return Math.min(gridPoints(space, fixed, place).length, sweep.trials ?? Infinity);
  return sweep?.trials ?? (sweep?.budget === undefined ? DEFAULT_TRIALS : MOST_TIMED_TRIALS);
}

/** Refuses a space that is empty or has values that the learner rejects. Gives the most trials that the sweep can have. */
export function checkSweep(
  settings: LearnerMember,
  spec: LearnerSpec,
  place: string,
  resolve: (trial: LearnerMember) => unknown,
): number {
  const space = spaceOf(settings, spec);
  if (Object.keys(space).length === 0) {
    throw new InputError(
      `"${place}.sweep" has nothing to search. Give it a "space", as in "space: { depth: { from: 3, to: 9, integer: true } }".`,
    );
  }
  for (const [name, dimension] of Object.entries(space)) {
    const values =
      "choose" in dimension ? dimension.choose : [0, 0.37, 1].map((at) => valueAt(dimension, at));
    const conditions = Object.fromEntries(
      Object.entries(dimension.when ?? {}).map(([key, allowed]) => [key, [allowed].flat()[0]]),
    );
    for (const value of values)
      resolve({ ...settings, params: { ...settings.params, ...conditions, [name]: value } });
  }
  return trialCount(settings, space, settings.params, `${place}.sweep`);
}
