import {
  allRows,
  createRng,
  dealInnerGroups,
  gather,
  keepRows,
  quantile,
  type RowIndices,
  takeRows,
} from "@foldfarm/core";
import type { Dataset, Fit, FitRequest, Learner, LearnerSpec } from "@foldfarm/learners";

const MOST_PARTS = 10;
/** One row in this many is set aside to choose the stopping round. */
const SET_ASIDE = { oneIn: 6, oneInLarge: 20 };
/** With this many rows, the few that were set aside add too little to be worth a second fit. */
const LARGE_ROWS = 50_000;

/** Assigns each row to one of up to `most` parts, keeping groups whole. Undefined if there would be only one. */
function dealParts({ groups, features }: Dataset, most: number): Uint8Array | undefined {
  const count = Math.min(most, groups ? new Set(groups).size : features.rows);
  return count < 2 ? undefined : dealInnerGroups(groups ?? allRows(features.rows), count, createRng(0));
}

function takeDataset({ features, target, weights, groups }: Dataset, rows: RowIndices): Dataset {
  return {
    features: takeRows(features, rows),
    target: gather(target, rows, target.length / features.rows),
    ...(weights && { weights: gather(weights, rows) }),
    ...(groups && { groups: gather(groups, rows) }),
  };
}

/** Picks the training rows that choose the stopping round: the latest if there are times, or else a random share. */
function setAside(
  train: Dataset,
  oneIn: number,
  times?: Float64Array,
): ((row: number) => boolean) | undefined {
  const sorted = times?.filter(Number.isFinite).sort();
  if (times && sorted && sorted[0] < sorted[sorted.length - 1]) {
    const start = quantile(sorted, 1 - 1 / oneIn);
    return (row) => times[row] >= start && times[row] > sorted[0];
  }
  const parts = dealParts(train, oneIn);
  return parts && ((row) => parts[row] === 0);
}

/** Finds the stopping round on some of the training rows, and then trains on all of them for that long. */
async function fitByProbe(
  learner: Learner,
  request: FitRequest<unknown>,
  times?: Float64Array,
): Promise<Fit> {
  const { train } = request;
  const keepsProbe = !times && train.features.rows >= LARGE_ROWS;
  const isAside = setAside(train, keepsProbe ? SET_ASIDE.oneInLarge : SET_ASIDE.oneIn, times);
  if (!isAside) return learner.fit({ ...request, valid: undefined });
  const rows = allRows(train.features.rows);
  const probe = await learner.fit({
    ...request,
    train: takeDataset(
      train,
      keepRows(rows, (row) => !isAside(row)),
    ),
    valid: takeDataset(train, keepRows(rows, isAside)),
  });
  if (keepsProbe) return probe;
  return {
    ...(await learner.fit({ ...request, valid: undefined, rounds: probe.rounds })),
    curve: probe.curve,
  };
}

/**
 * Stops early without letting a validation row influence the stopping round of its own prediction. `times` holds the
 * training rows' times under forward folds. Then only training rows choose the round, as validation rows lie in the future.
 */
export async function fitWithHonestStopping(
  learner: Learner,
  { stopsOn }: LearnerSpec,
  request: FitRequest<unknown>,
  times?: Float64Array,
): Promise<Fit> {
  const { valid } = request;
  if (!valid) return learner.fit(request);
  if (!stopsOn) {
    // A plug-in shows that it stops early only by reporting its rounds.
    const fit = await learner.fit(request);
    return fit.rounds === undefined ? fit : fitByProbe(learner, request, times);
  }
  const parts = stopsOn === "parts" && !times ? dealParts(valid, MOST_PARTS) : undefined;
  return parts
    ? learner.fit({ ...request, valid: { ...valid, parts } })
    : fitByProbe(learner, request, times);
}
