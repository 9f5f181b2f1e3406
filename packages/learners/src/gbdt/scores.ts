import type { Block, Heap, TreeKernels } from "@foldfarm/kernels";
import { scoreCount, standardise, type TargetScale, weightsOf } from "../dense/target.ts";
import type { Dataset, Goal } from "../learner.ts";
import { strideFor } from "../trees/inputs.ts";

/** Before any tree: the log of each class's share, or a standardised target's mean. */
export function baseScores(goal: Goal, train: Dataset): Float32Array {
  if (goal.kind === "regression") return Float32Array.of(0);
  // Half a row keeps a class that is absent from this fold possible.
  const sizes = new Float64Array(goal.classes).fill(0.5);
  weightsOf(train).forEach((weight, row) => (sizes[train.target[row]] += weight));
  if (goal.classes === 2) return Float32Array.of(Math.log(sizes[1] / sizes[0]));
  return Float32Array.from(sizes, (size) => Math.log(size / train.target.length));
}

/** A dataset's targets, and the model's running scores on it. */
export class Scores {
  readonly rows: number;
  readonly stride: number;
  /** Each row's leaf in the latest tree. */
  readonly leaves: number;
  private readonly outputs: number;
  private readonly targets: number;
  private readonly weights: number;
  private readonly scores: Block<Float32Array>;
  /** Probabilities, or in regression the scores themselves. */
  private readonly predictions: number;

  constructor(
    heap: Heap,
    private readonly kernels: TreeKernels,
    private readonly goal: Goal,
    data: Dataset,
    scale: TargetScale,
    base: Float32Array,
  ) {
    this.rows = data.target.length;
    this.outputs = scoreCount(goal);
    const stride = (this.stride = strideFor(this.rows));
    const padded = (values: Float64Array): number => {
      const block = heap.allocate(Float32Array, stride);
      block.view().set(values);
      return block.address;
    };
    this.targets = padded(standardise(data.target, scale));
    this.weights = padded(weightsOf(data));
    this.leaves = heap.allocate(Uint8Array, stride).address;
    this.scores = heap.allocate(Float32Array, stride * this.outputs);
    base.forEach((score, output) => this.scores.view().fill(score, output * stride, (output + 1) * stride));
    this.predictions = (
      goal.kind === "regression" ? this.scores : heap.allocate(Float32Array, this.scores.length)
    ).address;
  }

  /** Brings the predictions up to date with the scores. */
  refresh(): void {
    if (this.goal.kind === "regression") return;
    this.kernels.softmax(this.scores.address, this.outputs, this.stride, this.predictions);
  }

  /** Log loss, or squared error in standard scores. */
  loss(): number {
    const { kernels, predictions, stride, targets, weights } = this;
    this.refresh();
    const sum =
      this.goal.kind === "regression"
        ? kernels.squaredError(predictions, stride, targets, weights)
        : kernels.logLoss(predictions, this.outputs, stride, targets, weights);
    return sum / this.rows;
  }

  differentiate(output: number, gradients: number, hessians: number, sums: number): void {
    const label = this.goal.kind === "regression" ? -1 : this.goal.classes === 2 ? 1 : output;
    const predictions = this.predictions + 4 * output * this.stride;
    this.kernels.differentiate(
      predictions,
      this.stride,
      this.targets,
      this.weights,
      label,
      gradients,
      hessians,
      sums,
    );
  }

  /** Adds each row's leaf value to one output. */
  add(output: number, values: number): void {
    this.kernels.addLeafValues(
      values,
      this.leaves,
      this.rows,
      this.scores.address + 4 * output * this.stride,
    );
  }
}
