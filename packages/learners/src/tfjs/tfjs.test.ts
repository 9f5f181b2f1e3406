import { InputError, parseSettings } from "@foldfarm/core";
import { expect, test } from "vitest";
import { BINARY, learnerContract, REGRESSION, sampleRows, tryLearner } from "../contract.suite.ts";
import { withEngine } from "../engines/engines.suite.ts";
import { tfjs } from "./spec.ts";

const QUICK = { epochs: 8, learningRate: 0.06 };
const steps = { type: "reshape", targetShape: [-1, 1] };
const conv = { type: "conv1d", filters: 6, kernelSize: 2, activation: "tanh" };

/** Together, these networks use every type of layer. */
const NETWORKS = {
  "normalised and noisy": [
    { type: "gaussianNoise", stddev: 0.05 },
    // A bias before a normalisation has a gradient of only rounding errors, which Adam would magnify.
    { type: "dense", units: 16, kernelInitializer: "heNormal", useBias: false },
    { type: "batchNormalization", momentum: 0.5 },
    { type: "leakyReLU" },
    { type: "dropout", rate: 0.1 },
    { type: "layerNormalization" },
  ],
  "every activation": ["relu", "relu6", "elu", "selu", "gelu", "swish", "mish", "softplus", "tanh", "sigmoid"]
    .flatMap((activation) => [{ type: "dense", units: 8, activation }])
    .concat({ type: "activation", activation: "linear" }),
  convolutional: [
    steps,
    { ...conv, padding: "same" },
    { ...conv, kernelSize: 3, padding: "same" },
    conv,
    { type: "maxPooling1d", poolSize: 2 },
    { type: "flatten" },
  ],
  pooled: [steps, conv, { type: "averagePooling1d", poolSize: 2 }, { type: "globalAveragePooling1d" }],
  "pooled to the maximum": [steps, conv, { type: "globalMaxPooling1d" }],
  recurrent: [
    steps,
    { type: "bidirectional", layer: { type: "gru", units: 4, returnSequences: true } },
    { type: "lstm", units: 4, returnSequences: true },
    { type: "simpleRNN", units: 4, dropout: 0.1 },
  ],
};

const shortFit = (layers, engine, changes = {}) =>
  tryLearner(tfjs, { ...QUICK, layers, epochs: 2 }, engine).fit(BINARY, {
    train: sampleRows(BINARY, 100, 1),
    ...changes,
  });

for (const engine of ["tfjs-wasm", "tfjs-node"]) {
  await withEngine(engine, () => {
    learnerContract(tfjs, {
      engine,
      params: { ...QUICK, layers: [{ type: "dense", units: 16, activation: "relu" }] },
    });

    test.each(Object.entries(NETWORKS))("trains a network that is %s, repeatably", async (_, layers) => {
      const [first, again] = [await shortFit(layers, engine), await shortFit(layers, engine)];
      expect(Buffer.compare(first.model, again.model)).toBe(0);

      // The saved model is the one that was scored.
      const { features, target } = sampleRows(BINARY, 150, 2);
      const [shares] = await tryLearner(tfjs).predict(BINARY, first.model, features);
      const loss = target.reduce((sum, label, row) => sum - Math.log(shares[2 * row + label]), 0) / 150;
      expect(loss).toBeCloseTo(first.curve[first.rounds - 1], 4);
    });

    test("another seed gives another network", async () => {
      const [first, second] = [await shortFit([], engine), await shortFit([], engine, { seed: 8 })];
      expect(first.curve).not.toEqual(second.curve);
    });
  });
}

await withEngine("tfjs-node", () => {
  // This checks our gradient of a convolution, and each WebAssembly kernel that a layer uses.
  test.each(Object.entries(NETWORKS))(
    "both backends learn alike in a network that is %s",
    async (_, layers) => {
      const [wasm, native] = [await shortFit(layers, "tfjs-wasm"), await shortFit(layers, "tfjs-node")];
      expect(native.curve[1]).not.toBeCloseTo(native.curve[0], 4);
      wasm.curve.forEach((loss, epoch) => expect(loss).toBeCloseTo(native.curve[epoch], 4));
    },
  );
});

test("names the layer that does not fit its input", async () => {
  const fit = shortFit([{ type: "dense", units: 5 }, conv], "tfjs-wasm");
  await expect(fit).rejects.toThrow(InputError);
  await expect(fit).rejects.toThrow('"layers[1]" (conv1d) cannot take an input of 5.');
});

test.each([true, false])("a network that diverges is an error (validation rows: %s)", async (validated) => {
  const layers = Array(4).fill({ type: "dense", units: 8 });
  const fit = tryLearner(tfjs, { layers, learningRate: 1e30, batchSize: 64 }, "tfjs-wasm").fit(
    REGRESSION,
    validated ? {} : { valid: undefined, rounds: 2 },
  );
  await expect(fit).rejects.toThrow("Lower the learning rate");
});

test.each([
  [{ layers: [{ type: "dense", units: 4, activaton: "relu" }] }, 'Did you mean "activation"?'],
  [{ layers: [{ type: "dense", units: 4, weights: "weights.bin" }] }, 'has no key "weights"'],
  [{ layers: [{ type: "constructor" }] }, "layers[0].type"],
  [{ model: "file://model.json" }, 'has no key "model"'],
])("refuses %j", (params, message) => {
  expect(() => parseSettings(tfjs.params, params, "params")).toThrow(message);
});
