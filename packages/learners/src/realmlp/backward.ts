import type { Rng } from "@foldfarm/core";
import type { Block, Heap } from "@foldfarm/kernels";
import type { Floats } from "../dense/product.ts";
import type { Network, Tape } from "./network.ts";
import { allocateWeights, type Weights } from "./weights.ts";

/**
 * Backpropagation: computes the gradient of the mean loss of the network's current batch. The caller first
 * writes the batch's targets to `targets` and its weights to `rowWeights`.
 */
export class Backward {
  readonly gradient: Weights;
  readonly targets: Block<Float64Array>;
  readonly rowWeights: Block<Float64Array>;
  private readonly slopes: readonly Floats[];
  private readonly bends: readonly Floats[];
  private readonly deltas: readonly Floats[];
  private readonly scores: Block<Float64Array>;

  constructor(
    heap: Heap,
    private readonly network: Network,
    private readonly smoothing: number,
  ) {
    const { architecture, capacity, widths } = network;
    const batchOf = (width: number): Floats => heap.allocate(Float32Array, capacity * width);
    this.gradient = allocateWeights(heap, architecture);
    this.targets = heap.allocate(Float64Array, capacity);
    this.rowWeights = heap.allocate(Float64Array, capacity);
    this.slopes = widths.slice(1, -1).map(batchOf);
    this.bends = widths.slice(1, -1).map(batchOf);
    this.deltas = [0, 1].map(() => batchOf(Math.max(...widths)));
    this.scores = heap.allocate(Float64Array, widths[widths.length - 1]);
  }

  tape(dropout: number, rng: Rng): Tape {
    return { slopes: this.slopes, bends: this.bends, dropout, nextSeed: () => rng.below(2 ** 31) };
  }

  /** Call this after a forward pass with a tape. `gradient` must be zero, as it is after an Adam step. */
  run(weights: Weights, rows: number): void {
    const { network, gradient } = this;
    const { kernels, values, widths, product, architecture } = network;
    const last = weights.layers.length;
    let [deltas, spare] = this.deltas;
    kernels.differentiateOutputs(
      values[last].address,
      rows,
      widths[last],
      architecture.sizes[last],
      weights.layers[last - 1].bias.address,
      this.targets.address,
      this.rowWeights.address,
      this.smoothing,
      this.scores.address,
      deltas.address,
      gradient.layers[last - 1].bias.address,
    );
    for (let layer = last - 1; layer >= 0; layer--) {
      const { matrix, bias, mix } = gradient.layers[layer];
      const [inputs, units] = [widths[layer], widths[layer + 1]];
      if (layer < last - 1) {
        kernels.activateBackward(
          deltas.address,
          rows,
          units,
          this.slopes[layer].address,
          this.bends[layer].address,
          bias.address,
          mix.address,
        );
      }
      product(values[layer], deltas, matrix, inputs, rows, units, "left");
      product(deltas, weights.layers[layer].matrix, spare, rows, units, inputs, "right");
      [deltas, spare] = [spare, deltas];
    }
    const { periodic, plain, periodicOutputs, embedded } = architecture;
    kernels.scaleBackward(
      network.unscaled.address,
      rows,
      widths[0],
      weights.scales.address,
      deltas.address,
      gradient.scales.address,
    );
    kernels.numbersBackward(
      network.floats.address,
      rows,
      periodic,
      plain,
      periodicOutputs,
      weights.periodic.address,
      deltas.address,
      widths[0],
      gradient.periodic.address,
    );
    kernels.levelsBackward(
      network.indices.address,
      rows,
      embedded,
      gradient.embeddings.address,
      deltas.address + network.levelsOffset,
      widths[0],
    );
  }
}
