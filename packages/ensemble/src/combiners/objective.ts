import { Confusion, gather, type LabelMetric, measure, type Metric, type ScoreMetric } from "@foldfarm/core";
import { merit } from "../blend-spec.ts";
import { decide, type Decision, expectedIndices } from "../decision.ts";
import { type Pool, relativeWeights, rowsWhere, takeTarget } from "../pool.ts";

/**
 * The task's metric as a function of a weighted mean of `columns`, which has one column for each member.
 * Higher is better.
 */
export interface Objective {
  readonly columns: readonly Float64Array[];
  merit(blended: Float64Array): number;
}

/** A search scores hundreds of blends, so it reads at most about this many values of each member. */
const SEARCH_VALUES = 20_000;

/**
 * Under every rule, the predictions that get one class form a convex region. So if all members give a row the
 * same label, any weighted mean does too, and only the other rows need scoring again.
 */
function labelObjective(
  pool: Pool,
  members: readonly number[],
  metric: LabelMetric,
  decision: Decision,
): Objective {
  const { outputs, target } = pool;
  const [first, ...others] = pool.members(members).map((values) => decide(decision, { values, outputs }));
  const differs = new Uint8Array(pool.rows);
  for (const labels of others) {
    for (let row = 0; row < labels.length; row++) differs[row] |= +(labels[row] !== first[row]);
  }
  const contested = pool.take(rowsWhere(pool.rows, (row) => differs[row] === 1)).thin(SEARCH_VALUES);
  const agreed = rowsWhere(pool.rows, (row) => differs[row] === 0);
  const confusion = Confusion.of(gather(first, agreed), takeTarget(target, agreed));
  const { values: truth, weights } = contested.target;
  const counted = new Int32Array(contested.rows);
  for (let row = 0; row < truth.length; row++) confusion.add(truth[row] | 0, 0, weights ? weights[row] : 1);
  return {
    columns: contested.members(members),
    merit(values) {
      const labels = decide(decision, { values, outputs });
      for (let row = 0; row < labels.length; row++) {
        if (labels[row] === counted[row]) continue;
        confusion.move(truth[row] | 0, counted[row], labels[row], weights ? weights[row] : 1);
        counted[row] = labels[row];
      }
      return merit(metric, metric.ofConfusion(confusion));
    },
  };
}

const OCTAVES = 40;
const BITS_PER_OCTAVE = 5;

/**
 * Counts rows into bins of log-odds, which is faster than sorting them. A float's leading bits approximate
 * its logarithm, so they serve as the bin.
 */
function scoreObjective(pool: Pool, members: readonly number[], metric: ScoreMetric): Objective {
  const { target, rows } = pool;
  const bins = OCTAVES << BITS_PER_OCTAVE;
  const lowestBin = (127 - OCTAVES / 2) << BITS_PER_OCTAVE;
  const counts = new Float64Array(2 * bins);
  const oddsAgainst = new Float32Array(rows);
  const bits = new Int32Array(oddsAgainst.buffer);
  const weights = relativeWeights(target);
  const truth = new Int32Array(target.values);
  return {
    columns: pool.members(members).map((member) => expectedIndices(member, 2)),
    merit(blended) {
      for (let row = 0; row < rows; row++) oddsAgainst[row] = (1 - blended[row]) / blended[row];
      counts.fill(0);
      for (let row = 0; row < rows; row++) {
        const bin = (bits[row] >> (23 - BITS_PER_OCTAVE)) - lowestBin;
        counts[truth[row] * bins + (bin < 0 ? 0 : bin < bins ? bin : bins - 1)] += weights[row];
      }
      return merit(
        metric,
        metric.ofCounts({ negatives: counts.subarray(0, bins), positives: counts.subarray(bins) }),
      );
    },
  };
}

/**
 * Builds what a weight search maximises. For a label metric, `decision` is called once, and that rule stays
 * fixed during the search.
 */
export function createObjective(
  pool: Pool,
  members: readonly number[],
  metric: Metric,
  decision: () => Decision,
): Objective {
  if (metric.needs === "label") return labelObjective(pool, members, metric, decision());
  const sample = pool.thin(SEARCH_VALUES);
  if (metric.needs === "score") return scoreObjective(sample, members, metric);
  return {
    columns: sample.members(members),
    merit: (values) => merit(metric, measure(metric, { values }, sample.target)),
  };
}
