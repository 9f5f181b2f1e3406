import * as tf from "@tensorflow/tfjs-core";

/**
 * The WebAssembly backend has no kernel for the gradient of a convolution's filter. In one dimension, with a
 * stride of 1, each tap's gradient is a matrix product of the shifted input and the output's gradient.
 */
export function registerConvolutionGradient(): void {
  tf.registerGradient({
    kernelName: tf.Conv2D,
    inputsToSave: ["x", "filter"],
    gradFunc(outputGradient, saved, attributes) {
      const [x, filter] = saved as tf.Tensor4D[];
      const gradient = outputGradient as tf.Tensor4D;
      const { pad } = attributes as unknown as { pad: "same" | "valid" };
      const [, taps, channels, filters] = filter.shape;
      const steps = gradient.shape[2];
      return {
        x: () => tf.conv2dTranspose(gradient, filter, x.shape, 1, pad),
        filter() {
          const margin = steps + taps - 1 - x.shape[2];
          const padded = tf.pad(x, [
            [0, 0],
            [0, 0],
            [margin >> 1, margin - (margin >> 1)],
            [0, 0],
          ]);
          const flatGradient = tf.reshape(gradient, [-1, filters]);
          const products = Array.from({ length: taps }, (_, tap) => {
            const shifted = tf.slice(padded, [0, 0, tap, 0], [-1, -1, steps, -1]);
            return tf.matMul(tf.reshape(shifted, [-1, channels]), flatGradient, true);
          });
          return tf.reshape(tf.stack(products), filter.shape);
        },
      };
    },
  });
}

/**
 * The WebAssembly kernel puts the gradient in the wrong place when all of a window's values are negative, so
 * the input is first shifted to be positive.
 */
export function registerMaxPoolGradient(): void {
  tf.registerGradient({
    kernelName: tf.MaxPool,
    inputsToSave: ["x"],
    gradFunc: (dy, [x], attributes) => ({
      x() {
        const input = tf.add(tf.sub(x, tf.min(x)), 1);
        return tf.engine().runKernel<tf.Tensor>(tf.MaxPoolGrad, { dy: dy as tf.Tensor, input }, attributes);
      },
    }),
  });
}
