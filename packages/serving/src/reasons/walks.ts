/**
 * A walk measures how the difference between two rows' predictions is shared among their columns. It starts at a
 * reference row and changes one column at a time until it reaches the row to explain. Then it changes them back, in
 * the same order. Each column is credited with the mean of its two steps.
 *
 * The credits add up to the whole difference. They are exactly the Shapley values between the two rows unless three or
 * more columns interact, and their mean over random orders is those values in any case.
 */
import type { Column } from "@foldfarm/core";
import type { BlendPredictor } from "../blend-predictor.ts";
import { predictMixed, type UserColumns } from "../explain/mixed-rows.ts";
import type { BlendRows } from "../explain/source-rows.ts";

export interface Walk {
  /** The reference row and the row to explain, as places in the pool. */
  readonly from: number;
  readonly to: number;
  /** The user's columns, in the order in which they change. */
  readonly order: readonly number[];
  /** The slice of the blend that predicts its steps. */
  readonly slice: number;
  /** Its credits are multiplied by this, and added to `into`, which has each column's value for each output. */
  readonly weight: number;
  readonly into: Float64Array;
}

/** Steps are predicted about this many cells at a time, which keeps them in the processor's cache. */
const CELLS_AT_ONCE = 100_000;

function differ(sources: readonly Column<Float64Array>[], a: number, b: number): boolean {
  return sources.some((column) =>
    column.kind === "numeric"
      ? !Object.is(column.values[a], column.values[b])
      : column.codes[a] !== column.codes[b],
  );
}

/** For each column, the row of the pool that each step of the walks takes it from. A walk has two steps for each change. */
function picksFor(walks: readonly Walk[], columns: number): Uint32Array[] {
  const steps = walks.reduce((sum, { order }) => sum + 2 * order.length, 0);
  const starts = new Uint32Array(steps);
  let step = 0;
  for (const { from, order } of walks) starts.fill(from, step, (step += 2 * order.length));
  const picks = Array.from({ length: columns }, () => starts.slice());
  step = 0;
  for (const { to, order } of walks) {
    order.forEach((column, at) => picks[column].fill(to, step + at + 1, step + at + 1 + order.length));
    step += 2 * order.length;
  }
  return picks;
}

function addCredits(walks: readonly Walk[], values: Float64Array, outputs: number): void {
  let start = 0;
  for (const { order, weight, into } of walks) {
    const steps = 2 * order.length;
    for (let step = 0; step < steps; step++) {
      // The last step leads back to the reference row, which was predicted first.
      const [before, after] = [(start + step) * outputs, (start + ((step + 1) % steps)) * outputs];
      const share = step < order.length ? weight / 2 : -weight / 2;
      const place = order[step % order.length] * outputs;
      for (let output = 0; output < outputs; output++)
        into[place + output] += share * (values[after + output] - values[before + output]);
    }
    start += steps;
  }
}

/** Takes the walks, and adds their credits to their `into`. A walk's credits do not depend on the other walks. */
export async function takeWalks(
  predictor: BlendPredictor,
  userColumns: UserColumns,
  pool: BlendRows,
  walks: readonly Walk[],
): Promise<void> {
  const sources = userColumns.sourcesIn(pool);
  const stepsAtOnce = CELLS_AT_ONCE / sources.flat().length;
  for (let slice = 0; slice < predictor.slices; slice++) {
    // A column that is the same in both rows gets no credit, so its steps are left out.
    const waiting = walks
      .filter((walk) => walk.slice === slice)
      .map((walk) => ({
        ...walk,
        order: walk.order.filter((column) => differ(sources[column], walk.from, walk.to)),
      }))
      .filter(({ order }) => order.length > 0);
    for (let next = 0; next < waiting.length;) {
      const some: Walk[] = [];
      for (let steps = 0; steps < stepsAtOnce && next < waiting.length; next++) {
        some.push(waiting[next]);
        steps += 2 * waiting[next].order.length;
      }
      const { values, outputs } = await predictMixed(
        predictor,
        userColumns,
        pool,
        picksFor(some, sources.length),
        slice,
      );
      addCredits(some, values, outputs);
    }
  }
}
