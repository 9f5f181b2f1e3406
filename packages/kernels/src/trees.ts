import type { Heap } from "./heap.ts";

/** A node takes four 32-bit words. The low half of the first is its column. See assembly/trees/node.ts. */
export const NODE_WORDS = 4;

/**
 * The settings and array addresses that `growBoostedTree` needs, in the order of `Booster` in
 * assembly/trees/boost.ts. A lane is one of the columns that a tree has drawn, and a word is 32 bits.
 */
export const BOOSTER_FIELDS = [
  "byRow", // The training rows' bins, row-major.
  "columns",
  "binCounts", // Each column's number of bins, as an Int32. Columns with more bins come first.
  "categoryFlags", // One byte for each column: 1 if it is a category.
  "laneCount", // How many columns each tree draws.
  "lanes", // Scratch: four words for each lane.
  "words", // Scratch for the sample's bins: eight bytes a row for each group of eight lanes.
  "rows", // The sampled rows' numbers, written by `sampleRows`.
  "pairs", // The sampled rows' Hessians and gradients, written by `sampleRows`.
  "spare", // Scratch: one word for each row.
  "histograms", // Scratch: one histogram for each leaf.
  "histogramBytes",
  "mostLeaves",
  "mostDepth",
  "leastRows",
  "randomPerMille", // How many splits in a thousand try only random thresholds.
  "nodes", // Output: the tree's nodes.
  "gains", // Output: each node's gain, as a float.
] as const;

/**
 * The settings and array addresses that `growForestTree` needs, in the order of `Forest` in
 * assembly/trees/forest-split.ts. That file also explains outputs, amounts and records of sums.
 */
export const FOREST_FIELDS = [
  "bins", // The training rows' bins, column-major.
  "stride",
  "columns",
  "categoryFlags", // One byte for each column: 1 if it is a category.
  "columnOrder", // The column numbers, as Int32s. The kernel shuffles them to draw columns.
  "columnsTried", // How many columns each node tries.
  "outputs",
  "slots", // For each row, as a Uint32, the output that it adds to.
  "amounts", // For each row, as a double, what it adds.
  "weights", // Each row's weight, as a double. Padding rows have 0.
  "draws", // Scratch: how many times each row was drawn, as a byte.
  "shares", // Scratch: a `Share` of 24 bytes for each row.
  "sumsBytes", // The size of a record of sums: two doubles plus one an output, rounded up to 16 bytes.
  "tallies", // Scratch: a record of sums for each of 256 bins.
  "totals", // Scratch: the record of sums for a whole node.
  "leftSums", // Scratch: the record of sums for the left side of a cut.
  "rows", // Scratch: one word for each row.
  "spare", // Scratch: one word for each row.
  "pending", // Scratch for the stack of unfinished branches: four words for each row.
  "leastRows",
  "mostDepth",
  "isBootstrap",
  "isRandom",
  "nodes", // Output: the tree's nodes, at most one for each row.
  "gains", // Output: each node's gain, as a float.
  "entries", // Output: the leaves' entries, at most two words for each row.
] as const;

/** Lays out a kernel's settings as consecutive 32-bit words, and returns their address. */
export function writeFields<Field extends string>(
  heap: Heap,
  fields: readonly Field[],
  values: Record<Field, number>,
): number {
  return heap.copy(Uint32Array.from(fields, (field) => values[field])).address;
}

type Address = number;

/**
 * Each kernel is documented in `assembly/trees`. `stride` is the row count, rounded up to a multiple of 64.
 */
export interface TreeKernels {
  seed(value: number): void;
  sortFloats(values: Address, count: number, spare: Address): void;
  assignBins(values: Address, count: number, edges: Address, bins: Address): void;
  transposeBins(bins: Address, stride: number, columns: number, byRow: Address): void;
  softmax(scores: Address, outputs: number, stride: number, probabilities: Address): void;
  logLoss(probabilities: Address, outputs: number, stride: number, labels: Address, weights: Address): number;
  squaredError(scores: Address, stride: number, targets: Address, weights: Address): number;
  pinballLoss(scores: Address, stride: number, targets: Address, weights: Address, level: number): number;
  differentiate(
    predictions: Address,
    stride: number,
    targets: Address,
    weights: Address,
    label: number,
    level: number,
    gradients: Address,
    hessians: Address,
    sums: Address,
  ): void;
  sampleRows(
    gradients: Address,
    hessians: Address,
    stride: number,
    threshold: number,
    hessianShare: number,
    l2: number,
    spare: Address,
    rows: Address,
    pairs: Address,
  ): number;
  growBoostedTree(booster: Address, count: number, l1: number, l2: number, categorySmoothing: number): number;
  routeRows(
    nodes: Address,
    splits: number,
    bins: Address,
    stride: number,
    rows: number,
    leaves: Address,
  ): void;
  fitLeafValues(
    leaves: Address,
    stride: number,
    gradients: Address,
    hessians: Address,
    leafCount: number,
    l1: number,
    l2: number,
    limit: number,
    rate: number,
    values: Address,
  ): void;
  fitLeafQuantiles(
    leaves: Address,
    stride: number,
    scores: Address,
    targets: Address,
    weights: Address,
    leafCount: number,
    level: number,
    l2: number,
    rate: number,
    spare: Address,
    values: Address,
  ): void;
  addLeafValues(values: Address, leaves: Address, rows: number, scores: Address): void;
  growForestTree(forest: Address): number;
  countEntries(): number;
  addForestTrees(
    nodes: Address,
    entries: Address,
    splitCounts: Address,
    entryCounts: Address,
    trees: number,
    outputs: number,
    bins: Address,
    stride: number,
    rows: number,
    sums: Address,
  ): void;
  addBoostedTrees(
    nodes: Address,
    values: Address,
    splitCounts: Address,
    trees: number,
    outputs: number,
    bins: Address,
    stride: number,
    rows: number,
    leaves: Address,
    scores: Address,
  ): void;
}
