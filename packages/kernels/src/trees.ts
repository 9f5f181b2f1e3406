import type { Heap } from "./heap.ts";

/** A node is four 32-bit words. Its column is the low half of the first. See assembly/trees/node.ts. */
export const NODE_WORDS = 4;

/** What growing a boosted tree needs: numbers and addresses, in the order of `Booster` in assembly/trees/boost.ts. */
export const BOOSTER_FIELDS = [
  "byRow", // The training bins, a row at a time.
  "columns",
  "binCounts", // An Int32 a column, in descending order.
  "categoryFlags", // A byte a column.
  "laneCount", // The columns that each tree draws.
  "lanes", // Four words a lane.
  "words", // Eight bytes a row for each eight lanes.
  "rows", // From `sampleRows`.
  "pairs", // From `sampleRows`.
  "spare", // A word a row.
  "histograms", // One for each leaf.
  "histogramBytes",
  "mostLeaves",
  "mostDepth",
  "leastRows",
  "randomPerMille", // The splits in a thousand that try only random thresholds.
  "nodes", // The result.
  "gains", // A float for each node of the result.
] as const;

/** What growing a forest's tree needs, in the order of `Forest` in assembly/trees/forest-split.ts. */
export const FOREST_FIELDS = [
  "bins", // The training bins, a column at a time.
  "stride",
  "columns",
  "categoryFlags", // A byte a column.
  "columnOrder", // Each column's number, as an Int32.
  "columnsTried", // At each node.
  "outputs",
  "slots", // For each row, as a Uint32, the output that it adds to.
  "amounts", // For each row, as a double, what it adds.
  "weights", // A double a row; 0 past the last.
  "draws", // A byte a row.
  "shares", // 24 bytes a row.
  "sumsBytes", // Two doubles, and one for each output, rounded up to 16 bytes.
  "tallies", // 256 sums.
  "totals", // One sums.
  "leftSums", // One sums.
  "rows", // A word a row.
  "spare", // A word a row.
  "pending", // Four words a row.
  "leastRows",
  "mostDepth",
  "isBootstrap",
  "isRandom",
  "nodes", // The result: up to one a row.
  "gains", // A float for each node of the result.
  "entries", // The result's leaves: up to two words a row.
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

/** Each is described where it is written, in assembly/trees. `stride` is the rows, rounded up to a multiple of 64. */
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
