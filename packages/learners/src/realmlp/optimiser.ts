import type { DenseKernels, Heap } from "@foldfarm/kernels";
import type { Floats } from "../dense/product.ts";
import { allocateWeights, type Architecture, tensorsOf, type Weights } from "./weights.ts";

const [MEAN_DECAY, SQUARE_DECAY, EPSILON] = [0.9, 0.95, 1e-8];
const [SCALE_RATE, SLOW_RATE] = [6, 0.1];

interface Pace {
  readonly rate: number;
  readonly decay: number;
}

/** Each tensor's factors on the learning rate and on the weight decay. */
function pacesOf({ sizes }: Architecture, weights: Weights): Map<Floats, Pace> {
  // As in the published method, the factor on the weight decay is the square of the factor on the rate.
  const pace = (rate: number): Pace => ({ rate, decay: rate * rate });
  const paces = new Map([
    [weights.periodic, pace(SLOW_RATE)],
    [weights.embeddings, pace(1)],
    [weights.scales, pace(SCALE_RATE)],
  ]);
  weights.layers.forEach(({ matrix, bias, mix }, layer) => {
    // The method divides a layer's output by the root of its fan-in. Dividing the rate has the same effect,
    // because Adam's steps do not depend on the gradient's scale.
    paces.set(matrix, { rate: 1 / Math.sqrt(sizes[layer]), decay: 1 });
    paces.set(bias, { rate: SLOW_RATE, decay: 0 });
    paces.set(mix, pace(SLOW_RATE));
  });
  return paces;
}

/** Trains one network's weights with AdamW, and keeps their moving average. */
export class Optimiser {
  readonly weights: Weights;
  /** The weights to predict with: the moving average if one is kept, and otherwise `weights`. */
  readonly result: Weights;
  private readonly kernels: DenseKernels;
  private readonly tensors: readonly (Pace &
    Record<"values" | "gradient" | "means" | "squares" | "average" | "length", number>)[];
  private steps = 0;
  private meanBias = 1;
  private squareBias = 1;

  constructor(
    heap: Heap,
    architecture: Architecture,
    gradient: Weights,
    private readonly averageDecay: number,
  ) {
    const allocate = (): Weights => allocateWeights(heap, architecture);
    this.kernels = heap.link<DenseKernels>("dense");
    this.weights = allocate();
    this.result = averageDecay > 0 ? allocate() : this.weights;
    const [gradients, means, squares, averages] = [gradient, allocate(), allocate(), this.result].map(
      tensorsOf,
    );
    const paces = pacesOf(architecture, this.weights);
    this.tensors = tensorsOf(this.weights).map((tensor, i) => ({
      ...paces.get(tensor)!,
      values: tensor.address,
      gradient: gradients[i].address,
      means: means[i].address,
      squares: squares[i].address,
      average: averages[i].address,
      length: tensor.length,
    }));
  }

  step(learningRate: number, weightDecay: number): void {
    this.meanBias *= MEAN_DECAY;
    this.squareBias *= SQUARE_DECAY;
    const corrected = (learningRate * Math.sqrt(1 - this.squareBias)) / (1 - this.meanBias);
    // The average decays faster in the first steps, so that it soon forgets the random initial weights.
    const averageDecay = Math.min(this.averageDecay, this.steps / (this.steps + 9));
    this.steps++;
    for (const { values, gradient, means, squares, average, length, rate, decay } of this.tensors) {
      const retention = Math.max(0, 1 - learningRate * weightDecay * decay);
      this.kernels.adam(
        values,
        gradient,
        means,
        squares,
        length,
        corrected * rate,
        retention,
        MEAN_DECAY,
        SQUARE_DECAY,
        EPSILON,
      );
      if (average !== values) this.kernels.moveAverage(average, values, length, averageDecay);
    }
  }
}
