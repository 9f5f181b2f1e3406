import { power } from "@foldfarm/core";

export type Weights = readonly Float32Array[];

const MOMENTUM = 0.9;
const MEMORY = 0.99;

const norm = (values: Float32Array): number =>
  Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));

/**
 * Adversarial weight perturbation: moves each array of weights along its gradient by `share` of the array's
 * norm. Training on the gradient at that point favours flat minima.
 */
export function perturbed(weights: Weights, gradients: Weights, share: number): Weights {
  return weights.map((own, array) => {
    const reach = (share * norm(own)) / (norm(gradients[array]) || 1);
    return own.map((weight, at) => weight + reach * gradients[array][at]);
  });
}

/** Adam with decoupled weight decay. Returns a function that takes one step, changing `weights` in place. */
export function adam(weights: Weights, decay: number): (gradients: Weights, rate: number) => void {
  const [means, squares] = [0, 1].map(() => weights.map(({ length }) => new Float32Array(length)));
  let steps = 0;
  return (gradients, rate) => {
    steps++;
    const unbiased = Math.sqrt(1 - power(MEMORY, steps)) / (1 - power(MOMENTUM, steps));
    weights.forEach((own, array) => {
      const [gradient, mean, square] = [gradients[array], means[array], squares[array]];
      for (let at = 0; at < own.length; at++) {
        mean[at] += (1 - MOMENTUM) * (gradient[at] - mean[at]);
        square[at] += (1 - MEMORY) * (gradient[at] * gradient[at] - square[at]);
        own[at] -= rate * ((unbiased * mean[at]) / (Math.sqrt(square[at]) + 1e-9) + decay * own[at]);
      }
    });
  };
}
