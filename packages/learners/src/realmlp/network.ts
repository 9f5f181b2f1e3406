import { ACTIVATIONS, type Block, type DenseKernels, type Heap } from "@foldfarm/kernels";
import { type Floats, type Product, roundUp } from "../dense/product.ts";
import type { EncodedRows } from "./inputs.ts";
import type { Architecture, Weights } from "./weights.ts";

/**
 * What a forward pass needs in training: the dropout settings, and space to save each hidden layer's
 * derivatives.
 */
export interface Tape {
  readonly slopes: readonly Floats[];
  readonly bends: readonly Floats[];
  readonly dropout: number;
  nextSeed(): number;
}

function gatherRows<Values extends Float32Array | Int32Array>(
  source: Values,
  rows: Uint32Array,
  width: number,
  into: Values,
): void {
  for (let place = 0, to = 0; place < rows.length; place++) {
    for (let from = rows[place] * width, end = from + width; from < end; from++) into[to++] = source[from];
  }
}

/** The forward pass over a batch of up to `capacity` rows, for any weights of one architecture. */
export class Network {
  readonly kernels: DenseKernels;
  /** The architecture's layer sizes, each padded to a multiple of 8. */
  readonly widths: readonly number[];
  readonly floats: Floats;
  readonly indices: Block<Int32Array>;
  readonly unscaled: Floats;
  /**
   * Each layer's input for the current batch. The last entry holds the outputs, before their bias is added.
   */
  readonly values: readonly Floats[];

  constructor(
    heap: Heap,
    readonly architecture: Architecture,
    readonly capacity: number,
    readonly product: Product,
  ) {
    const { periodic, plain, embedded, sizes } = architecture;
    this.kernels = heap.link<DenseKernels>("dense");
    this.widths = sizes.map((size) => roundUp(size));
    this.floats = heap.allocate(Float32Array, capacity * (periodic + plain));
    this.indices = heap.allocate(Int32Array, capacity * embedded);
    this.unscaled = heap.allocate(Float32Array, capacity * this.widths[0]);
    this.values = this.widths.map((width) => heap.allocate(Float32Array, capacity * width));
  }

  /** The arrays into which the caller writes the next batch. */
  batch(): EncodedRows {
    return { floats: this.floats.view(), indices: this.indices.view() };
  }

  gather(source: EncodedRows, rows: Uint32Array): void {
    const { periodic, plain, embedded } = this.architecture;
    const { floats, indices } = this.batch();
    gatherRows(source.floats, rows, periodic + plain, floats);
    gatherRows(source.indices, rows, embedded, indices);
  }

  /** The bytes that come before the categories' embeddings in a row of inputs. */
  get levelsOffset(): number {
    const { periodic, periodicOutputs, plain } = this.architecture;
    return 4 * (periodic * (periodicOutputs + 1) + plain);
  }

  embed(weights: Weights, rows: number): void {
    const { kernels, unscaled } = this;
    const { periodic, plain, periodicOutputs, embedded } = this.architecture;
    const [width] = this.widths;
    kernels.embedNumbers(
      this.floats.address,
      rows,
      periodic,
      plain,
      periodicOutputs,
      weights.periodic.address,
      unscaled.address,
      width,
    );
    kernels.embedLevels(
      this.indices.address,
      rows,
      embedded,
      weights.embeddings.address,
      unscaled.address + this.levelsOffset,
      width,
    );
    kernels.scaleColumns(unscaled.address, rows, width, weights.scales.address, this.values[0].address);
  }

  project(weights: Weights, layer: number, rows: number): void {
    const { values, widths } = this;
    this.product(
      values[layer],
      weights.layers[layer].matrix,
      values[layer + 1],
      rows,
      widths[layer],
      widths[layer + 1],
    );
  }

  activate(weights: Weights, layer: number, rows: number, tape?: Tape): void {
    const { bias, mix } = weights.layers[layer];
    this.kernels.activate(
      ACTIVATIONS[this.architecture.activation],
      this.values[layer + 1].address,
      rows,
      this.widths[layer + 1],
      bias.address,
      mix.address,
      tape?.slopes[layer].address ?? 0,
      tape?.bends[layer].address ?? 0,
      tape?.dropout ?? 0,
      tape?.nextSeed() ?? 0,
    );
  }

  forward(weights: Weights, rows: number, tape?: Tape): void {
    this.embed(weights, rows);
    for (let layer = 0; layer < weights.layers.length; layer++) {
      this.project(weights, layer, rows);
      if (layer + 1 < weights.layers.length) this.activate(weights, layer, rows, tape);
    }
  }

  /** Logits, or standard scores of the target. */
  outputs(weights: Weights, rows: number, tape?: Tape): Float64Array {
    this.forward(weights, rows, tape);
    const last = weights.layers.length;
    const [outputs, width] = [this.architecture.sizes[last], this.widths[last]];
    const [values, bias] = [this.values[last].view(), weights.layers[last - 1].bias.view()];
    const result = new Float64Array(rows * outputs);
    for (let row = 0; row < rows; row++) {
      for (let i = 0; i < outputs; i++) result[row * outputs + i] = values[row * width + i] + bias[i];
    }
    return result;
  }
}
