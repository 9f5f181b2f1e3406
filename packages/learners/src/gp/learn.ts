import { allRows, type Rng } from "@foldfarm/core";
import { Heap } from "@foldfarm/kernels";
import type { Covariance } from "./covariance.ts";
import { Dial } from "./dial.ts";
import { Likelihood } from "./likelihood.ts";
import type { GpParams } from "./params.ts";
import { type Grid, type Places, takePlaces } from "./places.ts";
import { Space } from "./space.ts";
import type { Observations } from "./system.ts";
import { TermDials, VAGUE } from "./term-dials.ts";

const FIRST_RATE = 0.2;
/** This share of a batch lies near one row, and shows the fine detail. The rest is random, and shows the trends. */
const NEAR_SHARE = 0.75;
/** Placing every row again is costly, so batches are found under a metric that is renewed only this many times. */
const RENEWALS = 4;
/** Beyond this many rows' worth of evidence, the steps' own noise matters more than the prior. */
const MOST_EVIDENCE_ROWS = 10_000;

/** Learns the covariance under which the training rows are most likely, from one batch of them at a time. */
export function learnCovariance(
  grid: Grid,
  places: Places,
  known: Observations,
  params: Required<GpParams>,
  rng: Rng,
): Covariance {
  const { rows } = places;
  const terms = params.covariances.map((name) => new TermDials(grid, name === "matern", params));
  const [noise, level] = [new Dial(1, Math.log(0.3), VAGUE), new Dial(1, Math.log(0.1), VAGUE)];
  const dials = [noise, level, ...terms.flatMap(({ all }) => all)];
  const current = (): Covariance => ({
    terms: terms.map((term) => term.term()),
    noise: params.leastNoise + Math.exp(noise.values[0]),
    level: Math.exp(level.values[0]),
  });

  const heap = new Heap();
  const batchRows = Math.min(params.batchRows, rows);
  const [space, searched] = [batchRows, rows].map((most) => new Space(heap, grid, current(), most));
  const likelihood = new Likelihood(space, batchRows, known);
  const everyPoint = searched.allocate(rows);
  const findNear = searched.finder(everyPoint, rows, Math.ceil(NEAR_SHARE * batchRows));
  const drawBatch = (): Uint32Array => {
    if (batchRows === rows) return allRows(rows);
    const batch = new Set(findNear(everyPoint, rng.below(rows)));
    while (batch.size < batchRows) batch.add(rng.below(rows));
    return Uint32Array.from(batch);
  };

  for (let step = 0; step < params.steps; step++) {
    const covariance = current();
    space.use(covariance);
    if (step % Math.ceil(params.steps / RENEWALS) === 0) {
      searched.use(covariance);
      searched.place(places, everyPoint);
    }
    const batch = drawBatch();
    const batchPlaces = takePlaces(places, batch);
    const slopes = likelihood.slopes(batchPlaces, batch);
    noise.slopes[0] = slopes.byLogNoise * (1 - params.leastNoise / covariance.noise);
    level.slopes[0] = slopes.byLogLevel;
    terms.forEach((term, at) => term.addSlopes(covariance.terms[at], batchPlaces, slopes.terms[at]));
    const evidence = Math.min(rows, MOST_EVIDENCE_ROWS) / batchRows;
    for (const dial of dials) dial.turn(FIRST_RATE * (1 - step / params.steps), evidence);
  }
  return current();
}
