import { createRng, softmaxRows } from "@foldfarm/core";
import { Heap } from "@foldfarm/kernels";
import { expect, test } from "vitest";
import { createProduct, type Product } from "../dense/product.ts";
import { withEngine } from "../engines/engines.suite.ts";
import { Backward } from "./backward.ts";
import { initialise } from "./initialise.ts";
import { Network } from "./network.ts";
import { loadProduct } from "./openblas.ts";
import { allocateWeights, type Architecture, tensorsOf } from "./weights.ts";

/** Not a multiple of 4, so that the matrix product's code for leftover rows is tested too. */
const ROWS = 23;
const [SMOOTHING, DROPOUT, STEP] = [0.1, 0.2, 1e-3];

/** For each tensor, the relative difference between its gradient and central differences. */
function gradientErrors(
  activation: Architecture["activation"],
  outputs: number,
  product?: Product,
): number[] {
  const architecture: Architecture = {
    ...{ periodic: 2, periodicOutputs: 3, plain: 3, embedded: 2, levels: 5 },
    sizes: [2 * 4 + 3 + 2 * 8, 16, 8, outputs],
    activation,
  };
  const [heap, rng] = [new Heap(), createRng(1)];
  const network = new Network(heap, architecture, ROWS, product ?? createProduct(heap, 32 * 32, 32));
  const backward = new Backward(heap, network, SMOOTHING);
  const weights = allocateWeights(heap, architecture);
  const fill = (values, draw: () => number) => values.forEach((_, at) => (values[at] = draw()));
  const [targets, rowWeights] = [backward.targets.view(), backward.rowWeights.view()];
  fill(network.floats.view(), () => rng.normal());
  fill(network.indices.view(), () => rng.below(5));
  fill(targets, () => (outputs === 1 ? rng.normal() : rng.below(outputs)));
  fill(rowWeights, () => 2 * rng.uniform());
  initialise(network, weights, ROWS, 0.5, new Float64Array(outputs), rng);
  // These are initialised to 1, which would hide a gradient that forgot to multiply by them.
  for (const tensor of [weights.scales, ...weights.layers.map(({ mix }) => mix)]) {
    fill(tensor.view(), () => 0.4 + rng.uniform());
  }

  /** Every pass drops the same units. */
  function loss(): number {
    const values = network.outputs(weights, ROWS, backward.tape(DROPOUT, createRng(2)));
    if (outputs > 1) softmaxRows(values, outputs);
    const termOf = (value: number, row: number, label: number): number =>
      outputs === 1
        ? (value - targets[row]) ** 2
        : -Math.log(value) * (SMOOTHING / outputs + (label === targets[row] ? 1 - SMOOTHING : 0));
    return values.reduce((sum, value, at) => {
      const row = Math.floor(at / outputs);
      return sum + (rowWeights[row] * termOf(value, row, at % outputs)) / ROWS;
    }, 0);
  }

  loss();
  backward.run(weights, ROWS);
  const gradients = tensorsOf(backward.gradient);
  return tensorsOf(weights).flatMap((tensor, place) => {
    if (tensor.length === 0) return [];
    const values = tensor.view();
    const differences = values.map((value, at) => {
      const [above, below] = [STEP, -STEP].map((step) => ((values[at] = value + step), loss()));
      values[at] = value;
      return (above - below) / (2 * STEP);
    });
    const misses = gradients[place].view().map((slope, at) => slope - differences[at]);
    return Math.hypot(...misses) / Math.hypot(...differences);
  });
}

test.each([
  ["selu", 3],
  ["mish", 1],
  ["gelu", 2],
] as const)("gradients match finite differences with %s and %i outputs", (activation, outputs) => {
  const errors = gradientErrors(activation, outputs);
  expect(errors).toHaveLength(11);
  expect(Math.max(...errors)).toBeLessThan(0.003);
});

await withEngine("openblas", () => {
  test("gradients match finite differences", async () => {
    expect(Math.max(...gradientErrors("gelu", 3, await loadProduct()))).toBeLessThan(0.003);
  });
});
