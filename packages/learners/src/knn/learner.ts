import { createRng, pack, unpack } from "@foldfarm/core";
import { Heap } from "@foldfarm/kernels";
import { CHUNK_ROWS, inChunks } from "../dense/chunks.ts";
import { allocateMatrix, encodeRows, encodeTable, type Encoding, fitEncoding } from "../dense/encoding.ts";
import { shuffleWeighted } from "../dense/sample.ts";
import { fitTargetScale, smoothedPrior } from "../dense/target.ts";
import { NO_ROW } from "../dense/tiles.ts";
import type { Goal, Learner } from "../learner.ts";
import { createSearch, type Partition, partitionRows } from "./partition.ts";
import type { KnnParams } from "./params.ts";

interface Saved {
  readonly goal: Goal;
  readonly params: KnnParams;
  readonly encoding: Encoding;
  readonly partition: Partition;
  /** The targets and weights are in the order of the partition's stored rows. */
  readonly target: Float64Array;
  readonly weights: Float32Array;
  /** The class shares, or the mean target. */
  readonly prior: Float64Array;
}

/**
 * The training set's class shares get this fraction of an average neighbour's vote, so no probability is
 * zero.
 */
const PRIOR_VOTES = 0.25;
/** A floor on distances. A row identical to the query outweighs all others, but its weight stays finite. */
const LEAST_DISTANCE = 1e-6;

function vote(
  { goal, params, target, weights, prior }: Saved,
  distances: Float32Array,
  places: Int32Array,
  result: Float64Array,
): void {
  let [total, voters] = [0, 0];
  for (; voters < distances.length && distances[voters] < Infinity; voters++) {
    const place = places[voters];
    const weight =
      weights[place] /
      (params.weighting === "uniform" ? 1 : Math.max(Math.sqrt(distances[voters]), LEAST_DISTANCE));
    if (goal.kind === "regression") result[0] += weight * (target[place] - prior[0]);
    else result[target[place]] += weight;
    total += weight;
  }
  if (total === 0) result.set(prior);
  else if (goal.kind === "regression") result[0] = prior[0] + result[0] / total;
  else
    prior.forEach(
      (share, label) =>
        (result[label] = ((voters * result[label]) / total + PRIOR_VOTES * share) / (voters + PRIOR_VOTES)),
    );
}

export const learner: Learner<KnnParams> = {
  fit({ goal, train, params, seed }) {
    const heap = new Heap();
    const encoding = fitEncoding(train.features);
    const matrix = encodeTable(heap, encoding, train.features);
    const rows = shuffleWeighted(train, createRng(seed));
    const { partition, order } = partitionRows(
      heap,
      matrix,
      encoding.numbers.length,
      rows,
      params.candidates,
    );
    const saved: Saved = {
      goal,
      params,
      encoding,
      partition,
      target: Float64Array.from(order, (row) => (row === NO_ROW ? 0 : train.target[row])),
      weights: Float32Array.from(order, (row) => (row === NO_ROW ? 0 : (train.weights?.[row] ?? 1))),
      prior:
        goal.kind === "regression"
          ? Float64Array.of(fitTargetScale(goal, train).mean)
          : smoothedPrior(goal.classes, train),
    };
    return { model: pack(saved) };
  },

  load(bytes) {
    const saved = unpack<Saved>(bytes);
    const { encoding, partition, params, prior } = saved;
    const heap = new Heap();
    const queries = allocateMatrix(heap, encoding, CHUNK_ROWS);
    const search = createSearch(heap, queries, partition, params.neighbours, params.candidates);
    const [distances, places] = [search.distances.view(), search.places.view()];
    const width = prior.length;
    return {
      predict: (table) =>
        inChunks(table.rows, width, (start, count) => {
          encodeRows(encoding, table, start, count, queries);
          const results = new Float64Array(count * width);
          for (let row = 0; row < count; row++) {
            search.find(row);
            vote(saved, distances, places, results.subarray(row * width, (row + 1) * width));
          }
          return results;
        }),
    };
  },
};
