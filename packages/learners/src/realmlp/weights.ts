import type { Heap } from "@foldfarm/kernels";
import { type Floats, roundUp } from "../dense/product.ts";
import type { Inputs } from "./inputs.ts";
import type { Settings } from "./settings.ts";

/**
 * The cosines for each numeric column, and the floats for each embedded level. The kernels assume both
 * values.
 */
export const WAVES = 16;
const EMBEDDING_SIZE = 8;

export interface Architecture {
  readonly periodic: number;
  readonly periodicOutputs: number;
  /** The number of input floats that get no embedding. */
  readonly plain: number;
  readonly embedded: number;
  readonly levels: number;
  /** The units of the input, of each hidden layer and of the output. In memory each is padded to a multiple of 8. */
  readonly sizes: readonly number[];
  readonly activation: Settings["activation"];
}

export function designNetwork(inputs: Inputs, settings: Settings, outputs: number): Architecture {
  const { periodic, levels } = inputs;
  const { periodicOutputs, activation, layers, width } = settings;
  const [plain, embedded] = [inputs.floats - periodic, inputs.embedded.length];
  const units = Math.max(1, periodic * (periodicOutputs + 1) + plain + embedded * EMBEDDING_SIZE);
  const sizes = [units, ...new Array<number>(layers).fill(width), outputs];
  return { periodic, periodicOutputs, plain, embedded, levels, sizes, activation };
}

export interface Layer {
  /** Inputs × units, already divided by the root of the fan-in. */
  readonly matrix: Floats;
  readonly bias: Floats;
  /** Each unit's mix of the identity (0) and the activation (1). Empty in the output layer. */
  readonly mix: Floats;
}

/** A network's parameters, or anything of their shape, such as their gradient. */
export interface Weights {
  /**
   * The periodic embedding's parameters for each numeric column. `assembly/dense/embedding.ts` gives the
   * layout.
   */
  readonly periodic: Floats;
  readonly embeddings: Floats;
  readonly scales: Floats;
  readonly layers: readonly Layer[];
}

export function periodicRecordLength({ periodicOutputs }: Architecture): number {
  return WAVES * (periodicOutputs + 3);
}

export function allocateWeights(heap: Heap, architecture: Architecture): Weights {
  const floats = (length: number): Floats => heap.allocate(Float32Array, length);
  const sizes = architecture.sizes.map((size) => roundUp(size));
  return {
    periodic: floats(architecture.periodic * periodicRecordLength(architecture)),
    embeddings: floats(architecture.levels * EMBEDDING_SIZE),
    scales: floats(sizes[0]),
    layers: sizes.slice(1).map((units, i) => ({
      matrix: floats(sizes[i] * units),
      bias: floats(units),
      mix: floats(i + 2 < sizes.length ? units : 0),
    })),
  };
}

/** All of a network's tensors, in the order in which they are saved. */
export function tensorsOf({ periodic, embeddings, scales, layers }: Weights): Floats[] {
  return [periodic, embeddings, scales, ...layers.flatMap(({ matrix, bias, mix }) => [matrix, bias, mix])];
}
