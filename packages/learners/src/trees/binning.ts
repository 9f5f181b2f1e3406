import { type CategoryColumn, InputError, type Rng } from "@foldfarm/core";
import type { Block, Heap, TreeKernels } from "@foldfarm/kernels";
import type { Dataset, Goal } from "../learner.ts";
import { BinMatrix, type Input, strideFor } from "./inputs.ts";
import {
  binLevels,
  countLevels,
  dealFolds,
  levelFrequency,
  levelMean,
  type LevelStatistic,
  responsesOf,
} from "./levels.ts";
import { Quantiser } from "./quantiser.ts";

/**
 * The most bins for a level's statistic. Finer bins would let a tree single out levels and fit their noise.
 */
const MOST_STATISTIC_BINS = 64;
/** A node stores the index of its input in 16 bits. */
const MOST_INPUTS = 65_536;

/** A binned training set. Inputs with more bins come first. A constant column gives no input. */
export interface Binned {
  readonly inputs: readonly Input[];
  readonly stride: number;
  /** `stride` bytes for each input. */
  readonly bins: Block<Uint8Array>;
  /** For each input, the number of its bins, including bin 0. */
  readonly binCounts: Block<Int32Array>;
  /** For each input, 1 if its bins have no order. */
  readonly categoryFlags: Block<Uint8Array>;
}

interface Candidate {
  readonly input: Input;
  readonly bins: number;
  readonly isCategory?: boolean;
  /** The training rows' bins, for a statistic that is computed differently for them than for new rows. */
  readonly trainingBins?: Uint8Array;
}

/**
 * Chooses bins from the training rows. A category with too many levels for a bin each also gets numeric
 * inputs: each level's frequency and mean target.
 */
export function binTraining(
  heap: Heap,
  kernels: TreeKernels,
  train: Dataset,
  goal: Goal,
  mostBins: number,
  rng: Rng,
): Binned {
  const { rows, columns } = train.features;
  const longest = columns.reduce(
    (most, column) => Math.max(most, column.kind === "category" ? column.levels.length + 1 : 0),
    rows,
  );
  const quantiser = new Quantiser(heap, kernels, longest);
  let folds: Uint8Array | undefined;

  function fromStatistic(source: number, { byRow, byLevel }: LevelStatistic): Candidate[] {
    const edges = quantiser.edgesOf(byRow, Math.min(mostBins, MOST_STATISTIC_BINS));
    if (edges.length === 0) return [];
    const input = { source, levelBins: quantiser.binsOf(byLevel, edges) };
    return [{ input, bins: edges.length + 2, trainingBins: quantiser.binsOf(byRow, edges) }];
  }

  function fromCategory(source: number, column: CategoryColumn): Candidate[] {
    const counts = countLevels(column);
    if (counts.includes(rows)) return [];
    const { levelBins, bins, isExact } = binLevels(counts);
    const native = { input: { source, levelBins }, bins, isCategory: true };
    if (isExact) return [native];
    const dealt = (folds ??= dealFolds(rows, rng, train.groups));
    return [
      native,
      ...fromStatistic(source, levelFrequency(column.codes, counts)),
      ...responsesOf(train, goal).flatMap((response) =>
        fromStatistic(source, levelMean(column, response, train.weights, dealt)),
      ),
    ];
  }

  function fromNumbers(source: number, values: Float32Array): Candidate[] {
    const edges = quantiser.edgesOf(values, mostBins);
    const isConstant =
      edges.length === 0 && values.every((value) => Number.isNaN(value) === Number.isNaN(values[0]));
    return isConstant ? [] : [{ input: { source, edges }, bins: edges.length + 2 }];
  }

  const candidates = columns
    .flatMap((column, source) =>
      column.kind === "numeric" ? fromNumbers(source, column.values) : fromCategory(source, column),
    )
    .sort((a, b) => b.bins - a.bins);
  if (candidates.length > MOST_INPUTS) {
    throw new InputError(
      `These columns give ${candidates.length} inputs, and a tree model takes at most ${MOST_INPUTS}. Use fewer columns.`,
    );
  }

  const inputs = candidates.map(({ input }) => input);
  const matrix = new BinMatrix(heap, kernels, inputs, strideFor(rows));
  matrix.fill(train.features);
  candidates.forEach(({ trainingBins }, index) => {
    if (trainingBins) matrix.bins.view().set(trainingBins, index * matrix.stride);
  });
  return {
    inputs,
    stride: matrix.stride,
    bins: matrix.bins,
    binCounts: heap.copy(Int32Array.from(candidates, ({ bins }) => bins)),
    categoryFlags: heap.copy(Uint8Array.from(candidates, ({ isCategory }) => (isCategory ? 1 : 0))),
  };
}
