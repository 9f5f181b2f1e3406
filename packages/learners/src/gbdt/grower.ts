import {
  type Block,
  BOOSTER_FIELDS,
  type Heap,
  NODE_WORDS,
  type TreeKernels,
  writeFields,
} from "@foldfarm/kernels";
import type { Goal } from "../learner.ts";
import type { Binned } from "../trees/binning.ts";
import type { GrownTree } from "../trees/saved.ts";
import type { Scores } from "./scores.ts";
import { type GbdtParams, MOST_LEAF_ROWS } from "./params.ts";

export interface BoostedTree extends GrownTree {
  readonly values: Float32Array;
}

/**
 * The largest leaf value in classification. When a probability is near 0 or 1, the Hessian is near 0 and the
 * Newton step would be huge.
 */
const LONGEST_LOGIT_STEP = 3;
/**
 * When most gradients are small, the sampling threshold may rise to this share of a typical large gradient,
 * so that fewer rows are sampled. Sampling then adds about half as much noise as the rows already have.
 */
const SAMPLING_NOISE = 0.6;

/**
 * An upper bound on a histogram's size. Columns are stored in fours, and each four take 32 bytes for every
 * bin of the one that has the most bins.
 */
function histogramBytes(binCounts: Int32Array, lanes: number): number {
  let bytes = 0;
  for (let lane = 0; lane < lanes; lane += 4) bytes += 32 * binCounts[lane];
  return bytes;
}

/**
 * The fewest rows in a leaf. With a quantile, `minLeafRows` counts only the rows expected to lie beyond it,
 * because those decide how accurate it is.
 */
function leastRows({ minLeafRows, quantile }: GbdtParams): number {
  const share = quantile === undefined ? 1 : Math.min(quantile, 1 - quantile);
  return Math.min(Math.ceil(minLeafRows / share), MOST_LEAF_ROWS);
}

/** The working memory for growing trees on one training set, one at a time. */
export class Grower {
  /** The latest tree's nodes and leaf values. */
  readonly nodes: Block<Int32Array>;
  readonly values: Block<Float32Array>;
  private readonly gains: Block<Float32Array>;
  private readonly sums: Block<Float64Array>;
  private readonly gradients: number;
  private readonly hessians: number;
  private readonly sample: { readonly rows: number; readonly pairs: number; readonly spare: number };
  private readonly booster: number;

  constructor(
    heap: Heap,
    private readonly kernels: TreeKernels,
    private readonly binned: Binned,
    private readonly goal: Goal,
    private readonly params: GbdtParams,
  ) {
    const { stride } = binned;
    const reserve = (bytes: number): number => heap.allocate(Uint8Array, bytes).address;
    const columns = binned.inputs.length;
    const laneCount = Math.ceil(columns * params.columnSample);
    const byRow = reserve(stride * columns);
    kernels.transposeBins(binned.bins.address, stride, columns, byRow);
    this.nodes = heap.allocate(Int32Array, params.leaves * NODE_WORDS);
    this.values = heap.allocate(Float32Array, params.leaves);
    this.gains = heap.allocate(Float32Array, params.leaves);
    this.sums = heap.allocate(Float64Array, 3);
    this.gradients = reserve(4 * stride);
    this.hessians = reserve(4 * stride);
    this.sample = { rows: reserve(4 * stride), pairs: reserve(8 * stride), spare: reserve(8 * (stride + 4)) };
    const bytes = histogramBytes(binned.binCounts.view(), laneCount);
    this.booster = writeFields(heap, BOOSTER_FIELDS, {
      ...this.sample,
      byRow,
      columns,
      binCounts: binned.binCounts.address,
      categoryFlags: binned.categoryFlags.address,
      laneCount,
      lanes: reserve(16 * laneCount),
      words: reserve(8 * stride * Math.ceil(laneCount / 8)),
      histograms: reserve(bytes * params.leaves),
      histogramBytes: bytes,
      mostLeaves: params.leaves,
      mostDepth: params.depth,
      leastRows: leastRows(params),
      randomPerMille: Math.round(1000 * params.randomSplits),
      nodes: this.nodes.address,
      gains: this.gains.address,
    });
  }

  private drawSample(rows: number): number {
    const { rowSample, l2 } = this.params;
    const [sizes, squares, curvature] = this.sums.view();
    const cut = (SAMPLING_NOISE * squares) / sizes;
    const threshold = rowSample === 1 || sizes === 0 ? 0 : Math.max(sizes / (rowSample * rows), cut);
    const hessianShare = sizes > 0 && curvature > 0 ? sizes / curvature / 2 : 0;
    const { sample, gradients, hessians } = this;
    return this.kernels.sampleRows(
      gradients,
      hessians,
      this.binned.stride,
      threshold,
      hessianShare,
      l2,
      sample.spare,
      sample.rows,
      sample.pairs,
    );
  }

  private fitValues({ leaves, stride, predictions, targets, weights }: Scores, leafCount: number): void {
    const { kernels, gradients, hessians, goal, sample } = this;
    const { l1, l2, learningRate, quantile } = this.params;
    const values = this.values.address;
    if (quantile) {
      kernels.fitLeafQuantiles(
        leaves,
        stride,
        predictions,
        targets,
        weights,
        leafCount,
        quantile,
        l2,
        learningRate,
        sample.spare,
        values,
      );
      return;
    }
    const limit = goal.kind === "regression" ? Infinity : LONGEST_LOGIT_STEP;
    // Each class's tree steps as if the other classes stood still. All of them move, so each step is damped.
    const damping = goal.kind === "classification" && goal.classes > 2 ? 1 - 1 / goal.classes : 1;
    kernels.fitLeafValues(
      leaves,
      stride,
      gradients,
      hessians,
      leafCount,
      l1,
      l2,
      limit,
      learningRate * damping,
      values,
    );
  }

  /** Fits a tree to one output's gradients, and adds it to the training scores. */
  grow(train: Scores, output: number): BoostedTree {
    const { kernels, gradients, hessians, nodes, values } = this;
    const { stride, bins } = this.binned;
    const { l1, l2, categorySmoothing } = this.params;
    train.differentiate(output, gradients, hessians, this.sums.address);
    const splits = kernels.growBoostedTree(
      this.booster,
      this.drawSample(train.rows),
      l1,
      l2,
      categorySmoothing,
    );
    kernels.routeRows(nodes.address, splits, bins.address, stride, train.rows, train.leaves);
    this.fitValues(train, splits + 1);
    train.add(output, values.address);
    return {
      nodes: nodes.view().slice(0, splits * NODE_WORDS),
      gains: this.gains.view().slice(0, splits),
      values: values.view().slice(0, splits + 1),
    };
  }
}
