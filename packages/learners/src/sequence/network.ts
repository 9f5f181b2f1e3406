import type * as Core from "@tensorflow/tfjs-core";
import type { Tensor } from "@tensorflow/tfjs-core";
import type { Encoded, SequenceInputs } from "./inputs.ts";
import type { SequenceParams } from "./params.ts";

/** tfjs-node brings its own copy of the library, so the library is passed in. */
export type TensorFlow = typeof Core;

export interface Design extends Pick<SequenceParams, "architecture" | "width"> {
  readonly inputs: SequenceInputs;
  readonly outputs: number;
}

/**
 * Returns the network's next array of weights. `deviation` is the standard deviation of their initial values.
 */
export type NextWeights = (shape: number[], deviation: number) => Tensor;

/**
 * The network gives three values for each output: its median, and the logs of the distances from it to the
 * lower and upper quantiles.
 */
export const HEADS = 3;

/**
 * Layers built from basic TensorFlow.js operations. On small batches, time depends mostly on the number of
 * operations, so they use as few as possible. Sequences have the shape rows × steps × units.
 */
class Layers {
  constructor(
    private readonly tf: TensorFlow,
    private readonly next: NextWeights,
    private readonly width: number,
  ) {}

  /** A dense layer over the last axis. A `gain` of 0 initialises its weights to zero. */
  dense(x: Tensor, units: number, gain = 1): Tensor {
    const { tf, next } = this;
    const inputs = x.shape.at(-1)!;
    const product = tf.matMul(tf.reshape(x, [-1, inputs]), next([inputs, units], gain / Math.sqrt(inputs)));
    return tf.reshape(tf.add(product, next([units], 0)), [...x.shape.slice(0, -1), units]);
  }

  mlp(x: Tensor): Tensor {
    return this.tf.tanh(this.dense(x, this.width));
  }

  /** A residual convolution with a kernel size of 3, computed as one matrix product. */
  cnn(x: Tensor): Tensor {
    const { tf } = this;
    const padded = tf.pad(x, [
      [0, 0],
      [1, 1],
      [0, 0],
    ]);
    const taps = [0, 1, 2].map((tap) => tf.slice(padded, [0, tap, 0], x.shape));
    return tf.add(x, this.mlp(tf.concat(taps, 2)));
  }

  gru(x: Tensor): Tensor {
    const { tf } = this;
    return this.bothWays(x, 3, (input, recalled, state) => {
      const [[resetIn, updateIn, freshIn], [resetOld, updateOld, freshOld]] = [input, recalled].map((each) =>
        tf.split(each, 3, 2),
      );
      const fresh = tf.tanh(tf.add(freshIn, tf.mul(tf.sigmoid(tf.add(resetIn, resetOld)), freshOld)));
      return tf.add(fresh, tf.mul(tf.sigmoid(tf.add(updateIn, updateOld)), tf.sub(state, fresh)));
    });
  }

  lstm(x: Tensor): Tensor {
    const { tf } = this;
    let memory: Tensor = tf.scalar(0);
    return this.bothWays(x, 4, (input, recalled) => {
      const [admit, keep, show, fresh] = tf.split(tf.add(input, recalled), 4, 2);
      memory = tf.add(tf.mul(tf.sigmoid(keep), memory), tf.mul(tf.sigmoid(admit), tf.tanh(fresh)));
      return tf.mul(tf.sigmoid(show), tf.tanh(memory));
    });
  }

  /**
   * Runs a recurrent cell forwards and backwards, and sums the two states at each step. Each direction has
   * its own weights, and both are computed together as a batch of two.
   */
  private bothWays(
    x: Tensor,
    gates: number,
    cell: (input: Tensor, recalled: Tensor, state: Tensor) => Tensor,
  ): Tensor {
    const { tf, width } = this;
    const directions = [x, tf.reverse(x, 1)].map((each) => this.dense(each, gates * width));
    const recurrent = this.next([2, width, gates * width], 1 / Math.sqrt(width));
    let state: Tensor = tf.zeros([2, x.shape[0], width]);
    const states = tf
      .unstack(tf.stack(directions), 2)
      .map((input) => (state = cell(input, tf.matMul(state, recurrent), state)));
    const [forwards, backwards] = tf.unstack(tf.stack(states, 2));
    return tf.add(forwards, tf.reverse(backwards, 1));
  }
}

const BODIES = {
  mlp: ["mlp"],
  gru_cnn_mlp: ["gru", "cnn", "mlp"],
  lstm_cnn_mlp: ["lstm", "cnn", "mlp"],
  lstm_cnn_lstm: ["lstm", "cnn", "lstm"],
} as const;

/**
 * The matrix (steps × outputs) that maps the steps' values to the outputs. If there is a target for each
 * column of a sequence, it interpolates between steps. Otherwise each output gets the mean of all steps.
 */
function spreading({ inputs: { sequences, steps }, outputs }: Design): Float32Array {
  return new Float32Array(steps * outputs).map((_, at) => {
    if (sequences[0]?.length !== outputs) return 1 / steps;
    const place = Math.min(Math.max((((at % outputs) + 0.5) * steps) / outputs - 0.5, 0), steps - 1);
    return Math.max(0, 1 - Math.abs(place - Math.floor(at / outputs)));
  });
}

export type Network = (next: NextWeights, batch: Encoded, reversed?: boolean) => Tensor;

/**
 * Returns the forward pass, whose result is rows × `HEADS` × outputs. An untrained network outputs zeros. It
 * asks `next` for its weights in the same order on every call.
 */
export function createNetwork(tf: TensorFlow, design: Design): Network {
  const { architecture, width, inputs, outputs } = design;
  const [steps, channels] = [inputs.steps, inputs.sequences.length + 1];
  const spread = spreading(design);
  return (next, batch, reversed) => {
    const layers = new Layers(tf, next, width);
    const rows = batch.sequences.length / steps / channels;
    const turned = (x: Tensor) => (reversed ? tf.reverse(x, 1) : x);
    const scalars = tf.tensor(batch.scalars, [rows, inputs.scalars.width]);
    const context = tf.tanh(layers.dense(scalars, width, 0.5));

    const sequences = layers.dense(turned(tf.tensor(batch.sequences, [rows, steps, channels])), width, 0.5);
    const start = tf.add(sequences, tf.reshape(context, [rows, 1, width]));
    const hidden = turned(BODIES[architecture].reduce((x, layer) => layers[layer](x), start));

    const shared = tf.reshape(layers.dense(tf.concat([scalars, context], 1), HEADS, 0), [rows, 1, HEADS]);
    const coarse = tf.transpose(tf.add(layers.dense(hidden, HEADS, 0), shared), [0, 2, 1]);
    const smooth = tf.matMul(tf.reshape(coarse, [-1, steps]), tf.tensor(spread, [steps, outputs]));
    // Averaging the sequence down loses what is specific to one output, so each output also has its own
    // weights.
    return tf.add(tf.reshape(smooth, [rows, -1]), layers.dense(context, HEADS * outputs, 0));
  };
}
