import { createRng, takeRows } from "@foldfarm/core";
import { expect, test } from "vitest";
import { numeric, REGRESSION } from "../contract.suite.ts";
import { withEngine } from "../engines/engines.suite.ts";
import type { Dataset } from "../learner.ts";
import { sequence } from "./spec.ts";

const STEPS = 4;

/** Synthetic. Each target is the step before its own, so only a network that looks along the sequence can learn it. */
function shifted(rows: number, seed: number): Dataset {
  const rng = createRng(seed);
  const steps = Array.from({ length: STEPS }, () => Float32Array.from({ length: rows }, () => rng.normal()));
  const target = new Float64Array(rows * STEPS).map(
    (_, at) => 100 + steps[Math.max((at % STEPS) - 1, 0)][Math.floor(at / STEPS)] + 0.3 * rng.normal(),
  );
  return {
    features: { rows, columns: steps.map((values, step) => numeric(`x_${step + 1}`, values)).reverse() },
    target,
  };
}
const [train, fresh] = [shifted(192, 1), shifted(200, 2)];

async function fit(params: object, engine = "tfjs-wasm") {
  const settings = sequence.params.parse({ epochs: 2, learningRate: 0.03, batchSize: 64, ...params });
  return (await (await sequence.load()).fit({ goal: REGRESSION, train, params: settings, seed: 1, engine }))
    .model;
}

async function predict(bytes: Uint8Array, table = fresh.features) {
  const model = await (await sequence.load()).load(bytes);
  const both = await model.predict(table);
  await model.dispose?.();
  return both;
}

async function measure(bytes: Uint8Array) {
  const both = await predict(bytes);
  let [squares, inside] = [0, 0];
  fresh.target.forEach((truth, value) => {
    const at = value + Math.floor(value / STEPS) * STEPS;
    squares += (truth - both[at]) ** 2;
    inside += Number(Math.abs(truth - both[at]) <= both[at + STEPS]);
  });
  return { rmse: Math.sqrt(squares / fresh.target.length), coverage: inside / fresh.target.length };
}

test.each(["gru_cnn_mlp", "lstm_cnn_mlp", "lstm_cnn_lstm"])(
  "%s learns along the sequence, with honest sigmas",
  async (architecture) => {
    const { rmse, coverage } = await measure(
      await fit({ architecture, epochs: 25, reversal: 0, perturbation: 0 }),
    );
    expect(rmse).toBeLessThan(0.45);
    expect(Math.abs(coverage - 0.683)).toBeLessThan(0.1);
  },
  60_000,
);

test("a request repeats its bytes, and each augmentation changes them", async () => {
  const usual = await fit({});
  expect(await fit({})).toEqual(usual);
  for (const key of ["perturbation", "reversal", "noise"]) expect(await fit({ [key]: 0 })).not.toEqual(usual);
}, 60_000);

test("a row's prediction does not depend on the other rows", async () => {
  const model = await fit({});
  expect(await predict(model, takeRows(fresh.features, Uint32Array.of(7)))).toEqual(
    (await predict(model)).slice(14 * STEPS, 16 * STEPS),
  );
}, 60_000);

test("with no epochs it predicts 0, and the sigma is the RMS of the target", async () => {
  const both = await predict(await fit({ epochs: 0 }));
  expect(both[0]).toBe(0);
  expect(both[STEPS]).toBeCloseTo(100, 0);
}, 60_000);

await withEngine("tfjs-node", () => {
  test("both backends learn the same", async () => {
    const [wasm, node] = [await fit({}), await fit({}, "tfjs-node")];
    expect((await measure(node)).rmse).toBeCloseTo((await measure(wasm)).rmse, 2);
  }, 60_000);
});
