import { type CategoryColumn, InputError, type Rng } from "@foldfarm/core";
import type { Block, Heap, TreeKernels } from "@foldfarm/kernels";
import type { Dataset, Goal } from "../learner.ts";
import { findEdges } from "./edges.ts";
import { BinMatrix, EDGE_TABLE_FLOATS, edgeTable, type Input, strideFor } from "./inputs.ts";
import {
  binLevels,
  countLevels,
  levelFrequency,
  levelMean,
  type LevelStatistic,
  responsesOf,
  shuffledRows,
} from "./levels.ts";

/** Enough to place 255 quantiles well. */
const MOST_ROWS_FOR_EDGES = 100_000;
/** A node names its input in 16 bits. */
const MOST_INPUTS = 65_536;

/** A training set as trees see it. Inputs come in descending order of bins; constant columns give none. */
export interface Binned {
  readonly inputs: readonly Input[];
  readonly stride: number;
  /** `stride` bytes for each input. */
  readonly bins: Block<Uint8Array>;
  /** For each input, its bins, counting bin 0. */
  readonly binCounts: Block<Int32Array>;
  /** For each input, 1 if its bins have no order. */
  readonly categoryFlags: Block<Uint8Array>;
}

interface Candidate {
  readonly input: Input;
  readonly bins: number;
  readonly isCategory?: boolean;
  /** The training rows' bins, where `input` gives other bins to new rows. */
  readonly trainingBins?: Uint8Array;
}

/** Bins runs of numbers, of up to `longest` values, in scratch space of its own. */
class Quantiser {
  private readonly values: Block<Float32Array>;
  private readonly spare: Block<Uint8Array>;
  private readonly table: Block<Float32Array>;

  constructor(
    heap: Heap,
    private readonly kernels: TreeKernels,
    private readonly mostBins: number,
    longest: number,
  ) {
    this.values = heap.allocate(Float32Array, longest);
    this.spare = heap.allocate(Uint8Array, 4 * longest);
    this.table = heap.allocate(Float32Array, EDGE_TABLE_FLOATS);
  }

  edgesOf(values: Float32Array): Float32Array {
    const sample = this.values.view();
    const taken = Math.min(values.length, MOST_ROWS_FOR_EDGES);
    const step = values.length / taken;
    let count = 0;
    for (let i = 0; i < taken; i++) {
      // The jitter keeps a pattern in the row order from lining up with the step.
      const value = values[Math.floor((i + ((i * 159) & 255) / 256) * step)];
      if (!Number.isNaN(value)) sample[count++] = value;
    }
    this.kernels.sortFloats(this.values.address, count, this.spare.address);
    return findEdges(sample.subarray(0, count), this.mostBins);
  }

  binsOf(values: Float32Array, edges: Float32Array): Uint8Array {
    this.values.view().set(values);
    this.table.view().set(edgeTable(edges));
    this.kernels.assignBins(this.values.address, values.length, this.table.address, this.spare.address);
    return this.spare.view().slice(0, values.length);
  }
}

/** Fits bins to the training rows. A category with too many levels for one input also gives its statistics. */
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
  const quantiser = new Quantiser(heap, kernels, mostBins, longest);
  let order: Uint32Array | undefined;

  function fromStatistic(source: number, { byRow, byLevel }: LevelStatistic): Candidate[] {
    const edges = quantiser.edgesOf(byRow);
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
    const shuffled = (order ??= shuffledRows(rows, rng));
    return [
      native,
      ...fromStatistic(source, levelFrequency(column.codes, counts)),
      ...responsesOf(train, goal).flatMap((response) =>
        fromStatistic(source, levelMean(column, response, train.weights, shuffled)),
      ),
    ];
  }

  function fromNumbers(source: number, values: Float32Array): Candidate[] {
    const edges = quantiser.edgesOf(values);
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
