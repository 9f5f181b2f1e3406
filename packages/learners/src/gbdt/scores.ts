import type { Block, Heap, TreeKernels } from "@foldfarm/kernels";
import { scoresToPredictions, standardise, weightsOf } from "../dense/target.ts";
import type { Dataset } from "../learner.ts";
import { strideFor } from "../trees/inputs.ts";
import type { Objective } from "./objective.ts";

/** A dataset's targets, and the model's running scores on it. */
export class Scores {
  readonly rows: number;
  readonly stride: number;
  /** Each row's leaf in the latest tree. */
  readonly leaves: number;
  readonly targets: number;
  readonly weights: number;
  /** Probabilities, or in regression the scores themselves. */
  readonly predictions: number;
  private readonly outputs: number;
  private readonly scores: Block<Float32Array>;

  constructor(
    heap: Heap,
    private readonly kernels: TreeKernels,
    private readonly objective: Objective,
    data: Dataset,
  ) {
    const { goal, scale, base } = objective;
    this.rows = data.target.length;
    this.outputs = base.length;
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

  /**
   * Recomputes the probabilities from the scores. In regression, the predictions are the scores themselves.
   */
  refresh(): void {
    if (this.objective.goal.kind === "regression") return;
    this.kernels.softmax(this.scores.address, this.outputs, this.stride, this.predictions);
  }

  /** Log loss, or squared error or pinball loss in the target's own units. */
  loss(): number {
    const { kernels, predictions, stride, targets, weights, rows } = this;
    const { goal, quantile, scale } = this.objective;
    this.refresh();
    if (goal.kind === "classification")
      return kernels.logLoss(predictions, this.outputs, stride, targets, weights) / rows;
    if (quantile)
      return (kernels.pinballLoss(predictions, stride, targets, weights, quantile) / rows) * scale.deviation;
    return (kernels.squaredError(predictions, stride, targets, weights) / rows) * scale.deviation ** 2;
  }

  /** Row-major probabilities, or values in the target's own units. */
  toPredictions(): Float64Array {
    const { rows, outputs, stride } = this;
    const byOutput = this.scores.view();
    const byRow = new Float64Array(rows * outputs);
    for (let output = 0; output < outputs; output++) {
      for (let row = 0; row < rows; row++) byRow[row * outputs + output] = byOutput[output * stride + row];
    }
    return scoresToPredictions(byRow, this.objective.goal, this.objective.scale);
  }

  differentiate(output: number, gradients: number, hessians: number, sums: number): void {
    const { goal, quantile = 0 } = this.objective;
    const label = goal.kind === "regression" ? -1 : goal.classes === 2 ? 1 : output;
    const predictions = this.predictions + 4 * output * this.stride;
    this.kernels.differentiate(
      predictions,
      this.stride,
      this.targets,
      this.weights,
      label,
      quantile,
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
